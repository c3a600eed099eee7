package twinpad.machine;

import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;

/** A game together with every setting that affects how it runs. Immutable. */
public interface Game {
  /** The revision of the first release, and of any stored game that names none. */
  int FIRST_REVISION = 1;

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

  /**
   * Which release's rules the game is played under, up to {@link Machine#CORE_VERSION}. It is part
   * of the settings, so a stored game keeps the rules that it was played with.
   */
  default int revision() {
    return FIRST_REVISION;
  }

  /** The game under this release's rules; the same object if it already is. */
  default Game withLatestRevision() {
    return this;
  }

  default Buttons buttons() {
    return Buttons.NONE;
  }

  /** Whether the game keeps something with the power off. */
  default boolean hasBattery() {
    return false;
  }

  /** The size of {@link Machine#pixels}. */
  default int pictureWidth() {
    return 0;
  }

  default int pictureHeight() {
    return 0;
  }

  /** How many sides the game's disks have. A cartridge has none. */
  default int diskSides() {
    return 0;
  }
}
