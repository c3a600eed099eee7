package twinpad.nes.cartridge;

import twinpad.bytes.BadInputException;

/**
 * A Game Genie code. It answers a read of {@code address} ($8000-$FFFF) with {@code value}, if the
 * cartridge's own answer is {@code expected} or that is {@link #ALWAYS}.
 */
public record Cheat(int address, int value, int expected) {
  public static final int ALWAYS = -1;

  private static final String LETTERS = "APZLGITYEOXUKSVN";

  /**
   * Each letter is four bits, and each nibble of the result takes its low three from one letter and
   * its top bit from the one before. These are the nibbles' places in {@code expected << 24 |
   * address << 8 | value}, in the order of the letters.
   */
  private static final int[] PLACES = {0, 4, 12, 20, 8, 16, 24, 28};

  /** Six or eight letters in any case, with or without dashes and spaces. */
  public static Cheat parse(String code) throws BadInputException {
    StringBuilder nibbles = new StringBuilder();
    for (int i = 0; i < code.length(); i++) {
      char typed = code.charAt(i);
      int nibble = LETTERS.indexOf(typed >= 'a' && typed <= 'z' ? typed - 0x20 : typed);
      if (nibble >= 0) {
        nibbles.append((char) nibble);
      } else if ("- \t\r\n\u00A0\u2013".indexOf(typed) < 0) {
        throw refusal(code, "'" + typed + "' is not one of its letters, " + LETTERS);
      }
    }
    int length = nibbles.length();
    if (length != 6 && length != 8) {
      throw refusal(code, "it has " + length + " letters, not six or eight");
    }
    int bits = 0;
    for (int i = 0; i < length; i++) {
      bits |=
          ((nibbles.charAt(i) & 7) | (nibbles.charAt(topBitLetter(i, length)) & 8)) << PLACES[i];
    }
    return new Cheat(
        0x8000 | ((bits >> 8) & 0x7FFF), bits & 0xFF, length == 8 ? bits >>> 24 : ALWAYS);
  }

  /** The letters, in capitals. */
  public String code() {
    int length = expected == ALWAYS ? 6 : 8;
    // The address's top bit is always set, so its place tells the Game Genie the code's length.
    int bits = (expected << 24) | ((address & (length == 8 ? 0xFFFF : 0x7FFF)) << 8) | value;
    char[] letters = new char[length];
    for (int i = 0; i < length; i++) {
      letters[i] =
          LETTERS.charAt(((bits >> PLACES[i]) & 7) | ((bits >> PLACES[(i + 1) % length]) & 8));
    }
    return new String(letters);
  }

  private static int topBitLetter(int letter, int length) {
    return (letter + length - 1) % length;
  }

  private static BadInputException refusal(String code, String cause) {
    return new BadInputException("'" + code + "' is not a Game Genie code: " + cause + ".");
  }
}
