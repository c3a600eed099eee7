package twinpad.web.store;

import java.util.Map;
import java.util.function.Consumer;
import twinpad.bytes.Bytes;
import twinpad.saves.Storage;

/** The last picture of each game in the library, as RGBA bytes. One that is lost is made again. */
public final class Covers {
  private final Notes notes;

  public Covers(Storage storage) {
    notes = new Notes(storage, "cover/");
  }

  public void keep(Bytes game, byte[] picture) {
    notes.write(game.hex(), picture);
  }

  public void remove(Bytes game) {
    keep(game, Notes.NOTHING);
  }

  /** The pictures by their game's digest, in hex. */
  public void read(Consumer<Map<String, byte[]>> done) {
    notes.readAll(done);
  }
}
