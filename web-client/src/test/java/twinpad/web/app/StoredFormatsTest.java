package twinpad.web.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.nes.NesGame;
import twinpad.saves.Draft;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;
import twinpad.web.store.Replies;
import twinpad.web.store.Seats;

/** Entries as the first release stored them, which every later one must read. */
class StoredFormatsTest {
  private final MemoryStorage storage = new MemoryStorage();

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  private static void fail(String cause) {
    throw new AssertionError(cause);
  }

  @Test
  void aLibraryEntryOfVersionOneOpens() throws Exception {
    // The version, the title "Old", and the setup of an NROM game on a PAL console.
    byte[] head = hex("01 034f6c64 0a 00 80 10 00 8001 8001 01 00");
    byte[] entry = new ByteWriter().raw(head).block(ProbeRom.bytes()).toArray();
    Draft draft = Draft.of(entry, 1, 0, Bytes.copyOf(new byte[0]));
    Saves saves = new Saves(storage);
    saves.find(
        NesGame.open("Old.nes", ProbeRom.bytes()),
        Slot.Kind.GAME,
        "",
        Replies.of(
            slot -> saves.save(slot, draft, Replies.of(saved -> {}, StoredFormatsTest::fail)),
            StoredFormatsTest::fail));
    storage.answerAll();

    FakeTab tab = new FakeTab(storage);
    assertThat(tab.page.value("game", "title")).isEqualTo("Old");
    assertThat(tab.page.value("game", "region")).isEqualTo("PAL");
  }

  @Test
  void aSeatOfVersionOneIsFoundByItsOwnTabAndByAnother() {
    storage.entries.put("seat/secret/first", hex("01 0101010101010101 02 6f6b"));
    StringBuilder found = new StringBuilder();
    for (String tab : new String[] {"first", "second"}) {
      new Seats(storage, tab)
          .find(
              "secret",
              5,
              seat -> found.append(new String(seat.seat().ticket(), UTF_8)).append(seat.own()));
    }
    storage.answerAll();
    assertThat(found).hasToString("oktrueokfalse");
  }

  @Test
  void preferencesAreReadAsTextAndNonsenseTakesTheDefault() throws Exception {
    storage.entries.put("preference/nickname", "Zoë".getBytes(UTF_8));
    storage.entries.put("preference/runAhead", "2".getBytes(UTF_8));
    storage.entries.put("preference/volume", "loud".getBytes(UTF_8));
    FakeTab tab = new FakeTab(storage);
    assertThat(tab.page.value("preferences", "nickname")).isEqualTo("Zoë");
    assertThat(tab.page.value("preferences", "runAhead")).isEqualTo(2.0);
    assertThat(tab.page.value("preferences", "volume")).isEqualTo(80.0);
  }

  /** The probe at the count 3, left after eleven seconds for a load of "Castle", at the count 1. */
  @Test
  void anArchiveOfVersionTwoOpensWithItsLines() throws Exception {
    FakeTab tab = new FakeTab(storage);
    tab.open("backup", Files.readAllBytes(Path.of("../golden/latest/lines.tparchive")));
    tab.open("Probe.nes", ProbeRom.bytes());
    assertThat(tab.count()).isEqualTo(1);
    assertThat(tab.page.column("shelf", "history", "title"))
        .containsExactly("Imported: From “Castle”", "Before loading “Castle”");
    tab.load("Before loading “Castle”");
    assertThat(tab.count()).isEqualTo(3);
  }
}
