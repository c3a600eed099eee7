package twinpad.exchange.states;

import twinpad.nes.Region;

/**
 * Turns the APU's registers and counters into Twinpad's fields. Where a wave stands within its
 * period is left out: no game can read it, and nobody hears it.
 */
final class SoundFields {
  static final String TRIANGLE = "apu.triangle.";
  static final String NOISE = "apu.noise.";

  private final FieldValues fields;

  SoundFields(FieldValues fields) {
    this.fields = fields;
  }

  /** The prefix of a pulse channel's fields. They count from 0. */
  static String pulse(int channel) {
    return "apu.pulse" + (channel + 1) + ".";
  }

  void wave(String pulse, int duty, int period, int sweep, int sweepDivider) {
    fields.set(pulse + "duty", duty);
    fields.set(pulse + "period", period);
    fields.set(pulse + "sweep", sweep);
    fields.set(pulse + "sweepDivider", sweepDivider);
  }

  void length(String channel, boolean enabled, int count, boolean halted) {
    fields.flag(channel + "length.enabled", enabled);
    fields.set(channel + "length.count", enabled ? count : 0);
    fields.flag(channel + "length.halted", halted);
    fields.flag(channel + "length.haltWritten", halted);
  }

  void envelope(String channel, int register, int divider, int decay, boolean restarting) {
    fields.set(channel + "envelope.control", register & 0x3F);
    fields.set(channel + "envelope.divider", divider);
    fields.set(channel + "envelope.decay", decay);
    fields.flag(channel + "envelope.restarting", restarting);
  }

  void triangle(int control, int period, int linearCount, boolean reloading) {
    fields.set(TRIANGLE + "control", control);
    fields.set(TRIANGLE + "period", period & 0x7FF);
    fields.set(TRIANGLE + "linearCount", linearCount);
    fields.flag(TRIANGLE + "linearReloading", reloading);
  }

  void noise(int rate, boolean shortLoop) {
    fields.set(NOISE + "rate", rate);
    fields.flag(NOISE + "shortLoop", shortLoop);
  }

  /** $4010 to $4013. */
  void sampleRegisters(int control, int level, int address, int length) {
    fields.set("apu.dmc.control", control);
    fields.set("apu.dmc.level", level);
    fields.set("apu.dmc.sampleAddress", address);
    fields.set("apu.dmc.sampleLength", length);
  }

  void sampleReader(int address, int bytesLeft, int buffer, boolean bufferFull, boolean irq) {
    fields.set("apu.dmc.address", address | 0x8000);
    fields.set("apu.dmc.bytesLeft", bytesLeft);
    fields.flag("apu.dmc.playing", bytesLeft > 0);
    fields.flag("apu.dmc.playingSoon", bytesLeft > 0);
    fields.set("apu.dmc.buffer", buffer);
    fields.flag("apu.dmc.bufferFull", bufferFull);
    fields.flag("apu.dmc.irq", irq);
  }

  /** The timer fires on get cycles, which are the odd ones after power-on. */
  void sampleOutput(int shifter, int bitsLeft, boolean silent, int cyclesUntilBit) {
    fields.set("apu.dmc.shifter", shifter);
    fields.set("apu.dmc.bitsLeft", bitsLeft);
    fields.flag("apu.dmc.silent", silent);
    fields.set("apu.dmc.timer", (cyclesUntilBit - 1) | 1);
  }

  /** {@code next} is the quarter-frame clock that comes next, from 0 to 3. */
  void frameCounter(Region region, int register, int next, int cyclesUntilNext, boolean irq) {
    boolean fiveStep = (register & 0x80) != 0;
    int quarters = next + (fiveStep && next == 3 ? 2 : 1);
    int cycle = quarters * (region == Region.PAL ? 8313 : 7457) - cyclesUntilNext;
    fields.set("apu.frameCounter.written", register & 0xC0);
    fields.flag("apu.frameCounter.fiveStep", fiveStep);
    fields.set("apu.frameCounter.step", next);
    fields.set("apu.frameCounter.cycle", cycle | 1);
    fields.set("apu.frameCounter.restartDelay", 0);
    fields.flag("apu.frameCounter.flag", irq);
  }
}
