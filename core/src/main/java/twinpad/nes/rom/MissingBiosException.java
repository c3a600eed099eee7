package twinpad.nes.rom;

import twinpad.bytes.BadInputException;

/** A disk was opened without the Disk System's BIOS. {@link RomReader#withBios} supplies it. */
public final class MissingBiosException extends BadInputException {
  private static final long serialVersionUID = 1;

  MissingBiosException() {
    super(
        "This is a Famicom Disk System game. It needs the Disk System's BIOS, a file of 8 KiB"
            + " that is usually called disksys.rom, which Twinpad cannot include.");
  }
}
