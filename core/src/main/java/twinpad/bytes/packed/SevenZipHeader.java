package twinpad.bytes.packed;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Bytes;

/** The table of contents of a 7z archive, as 7-Zip's own 7zFormat.txt lays it out. */
final class SevenZipHeader {
  private static final int END = 0x00;
  private static final int PLAIN_HEADER = 0x01;
  private static final int MAIN_STREAMS = 0x04;
  private static final int FILES = 0x05;
  private static final int PACK_INFO = 0x06;
  private static final int UNPACK_INFO = 0x07;
  private static final int SUBSTREAMS = 0x08;
  private static final int SIZES = 0x09;
  private static final int CRCS = 0x0A;
  private static final int FOLDERS = 0x0B;
  private static final int CODER_SIZES = 0x0C;
  private static final int STREAM_COUNTS = 0x0D;
  private static final int EMPTY_STREAMS = 0x0E;
  private static final int NAMES = 0x11;
  private static final int PACKED_HEADER = 0x17;

  private static final int MOST_FILES = 1 << 18;
  private static final int MOST_CODERS = 16;

  /** Files that are compressed as one stream. */
  static final class Folder {
    /** Each coder's id, in hex. */
    final List<String> methods = new ArrayList<>();

    final List<Item> items = new ArrayList<>();
    byte[] properties = {};

    /** From the end of the file's first 32 bytes. */
    long offset;

    long size;
    private int outputs;
    private int boundOutputs;
    private int packedStreams;
    private int itemCount = 1;
    private @Nullable Integer crc;
  }

  /** A file that has content. */
  static final class Item {
    String name = "";
    long size;
    @Nullable Integer crc;
  }

  final List<Folder> folders = new ArrayList<>();

  /** The only folder holds the real header. */
  final boolean packed;

  private final ByteReader in;

  SevenZipHeader(ByteReader in) throws BadInputException {
    this.in = in;
    int kind = in.u8();
    packed = kind == PACKED_HEADER;
    if (packed) {
      readStreams();
    } else if (kind != PLAIN_HEADER) {
      throw broken();
    } else if (in.u8() == MAIN_STREAMS) {
      readStreams();
      expect(FILES);
      readNames();
    }
  }

  private void readStreams() throws BadInputException {
    expect(PACK_INFO);
    long[] offsets = readOffsets();
    expect(UNPACK_INFO);
    expect(FOLDERS);
    int count = count();
    expect(0);
    for (int stream = 0; folders.size() < count; ) {
      if (stream >= offsets.length) {
        throw broken();
      }
      Folder folder = readFolder();
      folder.offset = offsets[stream];
      stream += folder.packedStreams;
      folders.add(folder);
    }
    expect(CODER_SIZES);
    for (Folder folder : folders) {
      for (int output = 0; output < folder.outputs; output++) {
        long size = number();
        folder.size = ((folder.boundOutputs >> output) & 1) == 0 ? size : folder.size;
      }
    }
    if (in.u8() == CRCS) {
      List<@Nullable Integer> crcs = readCrcs(count);
      for (int i = 0; i < count; i++) {
        folders.get(i).crc = crcs.get(i);
      }
      expect(END);
    }
    boolean divided = in.u8() == SUBSTREAMS;
    readItems(divided ? in.u8() : END);
    if (divided) {
      expect(END);
    }
  }

