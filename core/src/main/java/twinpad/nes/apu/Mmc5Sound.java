package twinpad.nes.apu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** MMC5's copy of the console's two pulses, without sweeps, and its eight-bit level for samples. */
public final class Mmc5Sound implements Stateful {
  /** Envelopes and lengths are both clocked at 240 Hz. */
  private static final int CLOCK_PERIOD = 7457;

  private static final float PULSE_UNIT = Voice.FULL_PULSE / 15;

  /** The whole range of the level is about as loud as that of the console's DMC. */
  private static final float LEVEL_UNIT = 0.574f / 255;

  private final Voice voice;
  private final Pulse pulse1 = new Pulse(Pulse.NO_SWEEP);
  private final Pulse pulse2 = new Pulse(Pulse.NO_SWEEP);
  private final Divider clock = new Divider(CLOCK_PERIOD);
  private int level;

  public Mmc5Sound(Voice voice) {
    this.voice = voice;
  }

  public void write(int address, int value) {
    if (address < 0x5008 && (address & 3) != 1) {
      Pulse pulse = address < 0x5004 ? pulse1 : pulse2;
      pulse.write(address & 3, value);
      pulse.length.applyWrites();
    } else if (address == 0x5011 && value != 0) {
      level = value;
    } else if (address == 0x5015) {
      pulse1.length.enable((value & 1) != 0);
      pulse2.length.enable((value & 2) != 0);
    }
  }

  public int status() {
    return (pulse1.length.active() ? 1 : 0) | (pulse2.length.active() ? 2 : 0);
  }

  public void run(int from, int to) {
    for (int time = from; time < to; ) {
      int cycles = Math.min(to - time, clock.left());
      if (voice.audible()) {
        int sum = (pulse1.high() ? pulse1.volume() : 0) + (pulse2.high() ? pulse2.volume() : 0);
        voice.set(time, -PULSE_UNIT * sum - LEVEL_UNIT * level);
        cycles = pulse1.volume() > 0 ? Math.min(cycles, pulse1.cyclesUntilEdge()) : cycles;
        cycles = pulse2.volume() > 0 ? Math.min(cycles, pulse2.cyclesUntilEdge()) : cycles;
      }
      pulse1.advance(cycles);
      pulse2.advance(cycles);
      if (clock.advance(cycles, CLOCK_PERIOD) > 0) {
        tick(pulse1);
        tick(pulse2);
      }
      time += cycles;
    }
  }

  private static void tick(Pulse pulse) {
    pulse.envelope.quarterFrame();
    pulse.length.halfFrame();
  }

  @Override
  public void visit(StateVisitor state) {
    state.part("pulse1", pulse1);
    state.part("pulse2", pulse2);
    clock.visit(state, "clock", CLOCK_PERIOD);
    level = state.u8("level", level);
  }
}
