package twinpad.nes.cartridge;

/** Which 1 KiB of nametable RAM answers in each quarter of $2000-$2FFF. Files store the ordinal. */
public enum Mirroring {
  HORIZONTAL(0x1100),
  VERTICAL(0x1010),
  FIRST_SCREEN(0x0000),
  SECOND_SCREEN(0x1111),
  FOUR_SCREEN(0x3210);

  private final int pages;

  Mirroring(int pages) {
    this.pages = pages;
  }

  int page(int quarter) {
    return (pages >> (4 * quarter)) & 3;
  }
}
