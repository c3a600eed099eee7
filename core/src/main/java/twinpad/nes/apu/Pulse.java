package twinpad.nes.apu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** A square wave with four duty cycles, an envelope and a sweep. */
final class Pulse implements Stateful {
  /** The eight steps of each duty cycle, a byte each, in the order that they play from bit 0. */
  private static final int DUTIES = 0xF9_1E_06_02;

  private static final int MAX_PERIOD = 0x7FF;

  /** The first channel's adder lacks its carry, so it sweeps down by one more. */
  static final int FIRST = 1;

  static final int SECOND = 0;
  static final int NO_SWEEP = -1;

  final LengthCounter length = new LengthCounter();
  final Envelope envelope = new Envelope();
  private final Divider timer = new Divider(2);

  private final int sweepBorrow;

  private int duty;
  private int step;
  private int period;
  private int sweep;
  private int sweepDivider;
  private boolean sweepWritten;

  Pulse(int sweepBorrow) {
    this.sweepBorrow = sweepBorrow;
  }

  void write(int register, int value) {
    switch (register) {
      case 0 -> {
        duty = value >> 6;
        length.writeHalt((value & 0x20) != 0);
        envelope.write(value);
      }
      case 1 -> {
        sweep = value;
        sweepWritten = true;
      }
      case 2 -> period = (period & 0x700) | value;
      default -> {
        period = (period & 0xFF) | ((value & 7) << 8);
        length.writeReload(value);
        envelope.restart();
        step = 0;
      }
    }
  }

  /** The height of the wave until the next register write or frame clock. */
  int volume() {
    return length.active() && !muted() ? envelope.volume() : 0;
  }

  boolean high() {
    return highAt(step);
  }

  int cyclesUntilEdge() {
    int cycles = timer.left();
    for (int next = step + 1; highAt(next) == high(); next++) {
      cycles += 2 * (period + 1);
    }
    return cycles;
  }

  void advance(int cycles) {
    step = (step + timer.advance(cycles, 2 * (period + 1))) & 7;
  }

  void halfFrame() {
    length.halfFrame();
    if (sweepDivider == 0 && (sweep & 0x80) != 0 && (sweep & 7) != 0 && !muted()) {
      period = Math.max(sweepTarget(), 0);
    }
    sweepDivider = sweepDivider == 0 || sweepWritten ? (sweep >> 4) & 7 : sweepDivider - 1;
    sweepWritten = false;
  }

  private boolean highAt(int position) {
    return ((DUTIES >> (8 * duty + (position & 7))) & 1) != 0;
  }

  private int sweepTarget() {
    int change = period >> (sweep & 7);
    return (sweep & 0x08) != 0 ? period - change - sweepBorrow : period + change;
  }

  /** The sweep mutes the channel even while it is disabled. */
  private boolean muted() {
    return sweepBorrow != NO_SWEEP && (period < 8 || sweepTarget() > MAX_PERIOD);
  }

  @Override
  public void visit(StateVisitor state) {
    duty = state.upTo("duty", duty, 3);
    step = state.upTo("step", step, 7);
    period = state.upTo("period", period, MAX_PERIOD);
    sweep = state.u8("sweep", sweep);
    sweepDivider = state.upTo("sweepDivider", sweepDivider, 7);
    sweepWritten = state.flag("sweepWritten", sweepWritten);
    timer.visit(state, "timer", 2 * (MAX_PERIOD + 1));
    state.part("length", length);
    state.part("envelope", envelope);
  }
}
