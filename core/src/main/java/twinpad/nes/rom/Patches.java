package twinpad.nes.rom;

import java.util.Arrays;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.nes.cartridge.BoardSpec;

/** Applies IPS, BPS and UPS patches, whether they were made for a dump with a header or without. */
public final class Patches {
  private static final int PRG_UNIT = 0x4000;

  private Patches() {}

  public static boolean recognises(byte[] file) {
    return Signatures.at(file, IpsPatch.SIGNATURE)
        || Signatures.at(file, CheckedPatch.UPS)
        || Signatures.at(file, CheckedPatch.BPS);
  }

  public static Rom apply(Rom rom, String patchName, byte[] file) throws BadInputException {
    if (!recognises(file)) {
      throw new BadInputException("This file is not an IPS, BPS or UPS patch.");
    }
    Patch patch =
        Signatures.at(file, IpsPatch.SIGNATURE) ? new IpsPatch(file) : new CheckedPatch(file);
    byte[] best = null;
    int leastDoubt = Integer.MAX_VALUE;
    for (byte[] dump : rom.isDisk() ? DiskImage.dumps(rom) : dumps(rom)) {
      int doubt = patch.doubtAbout(dump);
      if (doubt >= 0 && doubt < leastDoubt) {
        best = dump;
        leastDoubt = doubt;
      }
    }
    if (best == null) {
      throw new BadInputException(
          "This patch is for another game, or another version of " + rom.title() + ".");
    }
    byte[] result = patch.apply(best);
    String title = rom.title() + " + " + FileNames.title(patchName);
    Rom patched =
        rom.isDisk()
            ? DiskImage.parse(title, result, DiskImage.biosOf(rom.file()))
            : Ines.parse(
                title, Ines.recognises(result) ? result : withHeader(rom, result), rom.region());
    if (Arrays.equals(patched.content(), rom.content())
        && (rom.isDisk()
            || Arrays.equals(
                Arrays.copyOf(patched.file(), Header.SIZE),
                Arrays.copyOf(rom.file(), Header.SIZE)))) {
      throw new BadInputException(
          "This patch changes nothing in "
              + rom.title()
              + ": it is already applied, or for another game.");
    }
    return patched;
  }

  /** The ROM as its header alone describes it, which is what a patch's result is compared with. */
  public static Rom asWritten(Rom rom) throws BadInputException {
    return rom.isDisk() ? rom : Ines.parse(rom.title(), rom.file(), rom.region());
  }

  /**
   * The board that is in use, with the patched sizes, unless the patch has changed the header's.
   */
  public static BoardSpec inherit(BoardSpec before, BoardSpec after, BoardSpec inUse) {
    return resized(before, after).equals(after) ? resized(inUse, after) : after;
  }

  private static BoardSpec resized(BoardSpec board, BoardSpec sizes) {
    return new BoardSpec(
        board.mapper(),
        board.submapper(),
        board.mirroring(),
        sizes.prgRomSize(),
        sizes.chrRomSize(),
        board.prgRamSize(),
        board.chrRamSize(),
        board.battery());
  }

  /** The forms in which the patch's author may have had this game, the likeliest first. */
  private static List<byte[]> dumps(Rom rom) {
    byte[] trimmed =
        Arrays.copyOf(rom.file(), Header.SIZE + rom.trainer().length + rom.content().length);
    byte[] oldHeader = trimmed.clone();
    Arrays.fill(oldHeader, 8, Header.SIZE, (byte) 0);
    oldHeader[7] = (byte) (rom.board().mapper() & 0xF0);
    return List.of(rom.file(), trimmed, oldHeader, rom.content());
  }

  /** A patch without a header cannot say which ROM it grew. With CHR RAM it can only be PRG. */
  private static byte[] withHeader(Rom rom, byte[] content) throws BadInputException {
    byte[] header = Arrays.copyOf(rom.file(), Header.SIZE + rom.trainer().length);
    if (content.length != rom.content().length) {
      if (rom.board().chrRomSize() > 0
          || content.length % PRG_UNIT != 0
          || content.length / PRG_UNIT > 0xFF) {
        throw new BadInputException(
            "This patch changes the game's size but has no header to say how. Use its version for a .nes file.");
      }
      header[4] = (byte) (content.length / PRG_UNIT);
    }
    return new ByteWriter().raw(header).raw(content).toArray();
  }
}
