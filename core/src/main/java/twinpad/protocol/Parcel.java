package twinpad.protocol;

import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;

/** The whole content of a transfer. For a state, it also says which frame and hash it holds. */
public final class Parcel {
  private final byte[] content;
  private final Bytes digest;
  private final int frame;
  private final long hash;

  /** Takes over {@code content}, which nobody may change afterwards. */
  public Parcel(byte[] content, int frame, long hash) {
    this.content = content;
    this.digest = Sha256.of(content);
    this.frame = frame;
    this.hash = hash;
  }

  public byte[] content() {
    return content;
  }

  public int frame() {
    return frame;
  }

  public long hash() {
    return hash;
  }

  Transfer.Header header(Transfer.Kind kind, int epoch) {
    return new Transfer.Header(kind, epoch, content.length, digest, frame, hash);
  }
}
