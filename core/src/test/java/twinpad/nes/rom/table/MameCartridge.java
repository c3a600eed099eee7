package twinpad.nes.rom.table;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** One {@code <software>} of MAME's list of NES cartridges. */
record MameCartridge(Element software) {
  private static final int POLYNOMIAL = 0xEDB88320;

  String title() {
    return all(software, "description").get(0).getTextContent();
  }

  /** Empty if the list does not give it. */
  String feature(String name) {
    return named("feature", name)
        .map(feature -> feature.getAttribute("value"))
        .findFirst()
        .orElse("");
  }

  /** Of a RAM. */
  int size(String area) {
    return named("dataarea", area)
        .mapToInt(found -> Integer.decode(found.getAttribute("size")))
        .sum();
  }

  /** Without the copies by which MAME fills a larger window. */
  int romSize(String area) {
    return chips(area).mapToInt(MameCartridge::sizeOf).sum();
  }

  /**
   * Whether the entry was made from a cartridge as it was sold, and not from a file with an old
   * header.
   */
  boolean isVerified() {
    return !title().contains("prototype")
        && chips("prg").noneMatch(chip -> chip.hasAttribute("status"));
  }

  /** Of PRG and CHR ROM in a row, worked out from those of the chips. */
  int crc() {
    int crc = 0;
    for (Element chip : Stream.concat(chips("prg"), chips("chr")).toList()) {
      crc = shifted(crc, sizeOf(chip)) ^ Integer.parseUnsignedInt(chip.getAttribute("crc"), 16);
    }
    return crc;
  }

  static List<Element> all(Element parent, String tag) {
    NodeList nodes = parent.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private Stream<Element> named(String tag, String name) {
    return all(software, tag).stream().filter(element -> element.getAttribute("name").equals(name));
  }

  private Stream<Element> chips(String area) {
    // The list of the Datach's cartridges calls their only ROM so.
    return Stream.concat(
            named("dataarea", area), named("dataarea", area.equals("prg") ? "rom" : ""))
        .flatMap(found -> all(found, "rom").stream())
        .filter(rom -> rom.hasAttribute("crc"));
  }

  private static int sizeOf(Element chip) {
    return Integer.decode(chip.getAttribute("size"));
  }

  /** A CRC times x to the power of eight times the bytes that follow it. Bit 31 is x to the 0. */
  private static int shifted(int crc, int bytes) {
    int result = crc;
    for (int power = 1 << 23, left = bytes; left > 0; left >>= 1, power = product(power, power)) {
      result = (left & 1) != 0 ? product(result, power) : result;
    }
    return result;
  }

  private static int product(int one, int other) {
    int product = 0;
    for (int bit = 31, term = other; bit >= 0; bit--) {
      product ^= ((one >>> bit) & 1) * term;
      term = (term >>> 1) ^ ((term & 1) * POLYNOMIAL);
    }
    return product;
  }
}
