package twinpad.nes.rom;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.controllers.Controllers;

/** The sixteen bytes that open an iNES or NES 2.0 file, as they are written. */
final class Header {
  static final int SIZE = 16;

  /** "NES" and $1A, as a little-endian word. */
  static final int SIGNATURE = 0x1A53454E;

  /** A byte, and a bit of it. */
  static final int FLAGS = 6;

  static final int BATTERY = 0x02;

  /** The first of NES 2.0's Vs. hardware types that have two consoles. */
  static final int DUAL_SYSTEM = 5;

  private static final int KIB = 1024;
  private static final int MAX_RAM_SIZE = 1024 * KIB;

  final boolean version2;

  /** Early tools wrote their name over the last bytes, which are then read as zero. */
  final boolean signed;

  private final int[] bytes = new int[SIZE];

  Header(byte[] file) {
    Arrays.setAll(bytes, i -> file[i] & 0xFF);
    version2 = (bytes[7] & 0x0C) == 0x08;
    signed = !version2 && ((bytes[7] & 0x0C) | bytes[12] | bytes[13] | bytes[14] | bytes[15]) != 0;
    if (signed) {
      // Text that starts in byte 7 has no zeros after it.
      boolean reachesMapper = (bytes[7] & 0x0C) != 0 || bytes[8] != 0 || bytes[9] != 0;
      Arrays.fill(bytes, reachesMapper ? 7 : 8, SIZE, 0);
    }
  }

  int mapper() {
    return (bytes[6] >> 4) | (bytes[7] & 0xF0) | (version2 ? (bytes[8] & 15) << 8 : 0);
  }

  int submapper() {
    return version2 ? bytes[8] >> 4 : 0;
  }

  boolean vertical() {
    return (bytes[6] & 0x01) != 0;
  }

  boolean battery() {
    return (bytes[FLAGS] & BATTERY) != 0;
  }

  int trainerSize() {
    return (bytes[6] & 0x04) != 0 ? 512 : 0;
  }

  /** Four screens, except on the few boards that give the bit a meaning of their own. */
  boolean alternativeNametables() {
    return (bytes[6] & 0x08) != 0;
  }

  int prgRomSize() throws BadInputException {
    return romSize(bytes[4], version2 ? bytes[9] & 15 : 0, 16 * KIB);
  }

  int chrRomSize() throws BadInputException {
    return romSize(bytes[5], version2 ? bytes[9] >> 4 : 0, 8 * KIB);
  }

  /** An old header seldom gives a size, and means 8 KiB then. */
  int prgRamSize() {
    return version2
        ? ramSize(bytes[10])
        : 8 * KIB * (bytes[8] == 2 || bytes[8] == 4 ? bytes[8] : 1);
  }

  int chrRamSize() {
    return version2 ? ramSize(bytes[11]) : 0;
  }

  /** Null where the header leaves it open. */
  @Nullable Region region() {
    if (!version2) {
      return (bytes[9] & 1) != 0 ? Region.PAL : null;
    }
    return switch (bytes[12] & 3) {
      case 0 -> Region.NTSC;
      case 1 -> Region.PAL;
      case 3 -> Region.DENDY;
      default -> null;
    };
  }

  Controllers controllers() {
    return switch (version2 ? bytes[15] & 0x3F : 0) {
      case 2 -> Controllers.FOUR_SCORE;
      case 3 -> Controllers.FAMICOM_FOUR;
      // $2A is a multicart, whose menu may lead to a game for the Zapper.
      case 7, 8, 9, 0x2A -> Controllers.ZAPPER;
      case 0x0B -> Controllers.POWER_PAD_A;
      case 0x0C -> Controllers.POWER_PAD_B;
      case 0x0D -> Controllers.FAMILY_TRAINER_A;
      case 0x0E -> Controllers.FAMILY_TRAINER_B;
      case 0x0F -> Controllers.ARKANOID;
      case 0x10, 0x11 -> Controllers.FAMICOM_ARKANOID;
      case 0x17 -> Controllers.TABLET;
      default -> mapper() == 96 ? Controllers.TABLET : Controllers.PADS;
    };
  }

  /** An old header can also tell by one of the two mappers that only the Vs. System has. */
  boolean arcade() {
    return (bytes[7] & 3) == 1 || (!version2 && (mapper() == 99 || mapper() == 151));
  }

  SettingValues settings() {
    if (!arcade()) {
      return SettingValues.NONE;
    }
    // The sockets of one console hold at most 40 KiB.
    int guessed = mapper() == 99 && bytes[4] > 3 ? DUAL_SYSTEM : 0;
    return SettingValues.NONE
        .with(Setting.VS_PPU, 1 + (version2 ? bytes[13] & 15 : 0))
        .with(Setting.VS_HARDWARE, version2 ? bytes[13] >> 4 : guessed)
        .with(Setting.SWAPPED_PADS, version2 && (bytes[15] & 0x3F) == 5 ? 1 : 0);
  }

  private static int romSize(int low, int high, int unit) throws BadInputException {
    long size =
        high == 15
            ? (1L << Math.min(low >> 2, 40)) * (2 * (low & 3) + 1)
            : (long) ((high << 8) | low) * unit;
    if (size > RomFiles.MAX_SIZE || size % (2 * KIB) != 0) {
      throw new BadInputException("This ROM's header is damaged: it gives an impossible size.");
    }
    return (int) size;
  }

  /** The volatile and the battery-backed size together. */
  private static int ramSize(int shifts) {
    int volatileSize = (shifts & 15) == 0 ? 0 : 64 << (shifts & 15);
    int keptSize = shifts >> 4 == 0 ? 0 : 64 << (shifts >> 4);
    return Math.min(volatileSize + keptSize, MAX_RAM_SIZE);
  }
}
