package twinpad.nes.revision;

/**
 * Every behaviour that a release has corrected. A movie is only inputs, so the former behaviour
 * stays for the games that were played with it. A chip asks once, as it is built, whether a
 * correction {@linkplain Revision#has applies}, and visits any state that it adds only then.
 */
public enum Correction {
  /**
   * On a NES, power and Reset start the PPU at the top of the picture, and hold $2000, $2001,
   * $2005, $2006 and the read buffer clear until the end of the first vblank (NESdev wiki, "PPU
   * power up state"). On a Famicom, Reset leaves it alone. Before, it took writes at once, and
   * Reset left the beam where it was.
   */
  PPU_WARM_UP(2),

  /**
   * A write to $2007 during rendering lands at the address that the fetches have put on the bus
   * (NESdev wiki, "PPU registers"; AccuracyCoin, "$2007 Stress Test"). Before, it was lost.
   */
  DATA_WRITE_WHILE_RENDERING(2),

  /**
   * Two writes to $2007 in a row, as INC makes them, overlap on the pins that carry both address
   * and data (100thCoin's INC2007Alignment). Before, both stored the second value.
   */
  OVERLAPPING_DATA_WRITES(2),

  /**
   * A clock that a write to $4017 gives runs together with the same clock of the sequence, also on
   * its last step (x0000's test_apu_2). Before, the last step counted twice, and a step without a
   * half-frame clock swallowed the write's.
   */
  FRAME_COUNTER_CLOCKS_MERGE(2),

  /**
   * MMC5 drops a pending scanline IRQ when a frame ends or begins, at an NMI, and when rendering is
   * switched on (NESdev wiki, "MMC5"). Before, it stayed, and fired as soon as it was enabled.
   */
  MMC5_DROPS_STALE_IRQ(2),

  /**
   * On Color Dreams' boards the ROM drives the bus during a write (NESdev wiki, "Color Dreams").
   * Before, the CPU's value always won.
   */
  COLOR_DREAMS_BUS_CONFLICTS(2);

  private final int revision;

  Correction(int revision) {
    this.revision = revision;
  }

  /** The first revision that has it. */
  public int revision() {
    return revision;
  }
}
