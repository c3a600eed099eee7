package twinpad.cli.conformance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import twinpad.nes.Memory;
import twinpad.nes.Nes;

/** Reads the words on a test ROM's screen, in lower case and with single spaces. */
final class Screens {
  private static final String COIN_FONT = "0123456789abcdefghijklmnopqrstuvwxyz";

  private Screens() {}

  /** For a font whose tiles are numbered as in ASCII. */
  static String inAscii(Nes nes) {
    return words(new String(nes.dump(Memory.NAMETABLES), ISO_8859_1).toLowerCase(Locale.ROOT));
  }

  /** For the font of 100thCoin's ROMs. */
  static String inCoinFont(Nes nes) {
    StringBuilder text = new StringBuilder();
    for (byte tile : nes.dump(Memory.NAMETABLES)) {
      text.append(tile >= 0 && tile < COIN_FONT.length() ? COIN_FONT.charAt(tile) : ' ');
    }
    return words(text.toString());
  }

  private static String words(String screen) {
    return screen.replaceAll("[\\x00\\s]+", " ");
  }
}
