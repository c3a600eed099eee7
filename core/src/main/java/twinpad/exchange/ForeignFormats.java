package twinpad.exchange;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;
import twinpad.exchange.states.StateFormats;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.rom.RomReader;
import twinpad.timeline.MovieFile;

/** The {@link Importer} that knows every format. */
public final class ForeignFormats implements Importer {
  private static final int MAX_MEBIBYTES = 64;

  private final Unpacker unpacker;

  public ForeignFormats(Unpacker unpacker) {
    this.unpacker = unpacker;
  }

  @Override
  public void unpack(String fileName, byte[] archive, int maxMebibytes, Visitor visitor)
      throws BadInputException {
    unpacker.unpack(fileName, archive, maxMebibytes, visitor);
  }

  @Override
  public byte[] unwrap(String fileName, byte[] file) throws BadInputException {
    return Unwrapping.of(fileName, file, unpacker);
  }

  @Override
  public byte[] batteryIn(byte[] file, Game game) throws BadInputException {
    if (FlashSave.recognises(file)) {
      return FlashSave.read(file, NesGame.from(game));
    }
    return examine(file, true) instanceof StateImport found
        ? found.state().battery(NesGame.from(game))
        : new byte[0];
  }

  @Override
  public byte[] fm2(byte[] movie, Game game) throws BadInputException {
    return Fm2.write(MovieFile.read(movie), NesGame.from(game));
  }

  @Override
  public @Nullable ForeignFile examine(String fileName, byte[] file) throws BadInputException {
    return examine(file, true);
  }

  private @Nullable ForeignFile examine(byte[] file, boolean mayBeWrapped)
      throws BadInputException {
    if (Unpacker.recognises(file)) {
      return examineArchive(file, mayBeWrapped);
    }
    if (CheatFile.recognises(file)) {
      return new CheatFile(file);
    }
    if (StateFormats.recognises(file)) {
      return new StateImport(StateFormats.read(file));
    }
    if (!Fm2Reader.recognises(file)) {
      return null;
    }
    if (file.length > MAX_MEBIBYTES << 20) {
      throw tooLarge();
    }
    return new Fm2Reader(file);
  }

  private @Nullable ForeignFile examineArchive(byte[] file, boolean mayBeWrapped)
      throws BadInputException {
    Search search = new Search();
    unpacker.unpack("", file, MAX_MEBIBYTES, search);
    if (search.tooLarge) {
      throw tooLarge();
    }
    if (Bk2.recognises(search.parts)) {
      return new Bk2(search.parts);
    }
    if (Mmo.recognises(search.parts)) {
      return new Mmo(search.parts);
    }
    if (search.states > 1) {
      throw new BadInputException(
          "This archive holds several save states. Unpack it, and open the one that you want.");
    }
    return search.wrapped == null || !mayBeWrapped ? null : examine(search.wrapped, false);
  }

  private static BadInputException tooLarge() {
    return new BadInputException("This movie is larger than " + MAX_MEBIBYTES + " MiB.");
  }

  /**
   * A movie or a state may come in an archive of its own. One that also holds a game is that game.
   */
  private static final class Search implements Unpacker.Visitor {
    final Map<String, byte[]> parts = new HashMap<>();
    byte @Nullable [] wrapped;
    int states;
    boolean tooLarge;

    @Override
    public boolean take(String entry, byte @Nullable [] content) {
      boolean isPart = Bk2.isPart(entry) || Mmo.isPart(entry);
      if (content == null) {
        tooLarge |= isPart || entry.endsWith(".fm2");
      } else if (RomReader.isGame(content)) {
        wrapped = null;
        states = 0;
        return false;
      } else if (isPart) {
        parts.put(entry, content);
      } else if (StateFormats.recognises(content)) {
        states++;
        wrapped = wrapped == null ? content : wrapped;
      } else if (wrapped == null
          && (Fm2Reader.recognises(content) || entry.endsWith(".bk2") || entry.endsWith(".mmo"))) {
        wrapped = content;
      }
      return true;
    }
  }
}
