package twinpad.exchange;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.rom.RomReader;
import twinpad.nes.rom.Signatures;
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
    if (Signatures.at(file, "FCS")
        || Signatures.at(file, "MSS")
        || Signatures.at(file, "NST\u001A")) {
      throw new BadInputException(
          "This is another emulator's save state. Bring the game's battery save (.sav) instead.");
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
    return search.wrapped == null || !mayBeWrapped ? null : examine(search.wrapped, false);
  }

  private static BadInputException tooLarge() {
    return new BadInputException("This movie is larger than " + MAX_MEBIBYTES + " MiB.");
  }

  /** Movies are published in an archive of their own. One that also holds a game is that game. */
  private static final class Search implements Unpacker.Visitor {
    final Map<String, byte[]> parts = new HashMap<>();
    byte @Nullable [] wrapped;
    boolean tooLarge;

    @Override
    public boolean take(String entry, byte @Nullable [] content) {
      if (content == null) {
        tooLarge |= Bk2.isPart(entry) || entry.endsWith(".fm2");
      } else if (RomReader.isGame(content)) {
        wrapped = null;
        return false;
      } else if (Bk2.isPart(entry)) {
        parts.put(entry, content);
      } else if (wrapped == null && (Fm2Reader.recognises(content) || entry.endsWith(".bk2"))) {
        wrapped = content;
      }
      return true;
    }
  }
}
