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
  COLOR_DREAMS_BUS_CONFLICTS(2),

  /**
   * Acclaim's MC-ACC counts one in eight falls of A12, and filters none (NESdev wiki, "MMC3").
   * Before, it counted rises as MMC3 does.
   */
  MC_ACC_COUNTS_FALLS(2),

  /**
   * RAMBO-1 counts a rise of A12 only after 16 low cycles, and none from a write to $C001 until A12
   * has been high. A count of cycles fires one cycle late (NESdev wiki, "RAMBO-1"). Before, it had
   * MMC3's filter, added a line to even reload values, and fired two cycles late.
   */
  RAMBO1_IRQ_TIMING(2),

  /**
   * If OAMADDR is 8 or more when rendering starts, its row of OAM is copied over the first. Huge
   * Insect needs that. The PAL and Vs. System PPUs do not do it (NESdev wiki, "PPU registers").
   * Before, none did.
   */
  OAMADDR_COPIES_A_ROW(2),

  /**
   * The PAL PPU does not corrupt OAM when rendering is switched off in the middle of a line (NESdev
   * wiki, "Errata"). Before, it did as the NTSC PPU does.
   */
  PAL_KEEPS_OAM(2),

  /**
   * The ROM also drives the bus during a write on mappers 66, 70, 78, 89, 93, 94, 152, 180 and 185
   * (their pages in the NESdev wiki). Before, the CPU's value won, except under submapper 2.
   */
  LATCH_BUS_CONFLICTS(2),

  /**
   * On TC0690, setting or reloading the counter also acknowledges its IRQ. The Flintstones relies
   * on that, as Mesen's authors found; the wiki is silent. Before, only $C003 did.
   */
  TC0690_RELOAD_ACKNOWLEDGES(2);

  private final int revision;

  Correction(int revision) {
    this.revision = revision;
  }

  /** The first revision that has it. */
  public int revision() {
    return revision;
  }
}
