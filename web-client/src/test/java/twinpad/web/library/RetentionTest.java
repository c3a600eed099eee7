package twinpad.web.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.nes.NesGame;
import twinpad.saves.Draft;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;
import twinpad.web.store.Replies;

class RetentionTest {
  private static final int SECOND = 60;
  private static final int HOUR = 3600 * SECOND;

  private final MemoryStorage storage = new MemoryStorage();
  private final Saves saves = new Saves(storage);
  private final List<Slot> slots = new ArrayList<>();

  /** Stores a line that is older than those so far. */
  private String line(String name, int ownFrom, int lastFrame, String parent)
      throws BadInputException {
    LineNote note = new LineNote(name);
    note.order = 100L - slots.size();
    note.ownFrom = ownFrom;
    note.lastFrame = lastFrame;
    note.parent = parent;
    Slot unused = Saves.unused(NesGame.open("Probe.nes", ProbeRom.bytes()), Slot.Kind.LINE, name);
    Draft draft =
        Draft.of(new byte[1], 0, lastFrame, Bytes.copyOf(new byte[0])).withNote(note.encode());
    saves.save(unused, draft, Replies.of(slots::add, Assertions::fail));
    storage.answerAll();
    return SaveEntry.idOf(unused);
  }

  @Test
  void onlyALineWithAtMostTenSecondsOfItsOwnIsExpendable() throws Exception {
    line("continued", 0, 1, "");
    line("ten seconds", HOUR, HOUR + 10 * SECOND, "");
    line("a frame more", HOUR, HOUR + 10 * SECOND + 1, "");
    assertThat(Retention.expendable(Catalog.entriesOf(slots), 0))
        .extracting(SaveEntry::title)
        .containsExactly("ten seconds");
  }

  @Test
  void aShortCopyStaysOnceItIsAllThatHoldsItsPast() throws Exception {
    String original = line("original", 0, HOUR, "");
    line("of the original", HOUR, HOUR + 1, original);
    line("of a part that was cut", 2 * HOUR, 2 * HOUR + 1, original);
    line("of a deleted line", HOUR, HOUR + 1, "gone");
    assertThat(Retention.expendable(Catalog.entriesOf(slots), 0))
        .extracting(SaveEntry::title)
        .containsExactly("of the original");
  }

  @Test
  void pastAHundredHoursTheOldestLinesGiveUpTheirRecording() throws Exception {
    for (String name : List.of("newest", "second", "third", "oldest")) {
      line(name, 0, 60 * HOUR, "");
    }
    assertThat(Retention.overBudget(Catalog.entriesOf(slots)))
        .extracting(SaveEntry::title)
        .containsExactly("third", "oldest");
  }
}
