package twinpad.exchange;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** Another emulator's movie, whose header has been read and found playable. */
interface ForeignMovie extends ForeignFile {
  boolean names(NesGame game);

  /** The name that the movie gives its game. */
  String gameName();

  /** The input, lined up with Twinpad's frames, for the game with the movie's settings. */
  Movie movie(NesGame game) throws BadInputException;

  @Override
  default Upload.Kind kind() {
    return Upload.Kind.MOVIE;
  }

  @Override
  default boolean isFor(Game game) {
    return names(NesGame.from(game));
  }

  @Override
  default byte[] convert(Game game) throws BadInputException {
    if (!isFor(game)) {
      String called = gameName().isEmpty() ? "" : " (" + gameName() + ")";
      throw new BadInputException(
          "This movie is for another game"
              + called
              + ", or another version of "
              + game.title()
              + ".");
    }
    return MovieFile.write(movie(NesGame.from(game).withCheats(List.of()).withLatestRevision()));
  }
}
