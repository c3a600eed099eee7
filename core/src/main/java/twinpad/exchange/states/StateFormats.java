package twinpad.exchange.states;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.nes.rom.Signatures;

/** Tells other emulators' save states apart by their first bytes. */
public final class StateFormats {
  private static final String RETROARCH = "RASTATE";
  private static final String FCEU = "FCS";
  private static final String NESTOPIA = "NST\u001A";
  private static final String MESEN = "MSS";
  private static final String OLD_MESEN = "MST";

  private StateFormats() {}

  public static boolean recognises(byte[] file) {
    for (String signature : new String[] {RETROARCH, FCEU, NESTOPIA, MESEN, OLD_MESEN}) {
      if (Signatures.at(file, signature)) {
        return true;
      }
    }
    return false;
  }

  public static ForeignState read(byte[] file) throws BadInputException {
    byte[] state = Signatures.at(file, RETROARCH) ? coreState(file) : file;
    if (Signatures.at(state, FCEU)) {
      return new FceuState(state);
    } else if (Signatures.at(state, NESTOPIA)) {
      return new NestopiaState(state);
    } else if (Signatures.at(state, MESEN)) {
      return new MesenState(state);
    }
    throw new BadInputException(
        "This save state is from "
            + (Signatures.at(state, OLD_MESEN)
                ? "the first Mesen"
                : "a core other than FCEUmm and Nestopia")
            + ", and Twinpad cannot read it. Bring the game's battery save (.sav or .srm) instead.");
  }

  /** After a version come blocks: a name, a length, and content that is padded to eight bytes. */
  private static byte[] coreState(byte[] file) throws BadInputException {
    ByteReader in = Parts.reader(file).skip(RETROARCH.length() + 1);
    while (!in.text(4).equals("MEM ")) {
      int length = in.i32();
      in.skip(length).skip(-length & 7);
    }
    return in.raw(in.i32());
  }
}
