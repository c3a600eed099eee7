package twinpad.nes.apu;

import twinpad.nes.Region;
import twinpad.nes.revision.Correction;
import twinpad.nes.revision.Revision;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The sequencer behind $4017: it clocks envelopes, lengths and sweeps, and raises an IRQ. */
final class FrameCounter implements Stateful {
  /** Bits of what {@link #advance} returns. */
  static final int QUARTER = 1;

  static final int HALF = 2;

  /** The cycle of each step, for the four-step sequence and then the five-step one. */
  // spotless:off
  private static final int[] NTSC_STEPS = {
    7457, 14913, 22371, 29828, 29829, 29830,
    7457, 14913, 22371, 29829, 37281, 37282,
  };
  private static final int[] PAL_STEPS = {
    8313, 16627, 24939, 33252, 33253, 33254,
    8313, 16627, 24939, 33253, 41565, 41566,
  };
  // spotless:on

  private static final int STEPS = 6;
  private static final int FIRST_IRQ_STEP = 3;

  @Derived private final int[] steps;
  private final boolean clocksMerge;

  private int written;
  private boolean fiveStep;
  private int cycle;
  private int step;

  /** Cycles until a write restarts the sequence, or 0. Power-on acts like a write. */
  private int restartDelay = 1;

  private boolean flag;

  /** $4015 was read, which clears the flag at the next get cycle. */
  private boolean acknowledged;

  FrameCounter(Region region, Revision revision) {
    clocksMerge = revision.has(Correction.FRAME_COUNTER_CLOCKS_MERGE);
    steps = region == Region.PAL ? PAL_STEPS : NTSC_STEPS;
  }

  /** The sequence restarts on a get cycle, three or four cycles on. */
  void write(int value, boolean onGetCycle) {
    written = value & 0xC0;
    restartDelay = onGetCycle ? 4 : 3;
    flag &= !inhibited();
  }

  void reset(boolean onGetCycle) {
    flag = false;
    written &= 0x80;
    restartDelay = onGetCycle ? 2 : 3;
  }

  boolean readFlag() {
    acknowledged = flag;
    return flag;
  }

  boolean irq() {
    return flag && !inhibited();
  }

  /** Whether {@link #getCycle} has nothing to do. */
  boolean settled() {
    return !acknowledged;
  }

  void getCycle() {
    flag &= !acknowledged;
    acknowledged = false;
  }

  int cyclesUntilStep() {
    int cycles = Math.max(steps[(fiveStep ? STEPS : 0) + step] - cycle, 1);
    return restartDelay > 0 ? Math.min(cycles, restartDelay) : cycles;
  }

  /** At least this many cycles pass before {@link #irq} becomes true. */
  int cyclesUntilIrq() {
    if (restartDelay > 0) {
      return 1;
    }
    return fiveStep || inhibited() || flag ? Apu.NEVER : Math.max(steps[FIRST_IRQ_STEP] - cycle, 1);
  }

  /** Lets up to {@link #cyclesUntilStep} pass. Returns the clocks that the last of them gives. */
  int advance(int cycles) {
    int clocks = 0;
    cycle += cycles;
    int justGiven = followsStep() ? clocksOf(step - 1) : 0;
    if (cycle >= steps[(fiveStep ? STEPS : 0) + step]) {
      clocks = takeStep();
    }
    if (restartDelay > 0) {
      restartDelay -= cycles;
      if (restartDelay == 0) {
        // A clock from the old sequence in the cycle before runs together with this one.
        int merged = clocksMerge ? justGiven : followsStep() ? QUARTER | HALF : 0;
        fiveStep = (written & 0x80) != 0;
        clocks |= fiveStep ? (QUARTER | HALF) & ~merged : 0;
        cycle = 0;
        step = 0;
      }
    }
    return clocks;
  }

  /** Whether the last step of this sequence was taken in the cycle before. */
  private boolean followsStep() {
    return step > 0 && cycle == steps[(fiveStep ? STEPS : 0) + step - 1] + 1;
  }

  /** The flag shows for two cycles even when inhibited (AccuracyCoin, "Frame Counter IRQ"). */
  private int takeStep() {
    int taken = step++;
    if (!fiveStep && taken >= FIRST_IRQ_STEP) {
      flag = step < STEPS || !inhibited();
    }
    if (step == STEPS) {
      step = 0;
      cycle = 0;
    }
    return clocksOf(taken);
  }

  private static int clocksOf(int step) {
    return switch (step) {
      case 0, 2 -> QUARTER;
      case 1, 4 -> QUARTER | HALF;
      default -> 0;
    };
  }

  private boolean inhibited() {
    return (written & 0x40) != 0;
  }

  @Override
  public void visit(StateVisitor state) {
    written = state.u8("written", written);
    fiveStep = state.flag("fiveStep", fiveStep);
    cycle = state.u16("cycle", cycle);
    step = state.upTo("step", step, STEPS - 1);
    restartDelay = state.upTo("restartDelay", restartDelay, 4);
    flag = state.flag("flag", flag);
    acknowledged = state.flag("acknowledged", acknowledged);
  }
}
