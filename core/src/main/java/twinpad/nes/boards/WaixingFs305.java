package twinpad.nes.boards;

import java.util.Arrays;
import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** Waixing's FS305 and its kin (mapper 178): four registers at $4800 bank PRG ROM and PRG RAM. */
final class WaixingFs305 extends Board {
  /** The mode, the inner bank, the outer bank and the bank of RAM. */
  private final int[] registers = new int[4];

  WaixingFs305(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    if ((address & 0xF800) == 0x4800) {
      registers[address & 3] = value;
    }
  }

  @Override
  protected void reset() {
    Arrays.fill(registers, 0);
  }

  @Override
  protected void map(Banks banks) {
    int mode = registers[0];
    int bank = (registers[2] << 3) | (registers[1] & 7);
    AddressLatchBoard.mapGame(banks, bank, mode & 6);
    if ((mode & 2) != 0) {
      banks.prg16k(0xC000, bank | ((mode & 4) != 0 ? 6 : 7));
    }
    banks.prgRam8k(0x6000, registers[3], true);
    banks.mirror(Mirroring.horizontalIf(mode & 1));
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
  }
}
