package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/** Mapper 31: eight 4 KiB windows, switched at $5FF8-$5FFF as in an NSF player. */
final class MusicAlbum extends Board {
  private final int[] windows = {0, 0, 0, 0, 0, 0, 0, 0xFF};

  MusicAlbum(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    if ((address & 0xF000) == 0x5000) {
      windows[address & 7] = value;
    }
  }

  @Override
  protected void map(Banks banks) {
    for (int window = 0; window < windows.length; window++) {
      banks.cpu(0x8000 + (window << 12), 0x1000, chips.prgRom, windows[window], false);
    }
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("windows", windows, 0, 0xFF);
  }
}
