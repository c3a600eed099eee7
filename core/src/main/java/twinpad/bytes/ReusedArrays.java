package twinpad.bytes;

import org.jspecify.annotations.Nullable;

/** Arrays for the messages of each frame, so that these allocate nothing. */
public final class ReusedArrays {
  /** A longer message is rare, and gets an array of its own. */
  private static final int LONGEST = 512;

  private final byte[] @Nullable [] byLength = new byte[LONGEST + 1][];

  /** It is the caller's until the next call. */
  public byte[] ofLength(int length) {
    if (length > LONGEST) {
      return new byte[length];
    }
    byte[] array = byLength[length];
    if (array == null) {
      array = new byte[length];
      byLength[length] = array;
    }
    return array;
  }

  public byte[] copyOf(ByteWriter written) {
    return written.copyTo(ofLength(written.size()));
  }
}
