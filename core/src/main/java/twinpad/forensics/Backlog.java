package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.ByteWriter;

/**
 * The latest part of a trace, in bounded memory: for a report to download, and for a viewer who
 * comes late. What is dropped leaves behind the records that the rest cannot be read without.
 */
public final class Backlog {
  private final int maxBytes;
  private final List<byte[]> pieces = new ArrayList<>();
  private final ByteWriter headerAndPeers = new ByteWriter();
  private byte[] start = new byte[0];
  private long dropped;
  private int size;

  public Backlog(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  /** Takes a piece from a {@link TraceWriter}. */
  public void add(byte[] piece) {
    pieces.add(piece);
    size += piece.length;
    if (size > maxBytes) {
      dropOldest();
    }
  }

  /** A {@code .tptrace} of all that is kept. */
  public byte[] toFile() {
    ByteWriter out = new ByteWriter().raw(headerAndPeers.toArray()).raw(start);
    pieces.forEach(out::raw);
    return out.toArray();
  }

  /** How many pieces have ever been added. */
  public long count() {
    return dropped + pieces.size();
  }

  /** Whether every piece after the first {@code count} is still kept. */
  public boolean reachesBackTo(long count) {
    return count >= dropped;
  }

  /** The pieces after the first {@code count}, joined. */
  public byte[] since(long count) {
    ByteWriter out = new ByteWriter();
    pieces.subList((int) (count - dropped), pieces.size()).forEach(out::raw);
    return out.toArray();
  }

  /** Drops a quarter at a time, so that the list is seldom moved. */
  private void dropOldest() {
    int count = 0;
    while (size > maxBytes - maxBytes / 4) {
      byte[] piece = pieces.get(count++);
      size -= piece.length;
      if (piece[0] == Entry.START) {
        start = piece;
      } else if (piece[0] == Entry.PEER || Entry.FORMAT.recognises(piece)) {
        headerAndPeers.raw(piece);
      }
    }
    pieces.subList(0, count).clear();
    dropped += count;
  }
}
