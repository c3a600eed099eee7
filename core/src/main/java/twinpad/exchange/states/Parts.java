package twinpad.exchange.states;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

/** The named pieces of another emulator's state. One that is missing or too short is damage. */
final class Parts {
  /** A state may hold a whole movie, but nothing larger. */
  private static final int MAX_MEBIBYTES = 32;

  private static final int MAX_COUNT = 10_000;

  private final Map<String, byte[]> parts = new HashMap<>();

  static ByteReader reader(byte[] content) {
    return new ByteReader(content, "This save state");
  }

  static BadInputException damaged(String cause) {
    return reader(new byte[0]).damaged(cause);
  }

  /** The content of a whole zlib stream. */
  static byte[] inflate(byte[] packed) throws BadInputException {
    Inflater inflater = new Inflater();
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 16];
    try {
      inflater.setInput(packed);
      while (!inflater.finished()) {
        int count = inflater.inflate(buffer);
        if (count == 0 && !inflater.finished()) {
          throw damaged("it cannot be unpacked");
        }
        if (content.size() + count > MAX_MEBIBYTES << 20) {
          throw new BadInputException(
              "This save state is larger than " + MAX_MEBIBYTES + " MiB, unpacked.");
        }
        content.write(buffer, 0, count);
      }
      return content.toByteArray();
    } catch (DataFormatException broken) {
      throw damaged("it cannot be unpacked");
    } finally {
      inflater.end();
    }
  }

  /** Of two with one name, the first counts. */
  void add(String name, byte[] content) throws BadInputException {
    if (parts.size() == MAX_COUNT) {
      throw damaged("it has too many parts");
    }
    parts.putIfAbsent(name, content);
  }

  boolean has(String name) {
    return parts.containsKey(name);
  }

  byte[] bytesOrNone(String name) {
    return parts.getOrDefault(name, new byte[0]);
  }

  /** A part of at least this length. */
  byte[] bytes(String name, int length) throws BadInputException {
    return require(name, bytesOrNone(name), length);
  }

  static byte[] require(String name, byte[] part, int length) throws BadInputException {
    if (part.length < length) {
      throw damaged("its part " + name + " is missing or too short");
    }
    return part;
  }

  /** The first bytes of a part, without their signs. */
  int[] row(String name, int length) throws BadInputException {
    byte[] part = bytes(name, length);
    int[] row = new int[length];
    for (int i = 0; i < length; i++) {
      row[i] = part[i] & 0xFF;
    }
    return row;
  }

  /** A part that is one little-endian number of up to four bytes. */
  int number(String name) throws BadInputException {
    byte[] part = bytes(name, 1);
    int number = 0;
    for (int i = 0; i < Math.min(part.length, Integer.BYTES); i++) {
      number |= (part[i] & 0xFF) << (8 * i);
    }
    return number;
  }

  /** The same for one that some versions leave out. */
  int numberOrZero(String name) throws BadInputException {
    return has(name) ? number(name) : 0;
  }
}
