package twinpad.machine;

import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;

/** A game together with every setting that affects how it runs. Immutable. */
public interface Game {
  GameId id();

  /** What to call the game. It comes from a user's file name and is not part of the identity. */
  String title();

  /** The game as a file that a {@link GameOpener} opens, to send to a friend or to keep. */
  byte[] file();

  /** The same content with the settings of a save, a movie or a lobby. */
  Game withSetup(Bytes setup) throws BadInputException;

  double framesPerSecond();

  /**
   * Adds what one player holds to a frame's input word, which starts at 0. Seats count from 0, and
   * are added in order. Controls of 0 mean that nothing is held, and any value is safe.
   */
  long addControls(long input, int seat, int controls);

  Machine powerOn();
}
