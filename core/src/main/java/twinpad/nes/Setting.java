package twinpad.nes;

/**
 * The numbers in a game's set-up that most games leave at 0. A game's identity stores each in its
 * own bits of one word, so a setting keeps its place and new ones go above the last.
 */
public enum Setting {
  /** 1 if the Disk System leaves every change of side to the player. */
  MANUAL_SIDES(0, 1),

  /** Overclocking: idle lines between the picture and vblank, in which only the CPU gets on. */
  EXTRA_LINES(1, 1000),

  /** 0 on a home console. On the Vs. System, one more than the PPU's number in NES 2.0. */
  VS_PPU(11, 13),

  /** The Vs. System's hardware type in NES 2.0: 1 to 4 are protections, 5 and 6 dual systems. */
  VS_HARDWARE(15, 6),

  /** The Vs. System's eight switches, with switch 1 in bit 0. */
  DIP_SWITCHES(18, 0xFF),

  /** 1 if a Vs. System game takes the first player from the second port. */
  SWAPPED_PADS(26, 1),

  /**
   * 1 if the pads change at a different moment of each picture, as under real hands, and not as the
   * frame starts.
   */
  SCATTERED_INPUT(27, 1),

  /** 1 if the cartridge's RAM holds $FF until there is a save. */
  BLANK_SAVE_ONES(28, 1);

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
