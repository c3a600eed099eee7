package twinpad.nes.controllers;

import java.util.function.IntSupplier;
import twinpad.bytes.BadInputException;

/**
 * Plays an {@code .r08} file, as the devices do that feed a real console: two bytes for each rising
 * edge of the strobe, pad 1 and pad 2, with A in bit 7. Past the end nothing is held.
 */
public final class ReplayDevice implements IntSupplier {
  private final byte[] latches;
  private int position;

  public ReplayDevice(byte[] file) throws BadInputException {
    if (file.length % 2 != 0) {
      throw new BadInputException("This .r08 replay is cut off: it must have two bytes a latch.");
    }
    latches = file.clone();
  }

  public boolean finished() {
    return position == latches.length;
  }

  @Override
  public int getAsInt() {
    if (finished()) {
      return 0;
    }
    int both = (latches[position] << 24) | ((latches[position + 1] & 0xFF) << 16);
    position += 2;
    return Integer.reverse(both);
  }
}
