package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** Namco 175, with RAM (mapper 210, submapper 1), and 340, with mirroring control (submapper 2). */
final class Namco175 extends AsicBoard {
  private boolean ramEnabled;

  Namco175(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    int register = (address >> 11) & 15;
    if (register < 8) {
      chr[register] = value;
    } else if (register == 8) {
      ramEnabled = (value & 1) != 0;
    } else if (register >= 12 && register < 15) {
      prg[register - 12] = value & 0x3F;
      mirroring = register == 12 ? value >> 6 : mirroring;
    }
  }

  @Override
  protected void map(Banks banks) {
    mapPrg(banks);
    mapChr(banks);
    if (spec.submapper() != 1) {
      banks.mirror(
          (mirroring & 1) != 0
              ? Mirroring.horizontalIf(mirroring & 2)
              : Mirroring.oneScreen(mirroring & 2));
    }
    if (spec.submapper() != 1 || !ramEnabled) {
      banks.unmapPrgRam();
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    ramEnabled = state.flag("ramEnabled", ramEnabled);
  }
}
