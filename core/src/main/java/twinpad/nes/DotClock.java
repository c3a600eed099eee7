package twinpad.nes;

import twinpad.state.StateVisitor;

/** Converts between CPU cycles and PPU dots, which both divide the master clock. */
final class DotClock {
  /** How many master clocks before a cycle's end the PPU sees a read and a write. */
  private final int readLead;

  private final int writeLead;
  private final int cpuDivider;
  private final int ppuDivider;

  /** Master clocks by which the CPU was ahead of the PPU's last dot when the frame began. */
  private int phase;

  DotClock(Region region) {
    cpuDivider = region.cpuDivider();
    ppuDivider = region.ppuDivider();
    readLead = (cpuDivider + 1) / 2 + 1;
    writeLead = readLead - 2;
    // Consoles power on in one of several alignments. Here the CPU starts two cycles late.
    phase = 2 * cpuDivider - 1;
  }

  int dotsAtEndOf(int cycle) {
    return (phase + cycle * cpuDivider) / ppuDivider;
  }

  int dotsAtRead(int cycle) {
    return (phase + cycle * cpuDivider - readLead) / ppuDivider;
  }

  int dotsAtWrite(int cycle) {
    return (phase + cycle * cpuDivider - writeLead) / ppuDivider;
  }

  /** The first cycle by whose end the PPU has run this many dots. */
  int cycleReaching(int dots) {
    return (dots * ppuDivider - phase + cpuDivider - 1) / cpuDivider;
  }

  /** Makes the end of this cycle time 0. */
  void endFrame(int cycle) {
    phase = (phase + cycle * cpuDivider) % ppuDivider;
  }

  void visit(StateVisitor state) {
    phase = state.upTo("phase", phase, 2 * cpuDivider);
  }
}
