package twinpad.bytes;

import org.jspecify.annotations.Nullable;

/** Opens archives. It is an argument, so that a page can load the decompressors on demand. */
public interface Unpacker {
  /** Is given the entries in order. */
  interface Visitor {
    /** Says whether to go on. {@code content} is null for an entry that is over the limit. */
    boolean take(String name, byte @Nullable [] content);
  }

  /**
   * Unpacks one entry at a time, so the limit is for each. One that has no name is given the
   * file's.
   */
  void unpack(String fileName, byte[] archive, int maxMebibytes, Visitor visitor)
      throws BadInputException;

  /** Whether it is a zip, a 7z or gzip file, or one that RetroArch has compressed. */
  static boolean recognises(byte[] file) {
    return Packing.of(file) != null;
  }
}
