package twinpad.exchange;

import twinpad.bytes.BadInputException;
import twinpad.machine.Game;

/** Another emulator's file, which has been read as far as that is possible without its game. */
public interface ForeignFile {
  /** A movie, a state or cheats. */
  Upload.Kind kind();

  /** Whether the content tells which game it is for. If not, only the file's name can. */
  default boolean namesGame() {
    return true;
  }

  /** Whether nothing in the file speaks against this game. */
  boolean isFor(Game game);

  /** A {@code .tpmovie}, a {@code .tpstate}, or cheats' codes with plus signs between them. */
  byte[] convert(Game game) throws BadInputException;
}
