package twinpad.exchange;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.GameId;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.Setting;
import twinpad.nes.controllers.Controllers;
import twinpad.timeline.Movie;

/** What other emulators' movies have in common: they start at power-on, with few settings. */
final class Exportable {
  private Exportable() {}

  /**
   * The game as the movie plays it. Refuses a movie that the format cannot hold.
   *
   * @param article the one that goes before the format's {@code ending}
   */
  static NesGame game(Movie movie, NesGame anyCopy, String article, String ending)
      throws BadInputException {
    NesGame game = NesGame.from(movie.start(anyCopy).game());
    if (!movie.startsFromPowerOn()) {
      throw new BadInputException(
          "Only a movie from power-on, without a battery save, can be exported as " + ending + ".");
    }
    String misfit = misfit(movie, game);
    if (misfit != null) {
      throw cannotHold(misfit, article + " " + ending);
    }
    if (changesSettings(movie, game)) {
      throw new BadInputException(
          "The " + ending + " format has one set of settings, and this movie changes them.");
    }
    return game;
  }

  static BadInputException cannotHold(String what, String format) {
    return new BadInputException(
        "Twinpad cannot write " + what + " into " + format + ". A .tpmovie holds it all.");
  }

  /** A later release's rules are no change. */
  static boolean changesSettings(Movie movie, NesGame game) throws BadInputException {
    GameId first = during(movie, 0, game).withLatestRevision().id();
    for (int start : movie.spanStarts()) {
      if (!during(movie, start, game).withLatestRevision().id().equals(first)) {
        return true;
      }
    }
    return false;
  }

  /** The game with the settings that the movie has at a frame. */
  static NesGame during(Movie movie, int frame, NesGame game) throws BadInputException {
    return game.withSetupOfOtherBuild(movie.gameAt(frame).setup());
  }

  /** What an export would lose, so that it played differently. Null if nothing. */
  private static @Nullable String misfit(Movie movie, NesGame game) {
    if (game.diskSides() > 0) {
      return "a disk game";
    } else if (game.isArcade()) {
      return "a Vs. System game";
    } else if (game.setting(Setting.EXTRA_LINES) > 0) {
      return "overclocking";
    } else if (game.setting(Setting.SCATTERED_INPUT) != 0) {
      return "input that changes during the picture";
    } else if (!game.cheats().isEmpty()) {
      return "cheats";
    } else if (!List.of(Controllers.PADS, Controllers.FOUR_SCORE, Controllers.ZAPPER)
        .contains(game.controllers())) {
      return "controllers other than two pads, the Four Score and the Zapper";
    }
    for (int frame = 0; frame < movie.length(); frame++) {
      if ((InputWord.shared(movie.input(frame)) & InputWord.MICROPHONE) != 0) {
        return "the microphone";
      }
    }
    return null;
  }
}
