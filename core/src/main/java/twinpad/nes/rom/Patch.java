package twinpad.nes.rom;

import twinpad.bytes.BadInputException;

/** A change to a ROM file, such as a translation. */
interface Patch {
  /**
   * How well this dump suits the patch: negative if it cannot be the one that the patch was made
   * for, and otherwise the lower the better.
   */
  int doubtAbout(byte[] dump);

  byte[] apply(byte[] dump) throws BadInputException;
}
