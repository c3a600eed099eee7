package twinpad.nes.apu;

import twinpad.nes.Region;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The delta modulation channel: it plays one-bit samples that DMA fetches for it. */
public final class Dmc implements Stateful {
  // spotless:off
  private static final int[] NTSC_PERIODS =
      {428, 380, 340, 320, 286, 254, 226, 214, 190, 160, 142, 128, 106, 84, 72, 54};
  private static final int[] PAL_PERIODS =
      {398, 354, 316, 298, 276, 236, 210, 198, 176, 148, 132, 118, 98, 78, 66, 50};
  // spotless:on

  @Derived private final int[] periods;

  /** It fires on get cycles. */
  private final Divider timer;

  private int control;
  private int sampleAddress;
  private int sampleLength;
  private int address = 0xC000;
  private int bytesLeft;
  private int buffer;
  private boolean bufferFull;
  private int shifter;
  private int bitsLeft = 8;
  private boolean silent = true;
  private int level;
  boolean irq;

  /** DMA learns two get cycles late whether a sample is playing. These are the two stages. */
  private boolean playingSoon;

  private boolean playing;

  /** The buffer was emptied in this very cycle, too late to halt the CPU in it. */
  private boolean justEmptied;

  Dmc(Region region) {
    periods = region == Region.PAL ? PAL_PERIODS : NTSC_PERIODS;
    timer = new Divider(periods[0] - 1);
  }

  /** Whether DMA should halt the CPU in the present cycle. */
  public boolean wantsByte() {
    return playing && !bufferFull && !justEmptied;
  }

  /** False once a stop has reached DMA, which then drops a fetch that it has only just begun. */
  public boolean playing() {
    return playing;
  }

  public int address() {
    return address;
  }

  public void takeByte(int value) {
    buffer = value;
    bufferFull = true;
    if (bytesLeft > 0) {
      address = ((address + 1) & 0xFFFF) | 0x8000;
      if (--bytesLeft == 0 && (control & 0x40) != 0) {
        restart();
      }
      irq |= bytesLeft == 0 && (control & 0x80) != 0;
    }
  }

  void write(int register, int value) {
    switch (register) {
      case 0 -> {
        control = value;
        irq &= (value & 0x80) != 0;
      }
      case 1 -> level = value & 0x7F;
      case 2 -> sampleAddress = value;
      default -> sampleLength = value;
    }
  }

  void enable(boolean on) {
    irq = false;
    if (!on) {
      bytesLeft = 0;
    } else if (bytesLeft == 0) {
      restart();
    }
  }

  void reset() {
    enable(false);
    level &= 1;
  }

  boolean active() {
    return bytesLeft > 0;
  }

  int level() {
    return level;
  }

  boolean sounding() {
    return !silent || bufferFull;
  }

  int cyclesUntilStep() {
    return timer.left();
  }

  /** Whether {@link #getCycle} has nothing to pass on. */
  boolean settled() {
    return playing == active() && playingSoon == active();
  }

  /** At least this many cycles pass before {@link #wantsByte} becomes true, if it is settled. */
  int cyclesUntilFetch() {
    if (!playing) {
      return Apu.NEVER;
    }
    return bufferFull ? timer.left() + (bitsLeft - 1) * periods[control & 15] + 1 : 1;
  }

  void getCycle() {
    playing = playingSoon;
    playingSoon = active();
  }

  void advance(int cycles) {
    int period = periods[control & 15];
    int steps = timer.advance(cycles, period);
    boolean emptied = false;
    for (; steps > 0 && sounding(); steps--) {
      emptied = step();
    }
    justEmptied = emptied && steps == 0 && timer.left() == period;
    bitsLeft = ((bitsLeft - steps - 1) & 7) + 1;
  }

  /** Plays a bit. Returns whether that emptied the buffer. */
  private boolean step() {
    if (!silent) {
      int next = level + ((shifter & 1) != 0 ? 2 : -2);
      level = next >= 0 && next <= 0x7F ? next : level;
      shifter >>= 1;
    }
    if (--bitsLeft > 0) {
      return false;
    }
    bitsLeft = 8;
    silent = !bufferFull;
    shifter = bufferFull ? buffer : 0;
    bufferFull = false;
    return !silent;
  }

  private void restart() {
    address = 0xC000 | (sampleAddress << 6);
    bytesLeft = (sampleLength << 4) + 1;
  }

  @Override
  public void visit(StateVisitor state) {
    control = state.u8("control", control);
    sampleAddress = state.u8("sampleAddress", sampleAddress);
    sampleLength = state.u8("sampleLength", sampleLength);
    address = state.range("address", address, 0x8000, 0xFFFF);
    bytesLeft = state.upTo("bytesLeft", bytesLeft, 0xFF1);
    buffer = state.u8("buffer", buffer);
    bufferFull = state.flag("bufferFull", bufferFull);
    shifter = state.u8("shifter", shifter);
    bitsLeft = state.range("bitsLeft", bitsLeft, 1, 8);
    silent = state.flag("silent", silent);
    level = state.upTo("level", level, 0x7F);
    irq = state.flag("irq", irq);
    playingSoon = state.flag("playingSoon", playingSoon);
    playing = state.flag("playing", playing);
    justEmptied = state.flag("justEmptied", justEmptied);
    timer.visit(state, "timer", periods[0]);
  }
}
