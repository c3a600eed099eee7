package twinpad.exchange;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Packing;
import twinpad.bytes.Unpacker;
import twinpad.nes.rom.Patches;
import twinpad.nes.rom.RomReader;

/** Takes a patch or a battery save out of the archive that it came in. */
public final class Unwrapping {
  private static final int MAX_MEBIBYTES = 16;

  private Unwrapping() {}

  /** Any other file, and an archive that holds a game, is given back as it is. */
  public static byte[] of(String fileName, byte[] file, Unpacker unpacker)
      throws BadInputException {
    Packing packing = Packing.of(file);
    if (packing == null) {
      return file;
    }
    List<String> names = new ArrayList<>();
    byte[][] found = {file};
    unpacker.unpack(
        fileName,
        file,
        MAX_MEBIBYTES,
        (name, content) -> {
          // RetroArch compresses only saves, and a disk's save looks like its game.
          if (content != null && packing != Packing.RETROARCH && RomReader.isGame(content)) {
            names.clear();
            return false;
          }
          if (content != null && (packing == Packing.RETROARCH || Patches.recognises(content))) {
            names.add(name);
            found[0] = content;
          }
          return true;
        });
    if (names.size() > 1) {
      throw new BadInputException(
          "This "
              + packing.noun
              + " holds several patches: "
              + String.join(", ", names)
              + ". Unpack it, and open the one that you want.");
    }
    return names.isEmpty() ? file : found[0];
  }
}
