package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;

/** Magic Floor (mapper 218): no CHR chip. The console's nametable RAM answers for everything. */
final class MagicFloor extends Board {
  MagicFloor(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    // Which of PPU A10 to A13 chooses between the RAM's two halves.
    int line =
        switch (spec.mirroring()) {
          case VERTICAL -> 0;
          case HORIZONTAL -> 1;
          case FIRST_SCREEN -> 2;
          default -> 3;
        };
    for (int page = 0; page < 16; page++) {
      banks.video(page << 10, 0x400, chips.nametables, (page >> line) & 1);
    }
  }
}
