package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Taito X1-005 (mapper 80), with 128 bytes of RAM behind a password. On mapper 207 the top bit of
 * the two large CHR banks picks the nametables.
 */
final class TaitoX1005 extends Board {
  private static final int RAM_SIZE = 0x80;
  private static final int PASSWORD = 0xA3;

  /** $7EF0-$7EFF. From $7EF6 on, each register has two addresses. */
  private final int[] registers = new int[16];

  TaitoX1005(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    if ((address & 0xFF70) == 0x7E70) {
      registers[address & ((address & 15) < 6 ? 15 : 14)] = value;
    } else if (inRam(address)) {
      chips.prgRam.write(address % RAM_SIZE, value);
    }
  }

  @Override
  protected int read(int address, int value) {
    return inRam(address) ? chips.prgRam.read(address % RAM_SIZE) : value;
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg8k(registers[10], registers[12], registers[14], Banks.LAST);
    banks.chr2k(0x0000, registers[0] >> 1);
    banks.chr2k(0x0800, registers[1] >> 1);
    banks.mirror(Mirroring.horizontalIf(~registers[6] & 1));
    for (int i = 0; i < 4; i++) {
      banks.chr1k(0x1000 + (i << 10), registers[2 + i]);
      if (spec.mapper() == 207) {
        banks.nametable(i, chips.nametables, registers[i >> 1] >> 7);
      }
    }
  }

  @Override
  protected byte[] saveData() {
    return firstBytesOfSave(RAM_SIZE);
  }

  private boolean inRam(int address) {
    return (address & 0xFF00) == 0x7F00 && registers[8] == PASSWORD && chips.prgRam.size() > 0;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
  }
}