  private long[] readOffsets() throws BadInputException {
    long offset = number();
    long[] offsets = new long[count()];
    expect(SIZES);
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = offset;
      offset += number();
    }
    if (in.u8() == CRCS) {
      readCrcs(offsets.length);
      expect(END);
    }
    return offsets;
  }

  private Folder readFolder() throws BadInputException {
    Folder folder = new Folder();
    int inputs = 0;
    for (int left = count(); left > 0; left--) {
      int flags = in.u8();
      folder.methods.add(Bytes.copyOf(in.raw(flags & 0x0F)).hex());
      inputs += (flags & 0x10) != 0 ? count() : 1;
      folder.outputs += (flags & 0x10) != 0 ? count() : 1;
      folder.properties = in.raw((flags & 0x20) != 0 ? count() : 0);
      if (folder.outputs > MOST_CODERS || inputs > MOST_CODERS) {
        throw broken();
      }
    }
    for (int pair = 1; pair < folder.outputs; pair++) {
      count();
      folder.boundOutputs |= 1 << count();
    }
    folder.packedStreams = inputs - (folder.outputs - 1);
    if (folder.outputs == 0 || folder.packedStreams < 1) {
      throw broken();
    }
    for (int i = 0; folder.packedStreams > 1 && i < folder.packedStreams; i++) {
      count();
    }
    return folder;
  }

  private void readItems(int first) throws BadInputException {
    int next = first;
    if (next == STREAM_COUNTS) {
      int total = 0;
      for (Folder folder : folders) {
        folder.itemCount = count();
        total += folder.itemCount;
        if (total > MOST_FILES) {
          throw broken();
        }
      }
      next = in.u8();
    }
    List<Item> unchecked = new ArrayList<>();
    for (Folder folder : folders) {
      long left = folder.size;
      for (int i = 1; i <= folder.itemCount; i++) {
        Item item = new Item();
        item.size = i < folder.itemCount ? number() : left;
        item.crc = folder.itemCount == 1 ? folder.crc : null;
        left -= item.size;
        if (left < 0) {
          throw broken();
        }
        folder.items.add(item);
        if (item.crc == null) {
          unchecked.add(item);
        }
      }
    }
    if ((next == SIZES ? in.u8() : next) == CRCS) {
      List<@Nullable Integer> crcs = readCrcs(unchecked.size());
      for (int i = 0; i < crcs.size(); i++) {
        unchecked.get(i).crc = crcs.get(i);
      }
      expect(END);
    }
  }

  private void readNames() throws BadInputException {
    List<Item> items = new ArrayList<>();
    folders.forEach(folder -> items.addAll(folder.items));
    int count = count();
    byte[] empty = new byte[(count + 7) / 8];
    for (int property = in.u8(); property != END; property = in.u8()) {
      ByteReader value =
          new ByteReader(in.raw((int) Math.min(number(), Integer.MAX_VALUE)), "This 7z archive");
      if (property == EMPTY_STREAMS) {
        empty = value.raw(empty.length);
      } else if (property == NAMES) {
        value.skip(1);
        for (int file = 0, next = 0; file < count && next < items.size(); file++) {
          StringBuilder name = new StringBuilder();
          for (int letter = value.u16(); letter != 0; letter = value.u16()) {
            name.append((char) letter);
          }
          if (!isSet(empty, file)) {
            items.get(next++).name = name.toString();
          }
        }
      }
    }
  }

  private List<@Nullable Integer> readCrcs(int count) throws BadInputException {
    byte[] defined = in.u8() == 0 ? in.raw((count + 7) / 8) : null;
    List<@Nullable Integer> crcs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      crcs.add(defined == null || isSet(defined, i) ? Integer.valueOf(in.i32()) : null);
    }
    return crcs;
  }

  private static boolean isSet(byte[] bits, int index) {
    return (bits[index / 8] & (0x80 >> (index % 8))) != 0;
  }

  /**
   * The first byte's leading ones count the bytes that follow, and its other bits are the highest.
   */
  private long number() throws BadInputException {
    int first = in.u8();
    long value = 0;
    int length = 0;
    for (; length < Long.BYTES && (first & (0x80 >> length)) != 0; length++) {
      value |= (long) in.u8() << (8 * length);
    }
    value |= length < Long.BYTES ? (long) (first & (0x7F >> length)) << (8 * length) : 0;
    if (value < 0) {
      throw broken();
    }
    return value;
  }

  private int count() throws BadInputException {
    long count = number();
    if (count > MOST_FILES) {
      throw broken();
    }
    return (int) count;
  }

  private void expect(int id) throws BadInputException {
    if (in.u8() != id) {
      throw broken();
    }
  }

  private BadInputException broken() {
    return in.damaged("its directory is broken");
  }
}
