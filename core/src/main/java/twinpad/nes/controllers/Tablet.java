package twinpad.nes.controllers;

import twinpad.nes.InputWord;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;

/**
 * The drawing tablet of Oeka Kids (NESdev wiki, "Oeka Kids tablet"). Its pen is the Zapper's aim
 * and trigger.
 */
final class Tablet extends Accessory {
  private static final int REPORT_BITS = 18;

  /** The picture's menu bar, where the pen hovers and does not touch. */
  private static final int MENU_LINES = 48;

  private int shifter;
  private int pins;
  @Derived private int report;

  /** The games scale the axes the other way round, and draw the cursor a little off the pen. */
  @Override
  void startFrame(int controls) {
    int aim = InputWord.aim(controls);
    int x = Math.min(((aim & 0xFF) + 8) * 240 / 256, 239);
    int y = Math.max((aim >> 8) - 14, 0) * 256 / 240;
    int button = (controls & InputWord.TRIGGER) != 0 ? 1 : 0;
    report = aim < 0 ? 0 : (x << 10) | (y << 2) | (aim >> 8 >= MENU_LINES ? 2 : 0) | button;
  }

  @Override
  void output(int pins) {
    if ((pins & 1) == 0) {
      shifter = report;
    } else if ((pins & ~this.pins & 2) != 0) {
      shifter = (shifter << 1) & ((2 << REPORT_BITS) - 1);
    }
    this.pins = pins;
  }

  @Override
  int load(int pads) {
    return pads;
  }

  @Override
  int read(int port, int pad) {
    if (port == 0 || (pins & 1) == 0) {
      return pad;
    }
    return pad | ((pins & 2) == 0 ? 0x04 : shifter >> REPORT_BITS == 0 ? 0x08 : 0);
  }

  @Override
  public void visit(StateVisitor state) {
    shifter = state.upTo("shifter", shifter, (2 << REPORT_BITS) - 1);
    pins = state.upTo("pins", pins, 7);
  }
}
