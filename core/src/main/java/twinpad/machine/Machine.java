package twinpad.machine;

import twinpad.state.Stateful;

/**
 * A deterministic console, as the timeline, saves and netplay see it. Its state and the input word
 * of each frame decide everything that it does.
 */
public interface Machine extends Stateful {
  /** Rises with each release in which some game runs or hashes differently from before. */
  int CORE_VERSION = 1;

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
}
