package twinpad.cli.run;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Flags;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.NesFiles;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/** Recording a run, and playing one back. */
final class MovieOptions {
  private static final List<String> ANSWERED_BY_A_MOVIE =
      List.of(
          "--record",
          "--input",
          "--input-file",
          "--reset-at",
          "--power-at",
          "--disk-at",
          "--cheat",
          "--cheat-file",
          "--load-state",
          "--sram-in",
          "--interactive");

  @Option(names = "--record", paramLabel = "F", description = "End by writing a .tpmovie.")
  private @Nullable Path record;

  @Option(
      names = "--export-fm2",
      paramLabel = "F",
      description = "End by writing the run, played or recorded, as an FCEUX movie.")
  private @Nullable Path export;

  @Option(
      names = "--play",
      paramLabel = "F",
      description = "Play a .tpmovie, .fm2, .bk2, .mmo or .r08.")
  private @Nullable Path play;

  @Option(
      names = "--seek",
      paramLabel = "N",
      description = "With --play: index the whole movie, jump to frame N and stop.")
  private @Nullable Integer seek;

  void checkUsage(ParseResult typed) throws BadInputException {
    for (String flag : ANSWERED_BY_A_MOVIE) {
      if (play != null && typed.hasMatchedOption(flag)) {
        throw new BadInputException(
            Flags.asTyped(typed, flag)
                + " cannot go with --play: the movie already says what happens.");
      }
    }
    if (seek != null && play == null) {
      throw new BadInputException("--seek needs a movie: add --play.");
    }
    if (seek != null && typed.hasMatchedOption("--frames")) {
      throw new BadInputException("--frames cannot go with --seek, which says where to stop.");
    }
  }

  @Nullable Replay open(GameOptions game) throws BadInputException {
    if (play == null) {
      return null;
    }
    Replay replay = Replay.open(play, game.open());
    game.requireAgreementWithMovie(replay.timeline().machine().game());
    if (export != null && !replay.isMovie()) {
      throw new BadInputException("--export-fm2 needs input by frames, and an .r08 has latches.");
    }
    return replay;
  }

  /** Says before the run what could not be written after it. */
  void checkOutputs(Run run, Outputs files) throws BadInputException {
    UserFiles.requireWritable(record, export);
    files.rehearse(export, () -> fm2(run.timeline()));
  }

  @Nullable Integer seek() {
    return seek;
  }

  @Nullable String recordName() {
    return record == null ? null : record.toString();
  }

  @Nullable String playName() {
    return play == null ? null : play.toString();
  }

  void write(Timeline timeline, Outputs files) {
    files.write(record, () -> MovieFile.write(timeline.movie(timeline.firstFrame())));
    files.write(export, () -> fm2(timeline));
  }

  private static byte[] fm2(Timeline timeline) throws BadInputException {
    return NesFiles.fm2(timeline.movie(timeline.firstFrame()), timeline.machine().game());
  }
}
