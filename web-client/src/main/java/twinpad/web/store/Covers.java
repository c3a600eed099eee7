package twinpad.web.store;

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

  /** The picture is empty if the game has none. */
  public void read(Bytes game, Consumer<byte[]> done) {
    notes.read(game.hex(), found -> done.accept(found.getOrDefault(game.hex(), Notes.NOTHING)));
  }
}
