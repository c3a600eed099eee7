package twinpad.nes.rom.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import twinpad.bytes.ByteWriter;

/**
 * Prints the cartridge table. Its argument is MAME's {@code hash/nes.xml}, with the Datach's list
 * beside it.
 */
public final class TableMaker {
  private static final int KIB = 1024;
  private static final int NTSC = 0;
  private static final int PAL = 1;
  private static final int ANY_REGION = 2;
  private static final int REGION_BYTE = 8;
  private static final Map<String, Integer> DEVICES =
      Map.of(
          "four-score",
          2,
          "famicom-four",
          3,
          "zapper",
          8,
          "power-pad-a",
          11,
          "power-pad-b",
          12,
          "family-trainer-a",
          13,
          "family-trainer-b",
          14,
          "arkanoid",
          15,
          "famicom-arkanoid",
          16);

  private TableMaker() {}

  public static void main(String[] arguments) throws Exception {
    System.out.write(make(Path.of(arguments[0])).getBytes(UTF_8));
    System.out.flush();
  }

  static String make(Path list) throws Exception {
    DocumentBuilderFactory xml = DocumentBuilderFactory.newInstance();
    xml.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    List<Element> cartridges = new ArrayList<>();
    for (Path file : List.of(list, list.resolveSibling("nes_datach.xml"))) {
      cartridges.addAll(
          MameCartridge.all(
              xml.newDocumentBuilder().parse(file.toFile()).getDocumentElement(), "software"));
    }
    Map<String, String[]> needs = ownList("needs.tsv");
    Map<String, String[]> controllers = ownList("controllers.tsv");
    Map<String, byte[]> headers = new TreeMap<>();
    Map<String, String> titles = new HashMap<>();
    for (Element software : cartridges) {
      MameCartridge cartridge = new MameCartridge(software);
      String crc = "%08x".formatted(cartridge.crc());
      byte[] header =
          header(cartridge, controllers.containsKey(crc) ? controllers.get(crc)[1] : null);
      if (header != null) {
        byte[] first = headers.computeIfAbsent(crc, unused -> header);
        // One dump that was sold in several regions leaves the choice to the file's name.
        first[REGION_BYTE] =
            first[REGION_BYTE] == header[REGION_BYTE] ? first[REGION_BYTE] : ANY_REGION;
        titles.putIfAbsent(crc, cartridge.title());
      }
    }
    ownList("arcade.tsv")
        .forEach(
            (crc, line) -> {
              headers.putIfAbsent(crc, arcadeHeader(line));
              titles.putIfAbsent(crc, line[1]);
            });
    StringBuilder table =
        new StringBuilder(
            "# Made by TableMaker from MAME's hash/nes.xml (CC0). See docs/boards.md.\n");
    headers.forEach(
        (crc, header) ->
            table
                .append(String.join("\t", crc, HexFormat.of().formatHex(header), titles.get(crc)))
                .append(needs.containsKey(crc) ? "\t" + needs.get(crc)[1] : "")
                .append('\n'));
    return table.toString();
  }

