package twinpad.nes.ppu;

/**
 * Tables from the PPU's colours to what a picture stores. The index is {@code emphasis << 6 |
 * colour}, with the emphasis bits in the order red, green, blue.
 */
public final class Palette {
  public static final int SIZE = 512;

  /** The 2C02's composite levels in volts, for each brightness (NESdev wiki, "NTSC video"). */
  private static final double[] LOW = {0.228, 0.312, 0.552, 0.880};

  private static final double[] HIGH = {0.616, 0.840, 1.100, 1.100};
  private static final double BLACK = 0.312;
  private static final double WHITE = 1.100;
  public static final double EMPHASIS_ATTENUATION = 0.816;
  private static final int PHASES = 12;

  /** The angle of hue 0, such that hue 8 lies on the colour burst. */
  private static final double HUE_OFFSET = 0.5;

  private static final double SATURATION = 1.7;
  private static final int[] STANDARD = decodeAll();

  private Palette() {}

  /** The composite signal as a television decodes it: RGBA bytes in little-endian order. */
  public static int[] standard() {
    return STANDARD.clone();
  }

  /** Each colour as its own index. */
  public static int[] indices() {
    int[] table = new int[SIZE];
    for (int index = 0; index < SIZE; index++) {
      table[index] = index;
    }
    return table;
  }

  private static int[] decodeAll() {
    double[] cosines = new double[PHASES];
    for (int phase = 0; phase < PHASES; phase++) {
      cosines[phase] = Math.cos(2 * Math.PI * (phase - HUE_OFFSET) / PHASES);
    }
    int[] table = new int[SIZE];
    for (int index = 0; index < SIZE; index++) {
      double y = 0;
      double u = 0;
      double v = 0;
      for (int phase = 0; phase < PHASES; phase++) {
        double level = (signal(index, phase) - BLACK) / (WHITE - BLACK) / PHASES;
        y += level;
        u += SATURATION * level * cosines[phase];
        v += SATURATION * level * cosines[(phase + 3) % PHASES];
      }
      table[index] =
          channel(y + 1.140 * v)
              | (channel(y - 0.395 * u - 0.581 * v) << 8)
              | (channel(y + 2.032 * u) << 16)
              | 0xFF000000;
    }
    return table;
  }

  /** A colour is a square wave between two levels, whose phase is the hue. */
  private static double signal(int index, int phase) {
    int hue = index & 15;
    if (hue > 13) {
      return BLACK;
    }
    boolean high = hue == 0 || (hue < 13 && inPhase(hue, phase));
    double level = (high ? HIGH : LOW)[(index >> 4) & 3];
    boolean attenuated =
        ((index & 0x040) != 0 && inPhase(0, phase))
            || ((index & 0x080) != 0 && inPhase(4, phase))
            || ((index & 0x100) != 0 && inPhase(8, phase));
    return attenuated ? level * EMPHASIS_ATTENUATION : level;
  }

  private static boolean inPhase(int hue, int phase) {
    return (hue + phase) % PHASES < PHASES / 2;
  }

  private static int channel(double value) {
    return (int) (255 * Math.max(0, Math.min(1, value)) + 0.5);
  }
}
