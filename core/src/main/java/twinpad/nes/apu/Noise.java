package twinpad.nes.apu;

import twinpad.nes.Region;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** Noise from a 15-bit shift register with a choice of two feedback taps. */
final class Noise implements Stateful {
  // spotless:off
  private static final int[] NTSC_PERIODS =
      {4, 8, 16, 32, 64, 96, 128, 160, 202, 254, 380, 508, 762, 1016, 2034, 4068};
  private static final int[] PAL_PERIODS =
      {4, 8, 14, 30, 60, 88, 118, 148, 188, 236, 354, 472, 708, 944, 1890, 3778};
  // spotless:on

  private static final int BITS = 15;

  final LengthCounter length = new LengthCounter();
  final Envelope envelope = new Envelope();
  private final Divider timer = new Divider(2);
  @Derived private final int[] periods;

  private int rate;
  private boolean shortLoop;
  private int shifter = 1;

  Noise(Region region) {
    periods = region == Region.PAL ? PAL_PERIODS : NTSC_PERIODS;
  }

  void write(int register, int value) {
    if (register == 0) {
      length.writeHalt((value & 0x20) != 0);
      envelope.write(value);
    } else if (register == 2) {
      rate = value & 15;
      shortLoop = (value & 0x80) != 0;
    } else if (register == 3) {
      length.writeReload(value);
      envelope.restart();
    }
  }

  int volume() {
    return length.active() ? envelope.volume() : 0;
  }

  boolean high() {
    return (shifter & 1) == 0;
  }

  /** The register holds the next 14 outputs, so steps that change nothing can be passed over. */
  int cyclesUntilEdge() {
    int changes = ((shifter ^ -(shifter & 1)) >> 1) | (1 << (BITS - 1));
    return timer.left() + Integer.numberOfTrailingZeros(changes) * periods[rate];
  }

  /** Several shifts are done at once, as many as leave both taps on bits that are already there. */
  void advance(int cycles) {
    int tap = shortLoop ? 6 : 1;
    for (int left = timer.advance(cycles, periods[rate]); left > 0; left -= BITS - tap) {
      int shifts = Math.min(left, BITS - tap);
      int feedback = (shifter ^ (shifter >> tap)) & ((1 << shifts) - 1);
      shifter = (shifter >> shifts) | (feedback << (BITS - shifts));
    }
  }

  @Override
  public void visit(StateVisitor state) {
    rate = state.upTo("rate", rate, 15);
    shortLoop = state.flag("shortLoop", shortLoop);
    shifter = state.upTo("shifter", shifter, (1 << BITS) - 1);
    timer.visit(state, "timer", periods[15]);
    state.part("length", length);
    state.part("envelope", envelope);
  }
}
