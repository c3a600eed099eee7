package twinpad.web.browser;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Unpacker;
import twinpad.exchange.ForeignFile;
import twinpad.exchange.GameCopy;
import twinpad.exchange.Importer;
import twinpad.exchange.Upload;
import twinpad.machine.Game;

/**
 * Has the {@link UnpackModule} open archives and other emulators' files, which keeps the player
 * small.
 */
public final class HostUnpacker implements Importer {
  private final Host.Extras extras;

  public HostUnpacker(Host.Extras extras) {
    this.extras = extras;
  }

  @Override
  public void unpack(String fileName, byte[] archive, int maxMebibytes, Visitor visitor)
      throws BadInputException {
    resultOf(
        module()
            .unpack(
                fileName,
                archive,
                maxMebibytes,
                (name, content, tooLarge) -> visitor.take(name, tooLarge ? null : content)));
  }

  @Override
  public byte[] unwrap(String fileName, byte[] file) throws BadInputException {
    return Unpacker.recognises(file) ? resultOf(module().unwrap(fileName, file)) : file;
  }

  @Override
  public @Nullable ForeignFile examine(String fileName, byte[] file) throws BadInputException {
    // A plain battery save must open without the module.
    if (extras.imports() == null && Upload.isCalledASave(fileName)) {
      return null;
    }
    Host.Examined examined = module().examine(fileName, file);
    byte[] summary = resultOf(examined.summary());
    return summary.length == 0
        ? null
        : new Examined(examined, new ByteReader(summary, "The answer"));
  }

  @Override
  public byte[] batteryIn(byte[] file, Game game) throws BadInputException {
    return resultOf(module().batteryIn(file, GameCopy.of(game)));
  }

  @Override
  public byte[] fm2(byte[] movie, Game game) throws BadInputException {
    return resultOf(module().fm2(movie, GameCopy.of(game)));
  }

  @Override
  public void whenLoaded(Runnable job) {
    extras.whenLoaded(job::run);
  }

  private Host.Imports module() throws BadInputException {
    Host.Imports module = extras.imports();
    if (module == null) {
      throw new BadInputException(
          "The part of Twinpad for archives and other emulators' files could not be loaded. Go online and reload the page.");
    }
    return module;
  }

  private static byte[] resultOf(byte[] answer) throws BadInputException {
    ByteReader in = new ByteReader(answer, "The answer");
    if (in.u8() == 0) {
      throw new BadInputException(in.text(in.remaining()));
    }
    return in.raw(in.remaining());
  }

  private static final class Examined implements ForeignFile {
    private final Host.Examined file;
    private final Upload.Kind kind;
    private final boolean namesGame;

    Examined(Host.Examined file, ByteReader summary) throws BadInputException {
      this.file = file;
      kind = Upload.Kind.valueOf(summary.text());
      namesGame = summary.u8() != 0;
    }

    @Override
    public Upload.Kind kind() {
      return kind;
    }

    @Override
    public boolean namesGame() {
      return namesGame;
    }

    @Override
    public boolean isFor(Game game) {
      return file.isFor(GameCopy.of(game));
    }

    @Override
    public byte[] convert(Game game) throws BadInputException {
      return resultOf(file.convert(GameCopy.of(game)));
    }
  }
}
