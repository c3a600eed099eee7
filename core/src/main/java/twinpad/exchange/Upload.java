package twinpad.exchange;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.bytes.Unpacker;
import twinpad.bytes.packed.Packed;
import twinpad.forensics.TraceWriter;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.nes.rom.DiskImage;
import twinpad.nes.rom.Ines;
import twinpad.nes.rom.RomReader;
import twinpad.saves.Archive;
import twinpad.state.Container;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** A file from the player, recognised by its content, and the game that it belongs to. */
public final class Upload {
  private static final int MAX_BATTERY_BYTES = 1 << 20;

  /** What the file is. */
  public enum Kind {
    /** Anything that is none of the others: {@link NesGame#open} opens it, or says what it is. */
    GAME,

    /** A {@code .tpstate}, or another emulator's state. */
    STATE,

    /** A {@code .tpmovie}, {@code .fm2}, {@code .bk2} or {@code .mmo}. */
    MOVIE,

    ARCHIVE,

    TRACE,
    /** A {@code .pal} file, which only its name marks. */
    PALETTE,

    /** Raw battery RAM. It has no mark of its own, so its size and name decide. */
    BATTERY,
    /** A RetroArch {@code .cht} file. */
    CHEATS
  }

  private final Kind kind;
  private final String name;
  private final byte[] file;
  private @Nullable Bytes digest;
  private @Nullable Movie movie;
  private @Nullable ForeignFile foreign;

  private Upload(String fileName, byte[] file, Importer importer) throws BadInputException {
    name = Text.lower(fileName);
    this.file = file;
    if (file.length == 0) {
      throw new BadInputException("This file is empty.");
    } else if (StateFile.recognises(file)) {
      kind = Kind.STATE;
      digest = StateFile.gameOf(file).digest();
    } else if (MovieFile.recognises(file)) {
      kind = Kind.MOVIE;
      movie = MovieFile.read(file);
      digest = movie.game().digest();
    } else if (Archive.recognises(file)) {
      kind = Kind.ARCHIVE;
    } else if (TraceWriter.recognises(file)) {
      kind = Kind.TRACE;
    } else if (Container.hasSignature(file)) {
      throw new BadInputException(
          "This Twinpad file is not a save, a movie, a trace or an archive.");
    } else if (name.endsWith(".pal") && !Ines.recognises(file)) {
      kind = Kind.PALETTE;
    } else if (isCalledASave(name) && DiskImage.recognises(file)) {
      // A disk's save is the whole disk, so only its name tells it from the game.
      kind = Kind.BATTERY;
    } else if (RomReader.isGame(file)) {
      kind = Kind.GAME;
    } else {
      foreign = importer.examine(fileName, file);
      kind = foreign != null ? foreign.kind() : isBattery(name, file) ? Kind.BATTERY : Kind.GAME;
    }
  }

  /** Refuses a state or a movie that is damaged or cannot be played. */
  public static Upload of(String fileName, byte[] file) throws BadInputException {
    return of(fileName, file, new ForeignFormats(Packed::unpack));
  }

  public static Upload of(String fileName, byte[] file, Importer importer)
      throws BadInputException {
    return new Upload(fileName, file, importer);
  }

  public Kind kind() {
    return kind;
  }

  /** The digest of the file's game, which only Twinpad's own states and movies hold. */
  public @Nullable Bytes digest() {
    return digest;
  }

  /** Whether the content tells the file's game. If not, only the file's name can. */
  public boolean namesGame() {
    return foreign != null ? foreign.namesGame() : kind != Kind.BATTERY;
  }

  /** Whether the file names this game, by a checksum or else by being called after it. */
  public boolean isFor(NesGame game) {
    return isFor((Game) game);
  }

  /** The same for code that knows no console. */
  public boolean isFor(Game game) {
    if (!namesGame() && !isCalledAfter(game.title())) {
      return false;
    }
    if (foreign != null) {
      return foreign.isFor(game);
    }
    return kind == Kind.BATTERY ? game.hasBattery() : game.id().digest().equals(digest);
  }

  /**
   * Whether the file has this name, but for its extension and a number: that of a browser's second
   * copy, or of an emulator's slot.
   */
  public boolean isCalledAfter(String title) {
    String start = Text.lower(title);
    return name.startsWith(start + ".")
        || isNumbered(start + " (", ").")
        || (kind == Kind.STATE && isNumbered(start + "_", "."));
  }

  private boolean isNumbered(String before, String after) {
    int end = before.length();
    while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
      end++;
    }
    return name.startsWith(before) && end > before.length() && name.startsWith(after, end);
  }

  /**
   * Whether it has the extension of a battery save. Any other is taken for one only by its size.
   */
  public boolean isCalledASave() {
    return isCalledASave(name);
  }

  /** Whether a name has the extension of a battery save. */
  public static boolean isCalledASave(String fileName) {
    String name = Text.lower(fileName);
    return name.endsWith(".sav") || name.endsWith(".srm");
  }

  /** A new machine in the file's state. A refusal says why it is none, or not this game's. */
  public Machine state(Game game) throws BadInputException {
    return StateFile.read(
        foreign != null && kind == Kind.STATE ? foreign.convert(game) : file, game);
  }

  /** The movie in the file. An import has no hashes, so it plays unverified. */
  public Movie movie(NesGame game) throws BadInputException {
    return movie((Game) game);
  }

  /** The same for code that knows no console. */
  public Movie movie(Game game) throws BadInputException {
    if (movie != null) {
      return movie;
    }
    if (foreign == null || kind != Kind.MOVIE) {
      throw new BadInputException("This file is not a .tpmovie, .fm2, .bk2 or .mmo movie.");
    }
    return MovieFile.read(foreign.convert(game));
  }

  private static boolean isBattery(String name, byte[] file) {
    boolean called = isCalledASave(name);
    boolean sized =
        Integer.bitCount(file.length) == 1 && file.length >= 128 && !name.endsWith(".nes");
    return (called || sized) && file.length <= MAX_BATTERY_BYTES && !Unpacker.recognises(file);
  }
}
