package twinpad.nes.cartridge;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Hex;

/**
 * A cheat gives an address a value, if that holds {@code expected} or that is {@link #ALWAYS}. From
 * $8000 up it answers reads, as the Game Genie does. Below, it writes to RAM before each frame.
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

  /** A Game Genie code or, in hex, {@code ADDR:VALUE} or {@code ADDR?COMPARE:VALUE}. */
  public static Cheat parse(String code) throws BadInputException {
    return code.indexOf(':') >= 0 ? parseRaw(code) : parseLetters(code);
  }

  /** One code, or several with plus signs or commas between them, as code books print them. */
  public static List<Cheat> parseAll(String typed) throws BadInputException {
    List<Cheat> cheats = new ArrayList<>();
    String codes = typed.replace(',', '+') + "+";
    for (int start = 0, end; (end = codes.indexOf('+', start)) >= 0; start = end + 1) {
      cheats.add(parse(codes.substring(start, end).trim()));
    }
    return cheats;
  }

  public boolean isInRam() {
    return address < 0x8000;
  }

  private static Cheat parseRaw(String code) throws BadInputException {
    int colon = code.indexOf(':');
    int mark = code.lastIndexOf('?', colon);
    int address = hex(code, code.substring(0, mark < 0 ? colon : mark), 0xFFFF);
    if (address >= 0x2000 && address < 0x6000) {
      throw new BadInputException("'" + code + "' is for an address that is neither RAM nor ROM.");
    }
    return new Cheat(
        address,
        hex(code, code.substring(colon + 1), 0xFF),
        mark < 0 ? ALWAYS : hex(code, code.substring(mark + 1, colon), 0xFF));
  }

  private static int hex(String code, String digits, int most) throws BadInputException {
    try {
      int number = Integer.parseInt(digits.replace('$', ' ').trim(), 16);
      if (number >= 0 && number <= most) {
        return number;
      }
    } catch (NumberFormatException notHex) {
      // It is refused below.
    }
    throw new BadInputException("'" + code + "' is not a code like 0010:5A or 8100?EA:5A.");
  }

  /** Six or eight letters in any case, with or without dashes and spaces. */
  private static Cheat parseLetters(String code) throws BadInputException {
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

  /** The letters, in capitals, or the hex digits of a cheat in RAM. */
  public String code() {
    if (isInRam()) {
      return Hex.digits(address, 4)
          + (expected == ALWAYS ? "" : "?" + Hex.digits(expected, 2))
          + ":"
          + Hex.digits(value, 2);
    }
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
