package twinpad.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;
import twinpad.web.ProbeRom;
import twinpad.web.ReleasedProfile;
import twinpad.web.store.MemoryStorage;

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
    tab.player.slots().play(id(tab, "home", "games", "Probe"));
    tab.play(200);
    return tab;
  }

  private static String id(FakeTab tab, String view, String list, String title) {
    return tab.page
        .column(view, list, "id")
        .get(tab.page.column(view, list, "title").indexOf(title));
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
    List<String> ids = new ArrayList<>(tab.page.column("shelf", "history", "id"));
    ids.add(id(tab, "shelf", "states", "Castle"));
    List<Integer> counts = new ArrayList<>();

    for (String id : ids) {
      storage.entries.clear();
      FakeTab fresh = visit(source);
      fresh.player.slots().load(id);
      fresh.play(300);
      counts.add(fresh.count());
    }

    // Three automatic saves, two of the shared game, two of the battery, and the named one.
    assertThat(counts).containsExactly(3, 3, 1, 5, 0, 3, 1, 2);
  }
}
