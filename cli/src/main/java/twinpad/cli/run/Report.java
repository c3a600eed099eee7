package twinpad.cli.run;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twinpad.cli.io.Printing;
import twinpad.cli.io.Release;
import twinpad.cli.nes.GameFacts;
import twinpad.cli.nes.Pictures;
import twinpad.cli.nes.check.CheckOptions;
import twinpad.cli.nes.check.CpuLoad;
import twinpad.cli.nes.check.Finding;
import twinpad.cli.play.FrameLog;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;

/**
 * The JSON of {@code --report}. It always has the same keys, with explicit nulls, and whatever
 * varies from run to run is under {@code host}.
 */
record Report(
    GameFacts.Cart cart,
    Course run,
    Input input,
    Picture picture,
    SoundRecorder.Summary sound,
    CpuLoad.Summary cpu,
    List<Finding> findings,
    Host host) {

  static Report of(
      Run run,
      MovieOptions movies,
      @Nullable Replay replay,
      SoundRecorder sound,
      CheckOptions.Outcome checks,
      double seconds) {
    Timeline timeline = run.timeline();
    GameFacts game = GameFacts.of(run.machine().game());
    return new Report(
        game.cart(),
        new Course(
            game.region(),
            Printing.name(run.engine()),
            game.controllers(),
            game.console(),
            run.machine().game().revision(),
            game.genie(),
            run.pokes().stream().map(poke -> "poke " + poke).toList(),
            timeline.firstFrame(),
            timeline.frame(),
            new State(
                timeline.recording().startsFromPowerOn(),
                Snapshot.format(Snapshot.of(run.machine()).hash())),
            movies.recordName(),
            movies.playName(),
            replay != null && replay.opened().carried(),
            replay == null ? Check.NONE : Check.of(timeline.verdict())),
        new Input(
            replay == null ? run.framesWithInput() : replay.framesWithInput(run),
            timeline.lagFrames()),
        run.draws() ? Picture.of(run.drawn()) : new Picture(null, null),
        run.draws() ? sound.summary() : new SoundRecorder.Summary(null, null, null, null),
        checks.cpu(),
        checks.findings(),
        new Host(Release.number(), Runtime.version().toString(), seconds));
  }

  /** {@code hacks} lists what was done to the machine that no console and no movie can do. */
  record Course(
      String region,
      String engine,
      String controllers,
      String console,
      int revision,
      List<String> genie,
      List<String> hacks,
      int firstFrame,
      int lastFrame,
      State state,
      @Nullable String record,
      @Nullable String replay,
      boolean otherBuild,
      Check check) {}

  record State(boolean startedFromPowerOn, String hash) {}

  /** What a replay's hashes said. */
  record Check(@Nullable String verdict, @Nullable Integer agreedAt, @Nullable Integer differsAt) {
    static final Check NONE = new Check(null, null, null);

    static Check of(Verdict verdict) {
      return new Check(
          Printing.name(verdict.kind()),
          verdict.kind() == Verdict.Kind.UNVERIFIED ? null : verdict.agreedFrame(),
          verdict.kind() == Verdict.Kind.DIFFERS ? verdict.frame() : null);
    }
  }

  record Input(int framesWithInput, int lagFrames) {}

  /** The last picture: its frame log's CRC, and how many different colours it has. */
  record Picture(@Nullable String crc32, @Nullable Long colours) {
    static Picture of(Machine machine) {
      byte[] colours = Pictures.colours(machine);
      return new Picture(
          FrameLog.crc(colours),
          IntStream.range(0, colours.length).map(i -> colours[i]).distinct().count());
    }
  }

  record Host(String version, String java, double seconds) {}
}
