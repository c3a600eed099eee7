package twinpad.exchange;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;
import twinpad.machine.Game;

/**
 * Turns other programs' files into Twinpad's own, and back. It is an argument, so that a page can
 * load all of that on demand.
 */
public interface Importer extends Unpacker {
  /** The patch or the battery save in an archive. Any other file comes back as it is. */
  byte[] unwrap(String fileName, byte[] file) throws BadInputException;

  /** Null if the file is no movie, state or list of cheats of another emulator. */
  @Nullable ForeignFile examine(String fileName, byte[] file) throws BadInputException;

  /**
   * The game's battery save that another emulator's state holds, or Mesen's patch of a flash chip.
   * Empty for any other file, and for one that holds none.
   */
  byte[] batteryIn(byte[] file, Game game) throws BadInputException;

  /** A {@code .tpmovie} as an FCEUX movie. */
  byte[] fm2(byte[] movie, Game game) throws BadInputException;

  /** Runs the job once the importer is loaded, or has failed to load. */
  default void whenLoaded(Runnable job) {
    job.run();
  }
}
