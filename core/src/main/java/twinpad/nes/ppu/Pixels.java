package twinpad.nes.ppu;

/**
 * Eight pixels in an {@code int}, four bits each, the leftmost on top: how the shifters are kept.
 */
final class Pixels {

  private Pixels() {}

  /** The lowest bit of each pixel that is not transparent. */
  static int opaque(int pixels) {
    return (pixels | (pixels >>> 1)) & 0x11111111;
  }

  /** Only the pixels from {@code first} up to {@code end}, which may both lie outside the eight. */
  static int between(int pixels, int first, int end) {
    return pixels & from(first) & ~from(end);
  }

  private static int from(int first) {
    return first <= 0 ? ~0 : first < 8 ? ~0 >>> (4 * first) : 0;
  }

  /** The eight pixels that start {@code offset} (0-7) pixels into {@code left}. */
  static int window(int left, int right, int offset) {
    return (left << (4 * offset)) | ((right >>> 1) >>> (31 - 4 * offset));
  }

  /**
   * For each byte of a bit plane, its bits spread to the bottom of each pixel. It is no constant,
   * since TeaVM would then check before each call here whether the class is initialised.
   */
  static int[] spread() {
    int[] table = new int[256];
    for (int plane = 1; plane < table.length; plane++) {
      table[plane] = (table[plane >> 1] << 4) | (plane & 1);
    }
    return table;
  }
}
