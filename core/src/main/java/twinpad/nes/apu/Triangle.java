package twinpad.nes.apu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** A triangle of 32 steps. Silencing it stops the wave where it is. */
final class Triangle implements Stateful {
  private static final int MAX_PERIOD = 0x7FF;

  final LengthCounter length = new LengthCounter();
  private final Divider timer = new Divider(1);

  private int control;
  private int period;
  private int step;
  private int linearCount;
  private boolean linearReloading;

  void write(int register, int value) {
    if (register == 0) {
      control = value;
      length.writeHalt((value & 0x80) != 0);
    } else if (register == 2) {
      period = (period & 0x700) | value;
    } else if (register == 3) {
      period = (period & 0xFF) | ((value & 7) << 8);
      length.writeReload(value);
      linearReloading = true;
    }
  }

  /** Whether its steps can be heard. Above 27 kHz only the wave's middle level is left. */
  boolean sounding() {
    return running() && period >= 2;
  }

  int level() {
    if (running() && period < 2) {
      return 7;
    }
    return step < 16 ? 15 - step : step - 16;
  }

  int cyclesUntilStep() {
    return timer.left();
  }

  void advance(int cycles) {
    int steps = timer.advance(cycles, period + 1);
    step = running() ? (step + steps) & 31 : step;
  }

  void quarterFrame() {
    linearCount = linearReloading ? control & 0x7F : Math.max(linearCount - 1, 0);
    linearReloading &= (control & 0x80) != 0;
  }

  private boolean running() {
    return linearCount > 0 && length.active();
  }

  @Override
  public void visit(StateVisitor state) {
    control = state.u8("control", control);
    period = state.upTo("period", period, MAX_PERIOD);
    step = state.upTo("step", step, 31);
    linearCount = state.upTo("linearCount", linearCount, 0x7F);
    linearReloading = state.flag("linearReloading", linearReloading);
    timer.visit(state, "timer", MAX_PERIOD + 1);
    state.part("length", length);
  }
}
