package twinpad.nes.rom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** The UNIF format: named chunks, of which one names the circuit board. */
final class Unif {
  private static final int HEADER_SIZE = 32;
  private static final int CHIPS = 16;
  private static final int FOUR_SCREENS = 4;

  /** Pairs of a mapper and Nintendo's boards that it covers. A question mark is any letter. */
  private static final String[] BOARDS = {
    "118", "TKSROM TLSROM", "119", "TQROM", "94", "UN1ROM", "0", "NROM HROM RROM SROM RTROM STROM",
        "1", "S?ROM S??ROM", "2", "U?ROM", "3", "CNROM",
    "4", "T?ROM T??ROM HKROM B4", "5", "E?ROM", "7", "A?ROM A??ROM", "9", "P?ROM PEEOROM", "10",
        "F?ROM", "13", "CPROM", "34", "BNROM",
    "66", "GNROM MHROM", "68", "NTBROM", "69", "J?ROM BTR", "206", "D?ROM D??ROM",
  };

  private final Map<String, byte[]> chunks = new HashMap<>();
  private final byte[] prg;
  private final byte[] chr;

  Unif(byte[] file) throws BadInputException {
    ByteReader in = new ByteReader(file, "This UNIF file").skip(HEADER_SIZE);
    while (in.remaining() > 0) {
      chunks.put(in.text(4), in.raw(in.i32()));
    }
    prg = joined("PRG");
    chr = joined("CHR");
  }

  static boolean recognises(byte[] file) {
    return Signatures.at(file, "UNIF");
  }

  byte[] content() {
    return new ByteWriter().raw(prg).raw(chr).toArray();
  }

  /** The same game with an iNES header. */
  byte[] toInes() throws BadInputException {
    int mapper = mapper();
    if (prg.length % 0x4000 != 0
        || chr.length % 0x2000 != 0
        || prg.length >> 22 != 0
        || chr.length >> 21 != 0) {
      throw new BadInputException("This UNIF file's ROMs have sizes that its board cannot hold.");
    }
    int mirroring = firstByte("MIRR");
    int flags =
        (mirroring == 1 ? 1 : mirroring == FOUR_SCREENS ? 8 : 0)
            | (chunks.containsKey("BATR") ? 2 : 0);
    ByteWriter out =
        new ByteWriter().i32(Header.SIGNATURE).u8(prg.length >> 14).u8(chr.length >> 13);
    out.u8((mapper << 4) | flags).u8(mapper & 0xF0).u8(0).u8(firstByte("TVCI") == 1 ? 1 : 0);
    return out.raw(new byte[6]).raw(prg).raw(chr).toArray();
  }

  private int mapper() throws BadInputException {
    String written = new String(chunks.getOrDefault("MAPR", new byte[0]), UTF_8) + "\0";
    String name = written.substring(0, Math.min(written.indexOf(0), 40));
    // NES-NROM-128 has a maker before the board, and a size after it.
    String rest =
        name.substring(
                name.indexOf("ROM") > name.indexOf('-') || !name.contains("ROM")
                    ? name.indexOf('-') + 1
                    : 0)
            + "-";
    String board = rest.substring(0, rest.indexOf('-'));
    for (int i = 0; i < BOARDS.length; i += 2) {
      if (covers(" " + BOARDS[i + 1] + " ", board)) {
        return Integer.parseInt(BOARDS[i]);
      }
    }
    throw new BadInputException("This UNIF file's board, " + name + ", is not supported.");
  }

  private static boolean covers(String patterns, String board) {
    boolean family = board.endsWith("ROM") && (board.length() == 5 || board.length() == 6);
    return patterns.contains(" " + board + " ")
        || (family
            && patterns.contains(
                " " + board.charAt(0) + (board.length() == 5 ? "?" : "??") + "ROM "));
  }

  private int firstByte(String chunk) {
    byte[] content = chunks.get(chunk);
    return content == null || content.length == 0 ? 0 : content[0];
  }

  private byte[] joined(String kind) {
    ByteWriter all = new ByteWriter();
    for (int chip = 0; chip < CHIPS; chip++) {
      all.raw(chunks.getOrDefault(kind + "0123456789ABCDEF".charAt(chip), new byte[0]));
    }
    return all.toArray();
  }
}
