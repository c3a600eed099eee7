package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** Maxi 15 (mapper 234): two latches near the vectors take what the ROM answers, also on a read. */
final class Maxi15 extends LatchBoard {
  private static final int LAST_PAGE = 0xF800;

  private int game;

  Maxi15(Slot slot) {
    super(slot);
  }

  @Override
  protected int read(int address, int value) {
    if (address < LAST_PAGE) {
      return value;
    }
    int answer = rom(address);
    if (sharesWithPpu(address)) {
      write(address, answer);
      remapAfterwards();
    }
    return answer;
  }

  /** The choice of a game is locked once it is made. */
  @Override
  protected void write(int address, int value) {
    if (address >= 0xFF80 && address < 0xFFA0 && (game & 0x3F) == 0) {
      game = value & rom(address);
    } else if (address >= 0xFFE8 && address < 0xFFF8) {
      latch = value & rom(address);
    }
  }

  @Override
  public boolean sharesWithPpu(int address) {
    return address >= 0xFF80 && address < 0xFFF8;
  }

  @Override
  protected void reset() {
    game = 0;
    latch = 0;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(bankWithLowBit(latch));
    banks.unmap(LAST_PAGE, 0x800);
    banks.chr8k((bankWithLowBit(latch >> 6) << 2) | ((latch >> 4) & 3));
    banks.mirror(Mirroring.horizontalIf(game & 0x80));
  }

  /** In units of 32 KiB. A NINA-03 game has two, and chooses between them itself. */
  private int bankWithLowBit(int bit) {
    return ((game >> 1) & 0x10) | (game & 0x0E) | (((game & 0x40) != 0 ? bit : game) & 1);
  }

  private int rom(int address) {
    return chips.prgRom.read((bankWithLowBit(latch) << 15) | (address & 0x7FFF));
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    game = state.u8("game", game);
  }
}
