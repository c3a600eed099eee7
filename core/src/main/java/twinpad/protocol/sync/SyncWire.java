package twinpad.protocol.sync;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;

/** The sizes that both ends of sync keep to, and the fields that its messages share. */
public final class SyncWire {
  public static final int VERSION = 1;

  /** Half of what nginx lets through unless it is told otherwise. */
  public static final int MAX_MESSAGE_BYTES = 512 * 1024;

  public static final int MAX_BLOB_BYTES = 256 * 1024;

  /** How much content one message carries, which leaves room for the rest of it. */
  public static final int BATCH_BYTES = 384 * 1024;

  public static final int MAX_BATCH_BLOBS = 128;
  public static final int MAX_HEAD_BLOBS = 4096;
  public static final int MAX_NOTE_BYTES = 32 * 1024;
  public static final int MAX_DEVICE_NAME = 40;

  /** Of a library's or an item's name. */
  public static final int NAME_BYTES = 16;

  public static final int DEVICE_BYTES = 8;

  private SyncWire() {}

  static String hex(ByteReader in, int bytes) throws BadInputException {
    return Bytes.copyOf(in.raw(bytes)).hex();
  }

  static ByteWriter hex(ByteWriter out, String digits) {
    for (int i = 0; i < digits.length(); i += 2) {
      out.u8(Integer.parseInt(digits.substring(i, i + 2), 16));
    }
    return out;
  }

  static List<String> digests(ByteReader in, int most) throws BadInputException {
    List<String> digests = new ArrayList<>();
    for (int left = in.varint(most); left > 0; left--) {
      digests.add(hex(in, Sha256.LENGTH));
    }
    return digests;
  }

  static void digests(ByteWriter out, List<String> digests) {
    out.varint(digests.size());
    for (String digest : digests) {
      hex(out, digest);
    }
  }

  static List<byte[]> blobs(ByteReader in) throws BadInputException {
    List<byte[]> blobs = new ArrayList<>();
    for (int left = in.varint(MAX_BATCH_BLOBS); left > 0; left--) {
      blobs.add(in.raw(in.varint(MAX_BLOB_BYTES)));
    }
    return blobs;
  }

  static void blobs(ByteWriter out, List<byte[]> blobs) {
    out.varint(blobs.size());
    for (byte[] blob : blobs) {
      out.block(blob);
    }
  }

  /** One trimmed line that is short enough, and has no control characters. */
  public static String deviceName(String text) {
    int end = Math.min(text.length(), MAX_DEVICE_NAME);
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < end; i++) {
      char letter = text.charAt(i);
      if (i < end - 1 || !Character.isHighSurrogate(letter)) {
        name.append(Character.isISOControl(letter) ? ' ' : letter);
      }
    }
    return name.toString().trim();
  }
}
