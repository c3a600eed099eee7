package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Camerica's UxROM (mapper 71). Only Fire Hawk's board picks a screen, and only that game writes to
 * $9000, so such a write turns the feature on where the header does not say.
 */
final class Camerica extends LatchBoard {
  private boolean oneScreen;
  private int screen;

  Camerica(Slot slot) {
    super(slot);
    oneScreen = spec.submapper() == 1;
  }

  @Override
  protected void write(int address, int value) {
    oneScreen |= (address & 0xF000) == 0x9000;
    if (address >= 0xC000) {
      latch = value;
    } else if (address < 0xA000) {
      screen = value & 0x10;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(latch & 15);
    if (oneScreen) {
      banks.mirror(Mirroring.oneScreen(screen));
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    oneScreen = state.flag("oneScreen", oneScreen);
    screen = state.u8("screen", screen);
  }
}
