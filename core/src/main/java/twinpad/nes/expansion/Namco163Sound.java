package twinpad.nes.expansion;

import twinpad.nes.apu.Divider;
import twinpad.nes.apu.Voice;
import twinpad.nes.cartridge.Chip;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * Namco 163's wavetable channels. Waves, registers and phases all live in 128 bytes of RAM. The
 * chip plays one channel at a time; they are averaged here, which leaves out the whine of that.
 */
public final class Namco163Sound implements Stateful {
  private static final int CYCLES_PER_UPDATE = 15;
  private static final int CHANNELS = 8;
  private static final int LAST_ADDRESS = 0x7F;
  private static final int INCREMENT = 0x80;

  /** The swing of one channel at full volume: 15 levels of sample times 15 of volume. */
  private static final int FULL_SWING = 225;

  public final Chip ram = Chip.ofSize(LAST_ADDRESS + 1);
  private final Voice voice;
  private final float unit;
  private final Divider timer = new Divider(CYCLES_PER_UPDATE);
  private final int[] outputs = new int[CHANNELS];
  private int port;

  /** Counted from the channel at the top of RAM. */
  private int channel;

  /** The submapper gives the board's mixing resistor, as decibels above the console's pulse. */
  public Namco163Sound(Voice voice, int submapper) {
    this.voice = voice;
    double decibels = submapper == 3 ? 12 : submapper == 5 ? 18.75 : 16.5;
    boolean wired = submapper != 1 && submapper != 2;
    unit = wired ? (float) (Voice.FULL_PULSE * Math.pow(10, decibels / 20) / FULL_SWING) : 0;
  }

  public void select(int value) {
    port = value;
  }

  public int read() {
    return ram.read(nextAddress());
  }

  public void write(int value) {
    ram.write(nextAddress(), value);
  }

  public void run(int from, int to, boolean enabled) {
    if (!enabled) {
      voice.set(from, 0);
      return;
    }
    int time = from + timer.left();
    int count = ((ram.read(LAST_ADDRESS) >> 4) & 7) + 1;
    for (int left = timer.advance(to - from, CYCLES_PER_UPDATE); left > 0; left--) {
      channel = channel + 1 < count ? channel + 1 : 0;
      int before = outputs[channel];
      outputs[channel] = update(LAST_ADDRESS - 7 - 8 * channel);
      if (outputs[channel] != before && voice.audible()) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
          sum += outputs[i];
        }
        voice.set(time, unit * sum / count);
      }
      time += CYCLES_PER_UPDATE;
    }
  }

  /** Advances the channel whose registers start here, and returns its output. */
  private int update(int base) {
    int shape = ram.read(base + 4);
    int frequency = ram.read(base) | (ram.read(base + 2) << 8) | ((shape & 3) << 16);
    int phase = ram.read(base + 1) | (ram.read(base + 3) << 8) | (ram.read(base + 5) << 16);
    phase = (phase + frequency) % ((256 - (shape & 0xFC)) << 16);
    ram.write(base + 1, phase);
    ram.write(base + 3, phase >> 8);
    ram.write(base + 5, phase >> 16);
    int position = (phase >> 16) + ram.read(base + 6);
    int sample = (ram.read(position >> 1) >> (4 * (position & 1))) & 15;
    return (sample - 8) * (ram.read(base + 7) & 15);
  }

  /** The address stops at the end instead of wrapping. */
  private int nextAddress() {
    int address = port & LAST_ADDRESS;
    port += port >= INCREMENT && address < LAST_ADDRESS ? 1 : 0;
    return address;
  }

  @Override
  public void visit(StateVisitor state) {
    ram.visit(state, "ram");
    state.ints("outputs", outputs, -8 * 15, 7 * 15);
    port = state.u8("port", port);
    channel = state.upTo("channel", channel, CHANNELS - 1);
    timer.visit(state, "timer", CYCLES_PER_UPDATE);
  }
}
