package twinpad.nes.rom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Checksum;
import twinpad.bytes.Hex;

/**
 * The known cartridges. A line has the CRC-32 of PRG and CHR ROM, bytes 4 to 15 of the NES 2.0
 * header that the dump ought to have, the title, and perhaps one need that no header can state,
 * with tabs between them.
 */
public final class CartridgeTable {
  public static final String FILE = "cartridges.tsv";
  public static final CartridgeTable EMPTY = new CartridgeTable(new byte[0]);

  private static final int CRC_DIGITS = 8;
  private static final int HEADER_DIGITS = 24;

  private final String text;

  /** What the table says of one dump. */
  @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
  record Known(byte[] header, String title, String need) {}

  public CartridgeTable(byte[] file) {
    text = new String(file, UTF_8);
  }

  /** The table that comes with this release, where there is a class path to read it from. */
  public static CartridgeTable bundled() {
    return Bundled.TABLE;
  }

  public static byte[] bundledFile() {
    try (InputStream in = requireNonNull(CartridgeTable.class.getResourceAsStream(FILE))) {
      return in.readAllBytes();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  @Nullable Known find(byte[] content) {
    String crc = Hex.digits(Checksum.crc32(content, content.length), CRC_DIGITS);
    int line = text.indexOf("\n" + crc + "\t");
    if (line < 0) {
      return null;
    }
    int start = line + CRC_DIGITS + 2;
    ByteWriter header = new ByteWriter().i32(Header.SIGNATURE);
    for (int at = start; at < start + HEADER_DIGITS; at += 2) {
      header.u8(Integer.parseInt(text.substring(at, at + 2), 16));
    }
    int title = start + HEADER_DIGITS + 1;
    String rest = text.substring(title, text.indexOf('\n', title));
    int tab = rest.indexOf('\t');
    return new Known(
        header.toArray(),
        tab < 0 ? rest : rest.substring(0, tab),
        tab < 0 ? "" : rest.substring(tab + 1));
  }

  private static final class Bundled {
    static final CartridgeTable TABLE = new CartridgeTable(bundledFile());
  }
}
