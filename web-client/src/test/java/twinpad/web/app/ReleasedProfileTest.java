package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.Bytes;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.saves.Draft;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;
import twinpad.web.ProbeRom;
import twinpad.web.ReleasedProfile;
import twinpad.web.store.MemoryStorage;
import twinpad.web.store.Replies;

/** The storage and the archive of release 0e7ab7e, in today's player. */
class ReleasedProfileTest {
  private final MemoryStorage storage = new MemoryStorage();

  private FakeTab visit(String source) throws Exception {
    if (source.equals("storage")) {
      ReleasedProfile.entries()
          .forEach((key, value) -> storage.entries.put(key, Base64.getDecoder().decode(value)));
    } else {
      new FakeTab(storage).open("Twinpad.tparchive", ReleasedProfile.archive());
    }
    FakeTab tab = new FakeTab(storage);
    tab.browse();
    tab.player.home().play(tab.page.idOf("home", "games", "Probe"));
    tab.play(200);
    return tab;
  }

  @ParameterizedTest
  @ValueSource(strings = {"storage", "archive"})
  void aGameGoesOnUnderTodaysRulesWithItsWholePast(String source) throws Exception {
    FakeTab tab = visit(source);
    assertThat(tab.count()).isEqualTo(3);
    tab.pressA(1);
    tab.player.storeNow();
    storage.answerAll();

    FakeTab next = new FakeTab(storage);
    next.play(200);
    next.player.exports().movie();

    Timeline movie =
        Timeline.of(
            MovieFile.read(next.page.downloads.get("Probe.tpmovie")),
            NesGame.open("Probe.nes", ProbeRom.bytes()));
    assertThat(movie.firstFrame()).isZero();
    assertThat(movie.machine().game().revision()).isEqualTo(1);
    movie.index(movie.lastFrame());
    movie.seek(movie.lastFrame());
    assertThat(movie.machine().game().revision()).isEqualTo(Machine.CORE_VERSION);
    assertThat(movie.machine().battery()).startsWith(4);
    assertThat(movie.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
    next.player.playback().scrub(50);
    next.play(200);
    assertThat(next.count()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"storage", "archive"})
  void everyVersionOfEverySaveLoads(String source) throws Exception {
    FakeTab tab = visit(source);
    tab.player.saves().toggleOlder();
    List<String> ids = new ArrayList<>(tab.page.column("shelf", "history", "id"));
    ids.removeIf(id -> id.contains("/LINE/"));
    ids.add(tab.page.idOf("shelf", "states", "Castle"));
    List<Integer> counts = new ArrayList<>();

    for (String id : ids) {
      storage.entries.clear();
      FakeTab fresh = visit(source);
      fresh.player.saves().load(id);
      fresh.play(300);
      counts.add(fresh.count());
    }

    // Two versions each of the automatic save, the shared game, the battery and the named save.
    assertThat(counts).containsExactlyInAnyOrder(3, 1, 5, 0, 3, 1, 2, 1);
    String probe = "content/" + NesGame.open("Probe.nes", ProbeRom.bytes()).id().digest().hex();
    assertThat(ReleasedProfile.entries().keySet())
        .filteredOn(key -> key.startsWith(probe) && key.contains("version"))
        .as("those and the game's file")
        .hasSize(counts.size() + 1);
  }

  @Test
  void anAutomaticSaveThatIsOlderThanTheBatterySaveDoesNotUndoIt() throws Exception {
    ReleasedProfile.entries()
        .forEach((key, value) -> storage.entries.put(key, Base64.getDecoder().decode(value)));
    Saves saves = new Saves(storage);
    Draft later =
        Draft.of(ProbeRom.save(8192, 6), 1_799_999_999_000L, 0, Bytes.copyOf(new byte[0]));
    saves.find(
        NesGame.open("Probe.nes", ProbeRom.bytes()),
        Slot.Kind.BATTERY,
        "",
        Replies.of(
            slot -> saves.save(slot, later, Replies.of(saved -> {}, Assertions::fail)),
            Assertions::fail));
    storage.answerAll();
    FakeTab tab = new FakeTab(storage);
    tab.play(200);
    assertThat(tab.count()).isEqualTo(6);
  }
}
