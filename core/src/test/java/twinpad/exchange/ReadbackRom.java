package twinpad.exchange;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * Puts {@code golden/states/readback.s} on a board. The other emulators' states there were made
 * with these ROMs, so nothing about them may change.
 */
final class ReadbackRom {
  static final Path FOLDER = Path.of("../golden/states");
  static final List<Integer> RESUMED_BOARDS = List.of(0, 1, 2, 3, 4, 7, 9, 10, 11, 66, 69);

  /** The VRC6 has a battery, and its states cannot be resumed. */
  static final int OTHER_BOARD = 26;

  private static final int HEADER = 16;
  private static final int PAGE = 0x1000;

  /** Sizes are in the header's units. A write is an address and a value, as six hex digits. */
  private record Layout(
      int prg,
      int chr,
      boolean battery,
      String atStart,
      String later,
      String eachNmi,
      String eachIrq) {
    Layout(int prg, int chr, String atStart) {
      this(prg, chr, false, atStart, "", "", "");
    }
  }

  private ReadbackRom() {}

  /** Writes every ROM into a folder. */
  public static void main(String[] args) throws IOException {
    for (int mapper : RESUMED_BOARDS) {
      Files.write(Path.of(args[0], mapper + ".nes"), of(mapper));
    }
    Files.write(Path.of(args[0], OTHER_BOARD + ".nes"), of(OTHER_BOARD));
  }

  /** The later writes finish what those at the start have left half done. */
  private static Layout layout(int mapper) {
    String mmc2 = "A00005 B00003 C00007 D0000B E0000D F00001";
    return switch (mapper) {
      case 0 -> new Layout(2, 1, "");
      case 1 ->
          new Layout(
              8,
              4,
              true,
              "800080 "
                  + serial("8000", 0x1E)
                  + serial("A000", 3)
                  + serial("C000", 6)
                  + serial("E000", 5)
                  + "E00000 E00001",
              "E00001 E00000 E00000",
              "",
              "");
      case 2 -> new Layout(8, 0, "FFF005");
      case 3 -> new Layout(2, 4, "FFF002");
      case 4 ->
          new Layout(
              8,
              8,
              true,
              "800000 800106 800001 80010A 800002 800111 800003 800113 800004 800117 800005 80011D"
                  + " 800006 800103 800007 800109 8000C7 A00001 A00180 C00032 E00100",
              "800105",
              "C00100",
              "E00000 E00100");
      case 7 -> new Layout(8, 0, "FFF012");
      case 9 -> new Layout(8, 16, mmc2);
      case 10 -> new Layout(8, 16, true, mmc2, "", "", "");
      case 11 -> new Layout(8, 8, "FFF052");
      case 66 -> new Layout(8, 4, "FFF021");
      case 69 ->
          new Layout(
              8,
              8,
              true,
              "800000 A00009 800001 A00003 800002 A00011 800003 A00015 800004 A00021 800005 A00002"
                  + " 800006 A00031 800007 A00007 800008 A000C0 800009 A00003 80000A A00006"
                  + " 80000B A00009 80000C A00001 80000D A00081 80000A",
              "A0000C",
              "",
              "80000D A00000 A00081 80000A");
      default -> new Layout(8, 8, true, "B003A0", "", "", "");
    };
  }

  private static String serial(String address, int value) {
    StringBuilder writes = new StringBuilder();
    for (int bit = 0; bit < 5; bit++) {
      writes.append(address).append('0').append((value >> bit) & 1).append(' ');
    }
    return writes.toString();
  }

  /** The program is in every 4 KiB, so that it survives any bank switch. */
  static byte[] of(int mapper) throws IOException {
    Layout layout = layout(mapper);
    byte[] program = Files.readAllBytes(FOLDER.resolve("readback.bin"));
    byte[] chr = new byte[layout.chr << 13];
    new Random(mapper).nextBytes(chr);
    ByteBuffer rom =
        ByteBuffer.allocate(HEADER + (layout.prg << 14) + chr.length)
            .order(ByteOrder.LITTLE_ENDIAN);
    rom.put(new byte[] {'N', 'E', 'S', 0x1A, (byte) layout.prg, (byte) layout.chr});
    rom.put((byte) ((mapper << 4) | (layout.battery ? 3 : 1))).put((byte) (mapper & 0xF0));
    for (int page = 0; page < 4 * layout.prg; page++) {
      int start = HEADER + page * PAGE;
      rom.put(start, program);
      list(rom.position(start + 0xF00), layout.atStart);
      list(rom.position(start + 0xF80), layout.later);
      list(rom.position(start + 0xFA0), layout.eachNmi);
      list(rom.position(start + 0xFB0), layout.eachIrq);
      rom.put(start + 0xFE0, (byte) page);
      // A latch is written here, where a bus conflict changes nothing.
      rom.put(start + 0xFF0, (byte) 0xFF);
      rom.position(start + 0xFFA)
          .putShort((short) 0xF000)
          .putShort((short) 0xF003)
          .putShort((short) 0xF006);
    }
    return rom.put(chr).array();
  }

  private static void list(ByteBuffer rom, String writes) {
    for (int at = 0; at < writes.length(); at += 7) {
      int write = Integer.parseInt(writes, at, at + 6, 16);
      rom.putShort((short) (write >> 8)).put((byte) write);
    }
  }
}
