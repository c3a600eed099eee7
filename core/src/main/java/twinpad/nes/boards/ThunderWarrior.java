package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/** TXC's Thunder Warrior (mapper 189): MMC3 for CHR and the IRQ, and a latch for 32 KiB of PRG. */
final class ThunderWarrior extends Mmc3 {
  private int bank;

  ThunderWarrior(Slot slot) {
    super(slot);
  }

  /** Some games' boards take the high four bits and some the low, and the others are then zero. */
  @Override
  protected void writeLow(int address, int value) {
    bank = address >= 0x4120 ? (value | (value >> 4)) & 15 : bank;
  }

  @Override
  protected void map(Banks banks) {
    super.map(banks);
    banks.unmapPrgRam();
    banks.prg32k(bank);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    bank = state.upTo("bank", bank, 15);
  }
}
