package twinpad.web.nes;

import twinpad.bytes.BadInputException;
import twinpad.nes.ppu.Palette;

/** The colours that a player can choose for the picture, as tables like {@link Palette}'s. */
public final class Palettes {
  private static final int COLOURS = 64;
  private static final int CHANNELS = 3;
  private static final int OPAQUE = 0xFF000000;
  private static final double VIVID_SATURATION = 1.35;

  /** The 2C03 of the arcade machines: red, green and blue from 0 to 7 (NESdev wiki). */
  private static final String RGB_PPU =
      "333014006326403503510420320120031040022000000000"
          + "555036027407507704700630430140040053044000000000"
          + "777357447637707737740750660360070276077000000000"
          + "777567657757747755764772773572473276467000000000";

  private Palettes() {}

  /** An unknown name, or {@code file} without a sound file, gives the standard colours. */
  public static int[] named(String name, byte[] file) {
    return switch (name) {
      case "vivid" -> saturated(VIVID_SATURATION);
      case "grey" -> saturated(0);
      case "rgb" -> fromFile(rgbPpu());
      default -> name.equals("file") && hasSize(file) ? fromFile(file) : Palette.standard();
    };
  }

  public static void check(byte[] file) throws BadInputException {
    if (!hasSize(file)) {
      throw new BadInputException(
          "A NES palette has 192 or 1536 bytes, but this has "
              + file.length
              + ". Choose a .pal file that was made for a NES emulator.");
    }
  }

  private static boolean hasSize(byte[] file) {
    return file.length == COLOURS * CHANNELS || file.length == Palette.SIZE * CHANNELS;
  }

  /** A short file has no emphasis, which then darkens the channels that it does not name. */
  private static int[] fromFile(byte[] file) {
    int[] table = new int[Palette.SIZE];
    for (int index = 0; index < table.length; index++) {
      int emphasis = file.length == COLOURS * CHANNELS ? index / COLOURS : 0;
      table[index] = OPAQUE;
      for (int channel = 0; channel < CHANNELS; channel++) {
        int level = file[(index * CHANNELS + channel) % file.length] & 0xFF;
        boolean darkened = (emphasis & ~(1 << channel)) != 0;
        table[index] |= at(channel, darkened ? level * Palette.EMPHASIS_ATTENUATION : level);
      }
    }
    return table;
  }

  private static byte[] rgbPpu() {
    byte[] file = new byte[RGB_PPU.length()];
    for (int i = 0; i < file.length; i++) {
      file[i] = (byte) ((RGB_PPU.charAt(i) - '0') * 255 / 7);
    }
    return file;
  }

  private static int[] saturated(double saturation) {
    int[] table = Palette.standard();
    for (int index = 0; index < table.length; index++) {
      int colour = table[index];
      double luma = 0.299 * level(colour, 0) + 0.587 * level(colour, 1) + 0.114 * level(colour, 2);
      table[index] = OPAQUE;
      for (int channel = 0; channel < CHANNELS; channel++) {
        table[index] |= at(channel, luma + (level(colour, channel) - luma) * saturation);
      }
    }
    return table;
  }

  private static int level(int colour, int channel) {
    return (colour >> (Byte.SIZE * channel)) & 0xFF;
  }

  private static int at(int channel, double level) {
    return Math.max(0, Math.min(255, (int) (level + 0.5))) << (Byte.SIZE * channel);
  }
}
