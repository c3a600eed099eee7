package twinpad.bytes;

import java.util.LinkedHashMap;
import java.util.Map;
import twinpad.bytes.packed.Packed;

/** Unpacks a whole zip into memory, within a limit of size. */
public final class Zip {
  private Zip() {}

  public static boolean recognises(byte[] file) {
    return file.length >= 2 && file[0] == 'P' && file[1] == 'K';
  }

  /** Each entry's name and content, in order. */
  public static Map<String, byte[]> unpack(byte[] zip, int maxMebibytes) throws BadInputException {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    long[] room = {(long) maxMebibytes << 20};
    Packed.unpack(
        "",
        zip,
        maxMebibytes,
        (name, content) -> {
          room[0] = content == null ? -1 : room[0] - content.length;
          if (content != null) {
            entries.put(name, content);
          }
          return room[0] >= 0;
        });
    if (room[0] < 0) {
      throw new BadInputException(
          "This zip is too large: the limit is " + maxMebibytes + " MiB, unpacked.");
    }
    return entries;
  }
}