  /**
   * Bytes 4 to 15 of the NES 2.0 header; null if Twinpad lacks the board, or they cannot hold it.
   */
  private static byte[] header(MameCartridge cartridge, String addedControllers) {
    String board = MameBoards.of(cartridge);
    int prg = cartridge.romSize("prg");
    int chr = cartridge.romSize("chr");
    if (board == null
        || prg == 0
        || prg % (16 * KIB) != 0
        || chr % (8 * KIB) != 0
        || prg >> 22 != 0
        || chr >> 21 != 0) {
      return null;
    }
    int mapper = Integer.parseInt(board.split("\\.", -1)[0]);
    int submapper = Integer.parseInt((board + ".0").split("\\.", -1)[1]);
    // The small memories inside mapper chips are the board's own business.
    int kept = cartridge.size("bwram");
    int work =
        cartridge.isVerified() || kept > 0
            ? cartridge.size("wram")
            : Math.max(8 * KIB, cartridge.size("wram"));
    boolean battery =
        kept + cartridge.size("mapper_bram") > 0
            || cartridge.feature("slot").matches(".*_ep.*|racermate");
    String mirroring = cartridge.feature("mirroring");
    int flags =
        (mirroring.equals("vertical") ? 1 : 0)
            | (battery ? 2 : 0)
            | (mirroring.equals("4screen") && mapper != 77 ? 8 : 0);
    int region = region(cartridge.title());
    String controllers = addedControllers != null ? addedControllers : controllers(cartridge);
    return new ByteWriter()
        .u8(prg / (16 * KIB))
        .u8(chr / (8 * KIB))
        .u8((mapper << 4) | flags)
        .u8((mapper & 0xF0) | 8)
        .u8((submapper << 4) | (mapper >> 8))
        .u8(0)
        .u8((shift(kept) << 4) | shift(work))
        .u8(
            chr == 0
                ? shift(cartridge.size("vram") + (mapper == 168 ? cartridge.size("vram2") : 0))
                : 0)
        .u8(region)
        .u8(0)
        .u8(0)
        .u8(DEVICES.getOrDefault(controllers, 1))
        .toArray();
  }

  /** NES 2.0 gives a RAM's size as 64 bytes, shifted left. */
  private static int shift(int size) {
    return size == 0 ? 0 : 32 - Integer.numberOfLeadingZeros((size - 1) / 64);
  }

  private static int region(String title) {
    boolean ntsc = title.matches(".*\\(.*\\b(Japan|Jpn|USA|Canada|Brazil)\\b.*");
    boolean pal =
        title.matches(
            ".*\\(.*\\b(Europe|Aus|Australia|France|Germany|Italy|Spain|Sweden|Scandinavia|Netherlands|UK)\\b.*");
    return ntsc == pal ? ANY_REGION : pal ? PAL : NTSC;
  }

  private static String controllers(MameCartridge cartridge) {
    String peripheral = cartridge.feature("peripheral");
    if (peripheral.equals("4p_adapter")) {
      return cartridge.title().contains("(Japan") ? "famicom-four" : "four-score";
    }
    return switch (peripheral) {
      case "vaus" -> cartridge.title().contains("(Japan") ? "famicom-arkanoid" : "arkanoid";
      case "powerpad", "fffitness" -> "power-pad-b";
      case "ftrainer" -> "family-trainer-b";
      case "taptapmat" -> "family-trainer-a";
      default -> peripheral.contains("zapper") ? "zapper" : "pads";
    };
  }

  /** Bytes 4 to 15 of the header for a line of {@code arcade.tsv}. */
  private static byte[] arcadeHeader(String[] line) {
    int[] numbers = Stream.of(line).skip(2).limit(7).mapToInt(Integer::parseInt).toArray();
    int mapper = numbers[0];
    int prg = numbers[1] * KIB;
    boolean battery = numbers[3] != 0;
    // Any other size is written as a power of two times an odd number.
    boolean whole = prg % (16 * KIB) == 0;
    int power = Integer.numberOfTrailingZeros(prg);
    return new ByteWriter()
        .u8(whole ? prg / (16 * KIB) : (power << 2) | (prg >> (power + 1)))
        .u8(numbers[2] / 8)
        .u8((mapper << 4) | 8 | (battery ? 2 : 0))
        .u8((mapper & 0xF0) | 9)
        .u8(0)
        .u8(whole ? 0 : 15)
        .u8(shift(2 * KIB) << (battery ? 4 : 0))
        .u8(numbers[2] == 0 ? shift(8 * KIB) : 0)
        .u8(NTSC)
        .u8((numbers[5] << 4) | numbers[4])
        .u8(0)
        .u8(numbers[6])
        .toArray();
  }

  /** The lines of one of our own lists, by their CRC-32. */
  private static Map<String, String[]> ownList(String name) throws IOException {
    try (InputStream in = TableMaker.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split("\t", -1))
          .collect(Collectors.toMap(fields -> fields[0], fields -> fields));
    }
  }
}
