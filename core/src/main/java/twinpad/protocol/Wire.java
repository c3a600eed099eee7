package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

/** The kinds of field that several messages share. */
final class Wire {
  private Wire() {}

  /** A frame number or an epoch. */
  static int count(ByteReader in) throws BadInputException {
    return in.varint(Protocol.MAX_COUNT);
  }

  /** A seat is sent plus one, so that 0 means none. */
  static int seatOrNone(ByteReader in) throws BadInputException {
    return in.varint(Protocol.MAX_SEATS) - 1;
  }

  static boolean flag(ByteReader in) throws BadInputException {
    return in.varint(1) == 1;
  }

  static int bit(boolean flag) {
    return flag ? 1 : 0;
  }

  static long unsigned(int value) {
    return value & 0xFFFFFFFFL;
  }

  /** An enum travels as its position, so new constants go at the end. */
  @SuppressWarnings("EnumOrdinal")
  static int code(Enum<?> constant) {
    return constant.ordinal();
  }

  static <T> T choice(ByteReader in, T[] constants) throws BadInputException {
    return constants[in.varint(constants.length - 1)];
  }

  static String secret(ByteReader in) throws BadInputException {
    String secret = in.text();
    if (!Protocol.isSecret(secret)) {
      throw in.damaged("a secret is not 32 hex digits");
    }
    return secret;
  }

  /** One trimmed line of at most {@code max} characters, safe to print on a terminal. */
  static String line(String text, int max) {
    int end = Math.min(text.length(), max);
    if (end < text.length() && Character.isHighSurrogate(text.charAt(end - 1))) {
      end--;
    }
    char[] line = text.substring(0, end).toCharArray();
    for (int i = 0; i < line.length; i++) {
      if (line[i] < ' ' || (line[i] >= 0x7F && line[i] < 0xA0)) {
        line[i] = ' ';
      }
    }
    return new String(line).trim();
  }
}
