package twinpad.cli.run;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Endings;
import twinpad.cli.io.Flags;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.NesFiles;
import twinpad.cli.play.MovieSource;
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
          "--interactive",
          "--continue");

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
      description = "Play a .tpmovie, .fm2, .bk2, .mmo, .r08 or the input text.")
  private @Nullable Path play;

  @Option(
      names = "--seek",
      paramLabel = "N",
      description = "With --play: index the whole movie, jump to frame N and stop.")
  private @Nullable Integer seek;

  @Option(
      names = "--continue",
      paramLabel = "F",
      description =
          "Go on from the end of this movie. --record then writes it with the new frames.")
  private @Nullable Path continued;

  @Option(names = "--from", paramLabel = "N", description = "With --continue: go on from frame N.")
  private @Nullable Integer from;

  @Mixin private MovieSource source;

  void checkUsage(ParseResult typed) throws BadInputException {
    for (String flag : ANSWERED_BY_A_MOVIE) {
      if (play != null && typed.hasMatchedOption(flag)) {
        throw new BadInputException(
            Flags.asTyped(typed, flag)
                + " cannot go with --play: the movie already says what happens."
                + (flag.equals("--continue") ? "" : " To go on from a movie, use --continue."));
      }
    }
    for (String flag : List.of("--load-state", "--sram-in")) {
      if (continued != null && typed.hasMatchedOption(flag)) {
        throw new BadInputException(
            flag + " cannot go with --continue: the movie has its own start.");
      }
    }
    if (from != null && continued == null) {
      throw new BadInputException("--from needs a movie: add --continue.");
    }
    if (source.takesAnyBuild()
        && play == null
        && continued == null
        && !typed.hasMatchedOption("--interactive")) {
      throw new BadInputException("--any-build needs a movie: add --play or --continue.");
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
    Replay replay = Replay.open(play, source, game);
    if (export != null && !replay.isMovie()) {
      throw new BadInputException("--export-fm2 needs input by frames, and an .r08 has latches.");
    }
    return replay;
  }

  MovieSource.@Nullable Opened openContinued(GameOptions game) throws BadInputException {
    return continued == null ? null : source.open(continued, game);
  }

  /** Where the movie of {@code --continue} is gone on from. */
  int from(Timeline movie) throws BadInputException {
    if (from != null && (from < movie.firstFrame() || from > movie.lastFrame())) {
      throw new BadInputException(
          "--from %d is outside the movie, which runs from frame %d to %d."
              .formatted(from, movie.firstFrame(), movie.lastFrame()));
    }
    return from == null ? movie.lastFrame() : from;
  }

  MovieSource source() {
    return source;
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

  void write(Run run, Outputs files) {
    Timeline timeline = run.timeline();
    files.note(record == null && export == null ? null : run.remarkOnPokes(timeline.firstFrame()));
    files.note(Endings.remark(record, "tpmovie"));
    files.note(Endings.remark(export, "fm2"));
    files.write(record, () -> MovieFile.write(timeline.movie(timeline.firstFrame())));
    files.write(export, () -> fm2(timeline));
  }

  private static byte[] fm2(Timeline timeline) throws BadInputException {
    return NesFiles.fm2(timeline.movie(timeline.firstFrame()), timeline.machine().game());
  }
}
