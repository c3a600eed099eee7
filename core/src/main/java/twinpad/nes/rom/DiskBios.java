package twinpad.nes.rom;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;

/** The Disk System's 8 KiB of ROM, which the user supplies. Any maker's is taken. */
public final class DiskBios {
  static final int SIZE = 0x2000;

  private static final int VECTORS = 6;
  private static final int MAX_WRAPPED_PRG = 4 * SIZE;

  private DiskBios() {}

  /** Whether this is a BIOS, bare or as the end of an iNES file's PRG ROM. */
  public static boolean recognises(byte[] file) {
    return find(file) != null;
  }

  /** The 8 KiB of a BIOS file, or of the first one in an archive. */
  public static byte[] read(String fileName, byte[] file, Unpacker unpacker)
      throws BadInputException {
    byte[][] found = {find(file)};
    if (Unpacker.recognises(file)) {
      unpacker.unpack(
          fileName,
          file,
          1,
          (name, content) -> {
            found[0] = content == null ? null : find(content);
            return found[0] == null;
          });
    }
    if (found[0] == null) {
      throw new BadInputException(
          "This file is not the Disk System's BIOS, which has 8 KiB and is usually called disksys.rom.");
    }
    return found[0];
  }

  static byte @Nullable [] find(byte[] file) {
    int end = file.length == SIZE ? SIZE : wrappedEnd(file);
    if (end < SIZE || end > file.length) {
      return null;
    }
    byte[] bios = Arrays.copyOfRange(file, end - SIZE, end);
    for (int high = SIZE - VECTORS + 1; high < SIZE; high += 2) {
      if ((bios[high] & 0xE0) != 0xE0) {
        return null;
      }
    }
    // Every BIOS controls the drive with STA $4025, and starts the game with JMP ($DFFC).
    return holds(bios, 0x8D_25_40) && holds(bios, 0x6C_FC_DF) ? bios : null;
  }

  /** Where the PRG ROM ends, in an iNES file with no mapper or with the Disk System's number. */
  private static int wrappedEnd(byte[] file) {
    if (file.length < Header.SIZE || !Ines.recognises(file)) {
      return 0;
    }
    Header header = new Header(file);
    int prg = (file[4] & 0xFF) * 2 * SIZE;
    boolean plain = header.mapper() == 0 || header.mapper() == DiskImage.MAPPER;
    return plain && prg <= MAX_WRAPPED_PRG ? Header.SIZE + header.trainerSize() + prg : 0;
  }

  private static boolean holds(byte[] code, int instruction) {
    int window = 0;
    for (int at = 0; at < code.length && window != instruction; at++) {
      window = ((window & 0xFFFF) << 8) | (code[at] & 0xFF);
    }
    return window == instruction;
  }
}
