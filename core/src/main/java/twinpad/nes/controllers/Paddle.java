package twinpad.nes.controllers;

import twinpad.nes.InputWord;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;

/**
 * Arkanoid's controller: a button, and a knob whose count is sent inverted, highest bit first
 * (NESdev wiki, "Arkanoid controller"). The count is ready at once, where a real one takes up to 7
 * ms.
 */
final class Paddle extends Accessory {
  /** The counts that the two Arkanoids need, to reach their walls. */
  private static final int LEFTMOST = 0x4D;

  private static final int RIGHTMOST = 0xF2;

  private final boolean famicom;

  /** From 0 to 255. The knob stays where it is while nobody turns it. */
  private int position = 0x80;

  private int shifter;
  @Derived private int button;

  Paddle(boolean famicom) {
    this.famicom = famicom;
  }

  @Override
  void startFrame(int controls) {
    int aim = InputWord.aim(controls);
    position = aim < 0 ? position : aim & 0xFF;
    button = (controls & InputWord.TRIGGER) != 0 ? 1 : 0;
  }

  @Override
  int load(int pads) {
    shifter = LEFTMOST + position * (RIGHTMOST - LEFTMOST) / 0xFF;
    return pads;
  }

  @Override
  int read(int port, int pad) {
    if (port == 0) {
      return famicom ? pad | (button << 1) : pad;
    }
    int bit = (~shifter >> 7) & 1;
    shifter = (shifter << 1) & 0xFF;
    return famicom ? pad | (bit << 1) : (button << 3) | (bit << 4);
  }

  @Override
  public void visit(StateVisitor state) {
    position = state.u8("position", position);
    shifter = state.u8("shifter", shifter);
  }
}
