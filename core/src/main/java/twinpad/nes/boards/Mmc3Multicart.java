package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/** Nintendo's MMC3 multicarts (mappers 37 and 47): a latch in place of PRG RAM picks the game. */
final class Mmc3Multicart extends Mmc3 {
  private int game;

  Mmc3Multicart(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    game = address >= 0x6000 && ramWritable() ? value & 7 : game;
  }

  @Override
  protected void reset() {
    game = 0;
  }

  @Override
  protected void map(Banks banks) {
    super.map(banks);
    banks.unmapPrgRam();
  }

  @Override
  int prgBank(int bank) {
    if (spec.mapper() == 47) {
      return (half() << 4) | (bank & 15);
    }
    // Two games of 64 KiB, then one of 128 KiB.
    boolean upper = (game & 3) == 3 || (half() == 1 && (bank & 8) != 0);
    return (half() << 4) | (upper ? 8 : 0) | (bank & 7);
  }

  @Override
  void mapChr(Banks banks, int address, int bank) {
    banks.chr1k(address, (half() << 7) | (bank & 0x7F));
  }

  private int half() {
    return spec.mapper() == 47 ? game & 1 : game >> 2;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    game = state.upTo("game", game, 7);
  }
}
