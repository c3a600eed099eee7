package twinpad.bytes;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks a zip from a user, within a limit of size. */
public final class Zip {
  private Zip() {}

  public static boolean recognises(byte[] file) {
    return file.length >= 2 && file[0] == 'P' && file[1] == 'K';
  }

  /** Each entry's name and content, in order. */
  public static Map<String, byte[]> unpack(byte[] zip, int maxMebibytes) throws BadInputException {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    int room = maxMebibytes << 20;
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] content = in.readNBytes(room + 1);
        room -= content.length;
        if (room < 0) {
          throw new BadInputException(
              "This zip is too large: the limit is " + maxMebibytes + " MiB, unpacked.");
        }
        entries.put(entry.getName(), content);
      }
    } catch (IOException | IllegalArgumentException error) {
      throw new BadInputException("This zip is damaged or encrypted, and cannot be opened.");
    }
    return entries;
  }
}
