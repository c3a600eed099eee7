package twinpad.web.browser;

import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;

/** Has the {@link UnpackModule} open archives, which keeps the decompressors out of the player. */
public final class HostUnpacker implements Unpacker {
  private final Host.Extras extras;

  public HostUnpacker(Host.Extras extras) {
    this.extras = extras;
  }

  @Override
  public void unpack(String fileName, byte[] archive, int maxMebibytes, Visitor visitor)
      throws BadInputException {
    String refusal =
        extras.unpack(
            fileName,
            archive,
            maxMebibytes,
            (name, content, tooLarge) -> visitor.take(name, tooLarge ? null : content));
    if (!refusal.isEmpty()) {
      throw new BadInputException(refusal);
    }
  }
}
