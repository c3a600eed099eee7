package twinpad.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.packed.Packed;
import twinpad.exchange.ForeignFile;
import twinpad.exchange.ForeignFormats;
import twinpad.exchange.GameCopy;
import twinpad.exchange.Importer;
import twinpad.exchange.Rebuild;

/**
 * The decompressors and the readers of other emulators' files, in a module of their own that the
 * Worker loads when a file is opened. {@link Host.Imports} describes its answers.
 */
public final class UnpackModule {
  private static final Importer IMPORTER = new ForeignFormats(Packed::unpack);

  private UnpackModule() {}

  @JSExport
  public static byte[] unpack(
      String fileName, byte[] archive, int maxMebibytes, Host.EntryVisitor visitor) {
    return answer(
        () -> {
          IMPORTER.unpack(
              fileName,
              archive,
              maxMebibytes,
              (name, content) ->
                  visitor.take(name, content == null ? new byte[0] : content, content == null));
          return new byte[0];
        });
  }

  @JSExport
  public static byte[] unwrap(String fileName, byte[] archive) {
    return answer(() -> IMPORTER.unwrap(fileName, archive));
  }

  @JSExport
  public static byte[] batteryIn(byte[] file, byte[] game) {
    return answer(() -> IMPORTER.batteryIn(file, GameCopy.open(game)));
  }

  @JSExport
  public static byte[] fm2(byte[] movie, byte[] game) {
    return answer(() -> IMPORTER.fm2(movie, GameCopy.open(game)));
  }

  /** See {@link Rebuild#movie}. */
  @JSExport
  public static byte[] rebuilt(byte[] movie, byte[] game, String buildName, byte[] build) {
    return answer(() -> Rebuild.movie(movie, GameCopy.open(game), buildName, build));
  }

  @JSExport
  public static Host.Examined examine(String fileName, byte[] file) {
    return new Examination(fileName, file);
  }

  private interface Work {
    byte[] result() throws BadInputException;
  }

  private static byte[] answer(Work work) {
    try {
      return new ByteWriter().u8(1).raw(work.result()).toArray();
    } catch (BadInputException refusal) {
      return new ByteWriter().u8(0).raw(refusal.getMessage().getBytes(UTF_8)).toArray();
    }
  }

  private static final class Examination implements Host.Examined {
    private final byte[] summary;
    private @Nullable ForeignFile found;

    Examination(String fileName, byte[] file) {
      summary = answer(() -> summaryOf(fileName, file));
    }

    private byte[] summaryOf(String fileName, byte[] file) throws BadInputException {
      found = IMPORTER.examine(fileName, file);
      return found == null
          ? new byte[0]
          : new ByteWriter().text(found.kind().name()).u8(found.namesGame() ? 1 : 0).toArray();
    }

    @Override
    public byte[] summary() {
      return summary;
    }

    @Override
    public boolean isFor(byte[] game) {
      try {
        return found != null && found.isFor(GameCopy.open(game));
      } catch (BadInputException unplayable) {
        return false;
      }
    }

    @Override
    public byte[] convert(byte[] game) {
      return answer(() -> found == null ? new byte[0] : found.convert(GameCopy.open(game)));
    }
  }
}
