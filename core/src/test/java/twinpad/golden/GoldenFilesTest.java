package twinpad.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.forensics.Inspection;
import twinpad.forensics.Moment;
import twinpad.forensics.TraceSource;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.state.Snapshot;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;

/** The files that release 0e7ab7e wrote. The hashes here are the ones that it reported. */
class GoldenFilesTest {
  private static final String HASH_AT_40 = "7fc1eb42d2f6993d";
  private static final String HASH_AT_100 = "a734008bc70b2bbc";

  private NesGame game;

  @BeforeEach
  void openTheGame() throws BadInputException {
    game = NesGame.open("Chips.nes", GoldenRom.of("chips", 5, 0));
  }

  private static byte[] golden(String name) {
    return GoldenRom.read("0e7ab7e/" + name);
  }

  private static String hash(Machine machine) {
    return Snapshot.format(Snapshot.of(machine).hash());
  }

  @Test
  void aStateOpensWithItsHashAndIsWrittenBackUnchanged() throws BadInputException {
    Machine machine = StateFile.read(golden("frame-40.tpstate"), game);

    assertThat(hash(machine)).isEqualTo(HASH_AT_40);
    assertThat(StateFile.write(machine)).isEqualTo(golden("frame-40.tpstate"));
  }

  @ParameterizedTest
  @CsvSource({"from-power-on.tpmovie, 650", "from-a-state.tpmovie, 100"})
  void aMovieVerifiesAndIsWrittenBackUnchanged(String name, int lastFrame)
      throws BadInputException {
    Timeline timeline = Timeline.of(MovieFile.read(golden(name)), game);

    timeline.seek(lastFrame);

    assertThat(timeline.verdict())
        .isEqualTo(new Verdict(Verdict.Kind.VERIFIED, lastFrame, lastFrame, false));
    assertThat(MovieFile.write(timeline.movie(0))).isEqualTo(golden(name));
  }

  @Test
  void theGoldenProgramIsOneThatTheCorrectionsChange() throws BadInputException {
    Machine former = StateFile.read(golden("frame-40.tpstate"), game);
    Machine latest = former.underLatestRevision();
    for (int frame = 0; frame < 60; frame++) {
      former.advance(0, false);
      latest.advance(0, false);
    }

    assertThat(latest.memory("nametables")).isNotEqualTo(former.memory("nametables"));
  }

  @Test
  void aMovieGoesOnUnderTodaysRulesAndItsPastStaysSeekableAndVerifies() throws BadInputException {
    Timeline timeline = Timeline.of(MovieFile.read(golden("from-a-state.tpmovie")), game);
    timeline.seek(100);
    timeline.goOnUnderLatestRevision();
    for (int frame = 0; frame < 20; frame++) {
      timeline.record(0, false);
    }
    assertThat(timeline.machine().game().id()).isEqualTo(game.id());

    Timeline reopened =
        Timeline.resuming(MovieFile.read(MovieFile.write(timeline.movie(0))), timeline.machine());
    reopened.seek(40);
    assertThat(hash(reopened.machine())).isEqualTo(HASH_AT_40);
    reopened.seek(120);
    assertThat(hash(reopened.machine())).isEqualTo(hash(timeline.machine()));
    reopened.index(120);
    assertThat(reopened.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
  }

  @Test
  void theSamplesOfVersion2Open() throws BadInputException {
    Timeline timeline =
        Timeline.of(MovieFile.read(GoldenRom.read("latest/two-spans.tpmovie")), game);

    timeline.index(120);
    timeline.seek(120);

    assertThat(timeline.recording().spanStarts()).containsExactly(0, 60);
    assertThat(timeline.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
    assertThat(hash(StateFile.read(GoldenRom.read("latest/frame-120.tpstate"), game)))
        .isEqualTo(hash(timeline.machine()));
  }

  @Test
  void aTraceReplaysFromItsKeyframeToTheHashThatItHolds() throws BadInputException {
    Inspection inspection = new Inspection(List.of(new GoldenTrace("from-a-state.tptrace")));
    inspection.update();
    inspection.useGame(game);

    assertThat(inspection.traces().get(0).damage()).isNull();
    assertThat(inspection.length()).isEqualTo(61);
    assertThat(inspection.evidence(new Moment(0, 99)).isReplayed(0)).isTrue();
    assertThat(Snapshot.format(inspection.evidence(new Moment(0, 100)).stateOf(0).hash()))
        .isEqualTo(HASH_AT_100);
  }

  private record GoldenTrace(String label) implements TraceSource {
    @Override
    public byte[] read(long offset) {
      byte[] file = golden(label);
      return Arrays.copyOfRange(file, (int) offset, file.length);
    }
  }
}
