package twinpad.nes;

/**
 * The numbers in a game's set-up that most games leave at 0. A game's identity stores each in its
 * own bits of one word, so a setting keeps its place and new ones go above the last.
 */
public enum Setting {
  /** 1 if the Disk System leaves every change of side to the player. */
  MANUAL_SIDES(0, 1);

  final int shift;
  private final int max;

  Setting(int shift, int max) {
    this.shift = shift;
    this.max = max;
  }

  public int max() {
    return max;
  }

  int mask() {
    return 2 * Integer.highestOneBit(max) - 1;
  }
}
