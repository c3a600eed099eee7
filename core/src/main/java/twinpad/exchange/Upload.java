package twinpad.exchange;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.bytes.Unpacker;
import twinpad.bytes.packed.Packed;
import twinpad.forensics.TraceWriter;
import twinpad.machine.Game;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.nes.rom.Ines;
import twinpad.nes.rom.RomReader;
import twinpad.nes.rom.Signatures;
import twinpad.saves.Archive;
import twinpad.state.Container;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** A file from the player, recognised by its content, and the game that it belongs to. */
public final class Upload {
  private static final int MAX_MOVIE_MEBIBYTES = 64;
  private static final int MAX_BATTERY_BYTES = 1 << 20;

  /** What the file is. */
  public enum Kind {
    /** Anything that is none of the others: {@link NesGame#open} opens it, or says what it is. */
    GAME,

    STATE,

    /** A {@code .tpmovie}, {@code .fm2} or {@code .bk2}. */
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
  private @Nullable Bytes digest;
  private @Nullable Movie movie;
  private @Nullable ForeignMovie foreign;

  private Upload(String fileName, byte[] file, Unpacker unpacker) throws BadInputException {
    name = Text.lower(fileName);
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
    } else if (CheatFile.recognises(file)) {
      kind = Kind.CHEATS;
    } else if (Signatures.at(file, "FCS")
        || Signatures.at(file, "MSS")
        || Signatures.at(file, "NST\u001A")) {
      throw new BadInputException(
          "This is another emulator's save state. Bring the game's battery save (.sav) instead.");
    } else {
      foreign = foreignMovie(file, unpacker, true);
      kind = foreign != null ? Kind.MOVIE : isBattery(name, file) ? Kind.BATTERY : Kind.GAME;
    }
  }

  /** Refuses a state or a movie that is damaged or cannot be played. */
  public static Upload of(String fileName, byte[] file) throws BadInputException {
    return of(fileName, file, Packed::unpack);
  }

  public static Upload of(String fileName, byte[] file, Unpacker unpacker)
      throws BadInputException {
    return new Upload(fileName, file, unpacker);
  }

  public Kind kind() {
    return kind;
  }

  /** The digest of the file's game, which only Twinpad's own states and movies hold. */
  public @Nullable Bytes digest() {
    return digest;
  }

  /** Whether the file names this game. A battery save does so only by being called after it. */
  public boolean isFor(NesGame game) {
    return isFor((Game) game);
  }

  /** The same for code that knows no console. */
  public boolean isFor(Game game) {
    if (kind == Kind.BATTERY) {
      return game.hasBattery() && isCalledAfter(game.title());
    }
    return foreign != null ? foreign.isFor(NesGame.from(game)) : game.id().digest().equals(digest);
  }

  /**
   * Whether the file has this name, but for its extension and what a browser adds to a second copy.
   */
  public boolean isCalledAfter(String title) {
    String start = Text.lower(title);
    int end = name.startsWith(start + " (") ? name.indexOf(')', start.length()) : -1;
    boolean numbered = end > start.length() + 2;
    for (int i = start.length() + 2; i < end; i++) {
      numbered &= name.charAt(i) >= '0' && name.charAt(i) <= '9';
    }
    return name.startsWith(start) && name.startsWith(".", numbered ? end + 1 : start.length());
  }

  /**
   * Whether it has the extension of a battery save. Any other is taken for one only by its size.
   */
  public boolean isCalledASave() {
    return isCalledASave(name);
  }

  /** The same as {@link #movie(NesGame)}, for code that knows no console. */
  public Movie movie(Game game) throws BadInputException {
    return movie != null ? movie : movie(NesGame.from(game));
  }

  /** The movie in the file. An import has no hashes, so it plays unverified. */
  public Movie movie(NesGame game) throws BadInputException {
    if (movie != null) {
      return movie;
    }
    if (foreign == null) {
      throw new BadInputException("This file is not a .tpmovie, .fm2 or .bk2 movie.");
    }
    if (!foreign.isFor(game)) {
      String called = foreign.gameName().isEmpty() ? "" : " (" + foreign.gameName() + ")";
      throw new BadInputException(
          "This movie is for another game"
              + called
              + ", or another version of "
              + game.title()
              + ".");
    }
    return foreign.convert(game.withCheats(List.of()).withLatestRevision());
  }

  private static @Nullable ForeignMovie foreignMovie(
      byte[] file, Unpacker unpacker, boolean mayBeWrapped) throws BadInputException {
    if (Unpacker.recognises(file)) {
      MovieSearch search = new MovieSearch();
      unpacker.unpack("", file, MAX_MOVIE_MEBIBYTES, search);
      if (search.tooLarge) {
        throw tooLarge();
      }
      if (Bk2.recognises(search.parts)) {
        return new Bk2(search.parts);
      }
      return search.wrapped == null || !mayBeWrapped
          ? null
          : foreignMovie(search.wrapped, unpacker, false);
    }
    if (!Fm2Reader.recognises(file)) {
      return null;
    }
    if (file.length > MAX_MOVIE_MEBIBYTES << 20) {
      throw tooLarge();
    }
    return new Fm2Reader(file);
  }

  private static BadInputException tooLarge() {
    return new BadInputException("This movie is larger than " + MAX_MOVIE_MEBIBYTES + " MiB.");
  }

  /** Movies are published in an archive of their own. One that also holds a game is that game. */
  private static final class MovieSearch implements Unpacker.Visitor {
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

  private static boolean isCalledASave(String name) {
    return name.endsWith(".sav") || name.endsWith(".srm");
  }

  private static boolean isBattery(String name, byte[] file) {
    boolean called = isCalledASave(name);
    boolean sized =
        Integer.bitCount(file.length) == 1 && file.length >= 128 && !name.endsWith(".nes");
    return (called || sized)
        && file.length <= MAX_BATTERY_BYTES
        && !RomReader.isGame(file)
        && !Unpacker.recognises(file);
  }
}
