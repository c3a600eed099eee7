package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** TxSROM (mapper 118): the top bit of the first four CHR windows picks each nametable. */
final class Txsrom extends Mmc3 {
  Txsrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    super.map(banks);
    for (int quarter = 0; quarter < 4; quarter++) {
      banks.nametable(quarter, chips.nametables, chrBank(quarter) >> 7);
    }
  }
}
