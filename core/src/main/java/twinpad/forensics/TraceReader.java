package twinpad.forensics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.state.Container;

/** The one parser of traces, for files and live streams alike. It holds one record at a time. */
final class TraceReader {
  /** Far above the largest cartridge's state. */
  private static final int MAX_RECORD = 8 << 20;

  /** A letter and a length of at most four bytes. No record is shorter than that. */
  private static final int RECORD_HEAD = 5;

  private final TraceSource source;
  private byte[] buffer = new byte[0];
  private int position;
  private long offset;
  private boolean opened;
  private @Nullable String damage;

  TraceReader(TraceSource source) {
    this.source = source;
  }

  /** Null when no whole record is left: for now, or after {@link #damage} for good. */
  @Nullable Entry next() throws BadInputException {
    if (!opened && has(Container.HEADER_LENGTH)) {
      open();
    }
    Entry entry = null;
    while (entry == null && opened && damage == null && has(RECORD_HEAD)) {
      int length = recordLength();
      if (damage != null || !has(length)) {
        break;
      }
      entry = parse(peek(length));
      position += length;
    }
    return entry;
  }

  /** Whether a header has been read. */
  boolean opened() {
    return opened;
  }

  /** Why reading has stopped before the end. A file that is merely cut off is not damaged. */
  @Nullable String damage() {
    return damage;
  }

  private void open() throws BadInputException {
    try {
      Entry.FORMAT.open(Arrays.copyOf(buffer, Container.HEADER_LENGTH));
    } catch (BadInputException refusal) {
      throw new BadInputException(source.label() + ": " + refusal.getMessage());
    }
    position = Container.HEADER_LENGTH;
    opened = true;
  }

  private int recordLength() {
    ByteReader head = peek(RECORD_HEAD);
    try {
      head.u8();
      return head.varint(MAX_RECORD) + RECORD_HEAD - head.remaining() + Integer.BYTES;
    } catch (BadInputException endless) {
      damage = head.damaged("a record has an impossible length").getMessage();
      return 0;
    }
  }

  private @Nullable Entry parse(ByteReader record) {
    try {
      return Entry.read(Entry.FORMAT.readChunk(record));
    } catch (BadInputException refusal) {
      damage = refusal.getMessage();
      return null;
    }
  }

  private ByteReader peek(int length) {
    return new ByteReader(Arrays.copyOfRange(buffer, position, position + length), "This trace");
  }

  private boolean has(int length) throws BadInputException {
    while (buffer.length - position < length) {
      byte[] more = source.read(offset);
      if (more.length == 0) {
        return false;
      }
      offset += more.length;
      byte[] joined = new byte[buffer.length - position + more.length];
      System.arraycopy(buffer, position, joined, 0, buffer.length - position);
      System.arraycopy(more, 0, joined, buffer.length - position, more.length);
      buffer = joined;
      position = 0;
    }
    return true;
  }
}
