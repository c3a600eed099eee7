package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/** NINA-001 (mapper 34, submapper 1): three registers that lie over the last bytes of PRG RAM. */
final class Nina001 extends Board {
  private final int[] registers = new int[3];

  Nina001(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    if (address >= 0x6000 && chips.prgRam.size() > 0) {
      chips.prgRam.write(address - 0x6000, value);
    }
    if (address >= 0x7FFD) {
      registers[address - 0x7FFD] = value;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.cpu(0x7800, 0x800, chips.prgRam, 3, false);
    banks.prg32k(registers[0]);
    banks.chr4k(0x0000, registers[1]);
    banks.chr4k(0x1000, registers[2]);
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
  }
}
