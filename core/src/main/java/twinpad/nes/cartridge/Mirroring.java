package twinpad.nes.cartridge;

/** Which 1 KiB of nametable RAM answers in each quarter of $2000-$2FFF. */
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

  public static Mirroring horizontalIf(int bit) {
    return bit != 0 ? HORIZONTAL : VERTICAL;
  }

  public static Mirroring oneScreen(int bit) {
    return bit != 0 ? SECOND_SCREEN : FIRST_SCREEN;
  }

  /** The commonest two-bit code: vertical, horizontal, first screen, second screen. */
  public static Mirroring verticalFirst(int code) {
    return (code & 2) == 0 ? horizontalIf(code & 1) : oneScreen(code & 1);
  }

  /** MMC1's code: first screen, second screen, vertical, horizontal. */
  public static Mirroring screensFirst(int code) {
    return verticalFirst(code ^ 2);
  }

  public int page(int quarter) {
    return (pages >> (4 * quarter)) & 3;
  }
}
