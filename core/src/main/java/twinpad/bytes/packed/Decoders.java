package twinpad.bytes.packed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.tukaani.xz.LZMA2InputStream;
import org.tukaani.xz.LZMAInputStream;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

/** The decompressors that zip and 7z share. */
final class Decoders {
  /** What 7-Zip's highest level uses. */
  private static final int LARGEST_DICTIONARY = 256 << 20;

  private Decoders() {}

  /** The file from an offset on. A raw inflater reads one byte past its data, which is there. */
  static InputStream from(byte[] file, long offset) throws IOException {
    if (offset < 0 || offset > file.length) {
      throw new IOException("The data lies outside the file.");
    }
    return new ByteArrayInputStream(file, (int) offset, file.length - (int) offset);
  }

  static InputStream deflate(InputStream in) {
    return new InflaterInputStream(in, new Inflater(true));
  }

  /** The properties are a byte, and the dictionary's size. */
  static InputStream lzma(InputStream in, ByteReader properties, long size)
      throws BadInputException, IOException {
    byte model = (byte) properties.u8();
    LZMAInputStream lzma =
        new LZMAInputStream(in, size, model, dictionary(properties.i32() & 0xFFFFFFFFL, size));
    lzma.enableRelaxedEndCondition();
    return lzma;
  }

  static InputStream lzma2(InputStream in, ByteReader properties, long size)
      throws BadInputException {
    int bits = Math.min(properties.u8(), 40);
    return new LZMA2InputStream(in, dictionary((2L | (bits & 1)) << (bits / 2 + 11), size));
  }

  /** None need be larger than the data, whatever the archive asks for. */
  private static int dictionary(long asked, long size) throws BadInputException {
    long needed = Math.max(LZMA2InputStream.DICT_SIZE_MIN, Math.min(asked, size));
    if (needed > LARGEST_DICTIONARY) {
      throw new BadInputException("This archive needs over 256 MiB of memory. Unpack it first.");
    }
    return (int) needed;
  }
}
