package twinpad.exchange;

import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.timeline.Movie;

/** Another emulator's movie, whose header has been read and found playable. */
interface ForeignMovie {
  boolean isFor(NesGame game);

  /** The name that the movie gives its game. */
  String gameName();

  /** The input, lined up with Twinpad's frames, for the game with the movie's settings. */
  Movie convert(NesGame game) throws BadInputException;
}
