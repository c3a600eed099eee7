package twinpad.nes.debug;

import twinpad.nes.ChangeIndex;
import twinpad.nes.WatchedConsole;

/** What a {@link Scan} looks for, in either direction. */
interface Goal {
  /** Whether to stop where the console stands. It is asked before every step. */
  default boolean isAt(WatchedConsole console) {
    return false;
  }

  /** Whether to stop before the step that has just been run. */
  default boolean wasMetBy(WatchedConsole console) {
    return false;
  }

  /** Whether to stop after the step that has just been run. */
  default boolean isAfter(WatchedConsole console) {
    return false;
  }

  /** False if the index shows that these frames, by the console's count, need no look. */
  default boolean mayBeIn(ChangeIndex index, int from, int to) {
    return true;
  }
}
