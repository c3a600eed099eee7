package twinpad.bytes;

import org.jspecify.annotations.Nullable;

/** The kinds of archive, as their first bytes tell them. */
public enum Packing {
  ZIP("zip"),
  SEVEN_ZIP("7z archive"),
  GZIP("gzip file"),
  RETROARCH("compressed file");

  /** What a message calls it. */
  public final String noun;

  Packing(String noun) {
    this.noun = noun;
  }

  /** Four bytes are asked for, because a battery save may start with any. */
  public static @Nullable Packing of(byte[] file) {
    int start = 0;
    for (int i = 0; i < 4 && i < file.length; i++) {
      start |= (file[i] & 0xFF) << (24 - 8 * i);
    }
    return switch (start) {
      case 0x504B0304, 0x504B0506, 0x504B0708, 0x504B3030 -> ZIP;
      case 0x377ABCAF -> SEVEN_ZIP;
      case 0x23525A49 -> RETROARCH;
      default -> (start & ~0x1F) == 0x1F8B0800 ? GZIP : null;
    };
  }
}
