package twinpad.nes;

/** A console's timing. */
public enum Region {
  NTSC(236_250_000 / 11.0, 12, 4, 262, 241),
  PAL(26_601_712.5, 16, 5, 312, 241),
  DENDY(26_601_712.5, 15, 5, 312, 291);

  private static final int DOTS_PER_LINE = 341;

  private final double masterHertz;
  private final int cpuDivider;
  private final int ppuDivider;
  private final int lines;
  private final int vblankLine;

  Region(double masterHertz, int cpuDivider, int ppuDivider, int lines, int vblankLine) {
    this.masterHertz = masterHertz;
    this.cpuDivider = cpuDivider;
    this.ppuDivider = ppuDivider;
    this.lines = lines;
    this.vblankLine = vblankLine;
  }

  /** Master clocks in a CPU cycle. */
  int cpuDivider() {
    return cpuDivider;
  }

  /** Master clocks in a PPU dot. */
  int ppuDivider() {
    return ppuDivider;
  }

  /** The even number of CPU cycles that is nearest to so many lines. */
  int evenCyclesIn(int lineCount) {
    return (lineCount * DOTS_PER_LINE * ppuDivider / cpuDivider + 1) & ~1;
  }

  public int lines() {
    return lines;
  }

  public int vblankLine() {
    return vblankLine;
  }

  public double cpuHertz() {
    return masterHertz / cpuDivider;
  }

  /** While rendering, the NTSC PPU leaves out one dot of every other frame. */
  public double framesPerSecond() {
    return masterHertz / ppuDivider / (DOTS_PER_LINE * lines - (this == NTSC ? 0.5 : 0));
  }
}
