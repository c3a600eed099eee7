package twinpad.nes.ppu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** PPUCTRL and PPUMASK, and what their bits mean. */
final class ControlRegisters implements Stateful {
  int control;
  int mask;

  /** PPUCTRL as the pattern fetches see it, which is two dots later. */
  int fetchControl;

  int addressStep() {
    return (control & 0x04) != 0 ? 32 : 1;
  }

  int spriteTable() {
    return (fetchControl & 0x08) << 9;
  }

  int backgroundTable() {
    return (fetchControl & 0x10) << 8;
  }

  int spriteHeight() {
    return 8 + ((control & 0x20) >> 2);
  }

  boolean nmiEnabled() {
    return (control & 0x80) != 0;
  }

  /** Greyscale keeps only a colour's brightness. */
  int colourMask() {
    return colourMask(mask);
  }

  static int colourMask(int mask) {
    return (mask & 0x01) != 0 ? 0x30 : 0x3F;
  }

  boolean wantsRendering() {
    return (mask & 0x18) != 0;
  }

  /** The first column in which the background shows: 0, 8, or none. */
  int backgroundFrom() {
    return (mask & 0x08) == 0 ? Picture.WIDTH : (~mask & 0x02) << 2;
  }

  int spritesFrom() {
    return (mask & 0x10) == 0 ? Picture.WIDTH : (~mask & 0x04) << 1;
  }

  @Override
  public void visit(StateVisitor state) {
    control = state.u8("control", control);
    fetchControl = state.u8("fetchControl", fetchControl);
    mask = state.u8("mask", mask);
  }
}
