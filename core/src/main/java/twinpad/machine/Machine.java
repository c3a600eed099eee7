package twinpad.machine;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.state.Fields;
import twinpad.state.Stateful;

/**
 * A deterministic console, as everything outside it sees it. Its state and the input word of each
 * frame decide all that it does. The defaults are those of a console with no picture, sound or
 * battery.
 */
public interface Machine extends Stateful {
  /** The latest {@link Game#revision}. It rises with each release that corrects the console. */
  int CORE_VERSION = 2;

  Game game();

  /** How many frames have finished since power-on. It is part of the state. */
  int frame();

  /**
   * Runs one frame with this input word held. The state that results is the same whether or not the
   * frame is {@code visible}; a blind frame only leaves out the picture and the sound.
   */
  void advance(long input, boolean visible);

  /** Whether the game did not read its input in the frame that was just run. */
  default boolean lagged() {
    return false;
  }

  /**
   * A new machine in this one's state that runs {@code other}, the same content with other
   * settings. A field that only {@code other} has takes its power-on value.
   *
   * @throws BadInputException if the state does not fit those settings
   */
  default Machine continuedAs(Game other) throws BadInputException {
    Machine machine = other.powerOn();
    Fields.read(new ByteReader(Fields.write(this), "The game's state"), machine);
    return machine;
  }

  /** This machine if it follows this release's rules, or else a new one that goes on under them. */
  default Machine underLatestRevision() {
    Game latest = game().withLatestRevision();
    try {
      return latest.revision() == game().revision() ? this : continuedAs(latest);
    } catch (BadInputException misfit) {
      throw new IllegalStateException("A revision must take every state of earlier ones.", misfit);
    }
  }

  /**
   * The last visible frame, row by row: entries of the palette, by default RGBA in memory order.
   */
  default int[] pixels() {
    return new int[0];
  }

  /**
   * For each row of {@link #pixels}, a number that stays the same only if the row does. A console
   * that does not keep track has none.
   */
  default int[] rowVersions() {
    return new int[0];
  }

  /** What {@link #pixels} holds for each of the console's colours. */
  default void setPalette(int[] colours) {}

  /** Also draws the sprites that the hardware has no time for. It changes only the picture. */
  default void liftSpriteLimit(boolean lifted) {}

  /** The first {@link #sampleCount} entries are the sound of the last visible frame. */
  default float[] samples() {
    return new float[0];
  }

  default int sampleCount() {
    return 0;
  }

  /** From 8 to 192 kHz. It may be changed on any frame. */
  default void setSampleRate(int hertz) {}

  /** A copy of what the game keeps with the power off; empty if it keeps nothing. */
  default byte[] battery() {
    return new byte[0];
  }

  /** Takes a raw save, as {@link #battery} gives it. */
  default void loadBattery(byte[] save) throws BadInputException {
    throw new BadInputException(game().title() + " has no battery save.");
  }

  /** The names of the memories that {@link #memory} gives, in lower case. Work RAM is the first. */
  default List<String> memories() {
    return List.of();
  }

  /** A copy of one of the {@link #memories}. */
  default byte[] memory(String name) {
    throw new IllegalArgumentException("There is no memory called " + name + ".");
  }

  /** Changes a byte of work RAM. No input word records this. */
  default void poke(int address, int value) {}

  /** Chooses the console's slow and plain way to the same states, if it has one. */
  default void useReferenceEngine(boolean reference) {}

  /** Whether a battery save is long enough for {@link #loadBattery}. */
  default boolean isWholeBattery(byte[] save) {
    return save.length >= battery().length;
  }

  /** The side that is in the drive or on its way there, counted from 1; 0 for a cartridge. */
  default int diskSide() {
    return 0;
  }

  /** Whether a side is being changed, read or written. */
  default boolean diskBusy() {
    return false;
  }
}
