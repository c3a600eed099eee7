package twinpad.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.NesFiles;
import twinpad.machine.Game;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;

/** Opens a movie of any format, or the input text, for this build of its game or for another. */
public final class MovieSource {
  @Option(
      names = "--any-build",
      description =
          "Play the movie's input even if another build of the game, or other settings, recorded it.")
  private boolean anyBuild;

  /**
   * A timeline at the movie's start. If only the movie's input was {@code carried} over, it has no
   * hashes.
   */
  public record Opened(Timeline timeline, boolean carried) {
    /** What is known of the frames that have been played. */
    public String verdict() {
      return carried
          ? "This movie was recorded on another build, or with other settings. Its input was played from power-on, and its hashes were not checked."
          : timeline.verdict().sentence();
    }

    public boolean differs() {
      return timeline.verdict().kind() == Verdict.Kind.DIFFERS;
    }
  }

  public boolean takesAnyBuild() {
    return anyBuild;
  }

  public Opened open(Path file, GameOptions options) throws BadInputException {
    Game game = options.open();
    Opened opened = UserFiles.read(file, content -> open(file.toString(), content, game, options));
    options.requireAgreementWithMovie(opened.timeline().machine().game());
    return opened;
  }

  private Opened open(String name, byte[] content, Game game, GameOptions options)
      throws BadInputException {
    if (InputFile.recognises(content)) {
      return new Opened(
          Timeline.of(InputFile.parse(new String(content, UTF_8)).movie(game), game), false);
    }
    try {
      Timeline timeline = Timeline.of(NesFiles.movie(name, content, game), game);
      if (anyBuild) {
        options.requireAgreementWithMovie(timeline.machine().game());
      }
      return new Opened(timeline, false);
    } catch (BadInputException refusal) {
      if (anyBuild) {
        return new Opened(Timeline.of(options.carry(name, content, game), game), true);
      }
      throw NesFiles.isMovieOfOtherGame(name, content, game)
          ? new BadInputException(
              refusal.getMessage()
                  + " If this is another build of it, --any-build lets run, convert and render play its input.")
          : refusal;
    }
  }
}
