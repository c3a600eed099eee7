package twinpad.nes.apu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** A channel's volume: constant, or a saw that falls from 15. */
final class Envelope implements Stateful {
  private int control;
  private boolean restarting;
  private int divider;
  private int decay;

  void write(int value) {
    control = value & 0x3F;
  }

  void restart() {
    restarting = true;
  }

  int volume() {
    return (control & 0x10) != 0 ? control & 15 : decay;
  }

  void quarterFrame() {
    if (restarting) {
      restarting = false;
      decay = 15;
      divider = control & 15;
    } else if (divider > 0) {
      divider--;
    } else {
      divider = control & 15;
      if (decay > 0 || (control & 0x20) != 0) {
        decay = (decay - 1) & 15;
      }
    }
  }

  @Override
  public void visit(StateVisitor state) {
    control = state.upTo("control", control, 0x3F);
    restarting = state.flag("restarting", restarting);
    divider = state.upTo("divider", divider, 15);
    decay = state.upTo("decay", decay, 15);
  }
}
