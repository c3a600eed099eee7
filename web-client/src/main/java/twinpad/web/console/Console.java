package twinpad.web.console;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.machine.GameOpener;
import twinpad.machine.Machine;
import twinpad.timeline.Movie;
import twinpad.web.viewmodel.Model;

/** What the player needs of a console beyond {@link Game}: its files, settings and colours. */
public interface Console extends GameOpener {
  /**
   * Null for an archive that holds several games. {@code several} is then given their names. {@code
   * bios} is empty if the player has given none.
   */
  @Nullable Game openOrList(
      String fileName, byte[] file, byte[] bios, Consumer<List<String>> several)
      throws BadInputException;

  /** One of the games that {@link #openOrList} named. */
  Game openEntry(String fileName, byte[] archive, byte[] bios, String entry)
      throws BadInputException;

  /** The BIOS that a file is or holds. Empty if none. */
  default byte[] biosIn(String fileName, byte[] file) {
    return new byte[0];
  }

  /** Whether a game was refused only for want of the BIOS. */
  default boolean lacksBios(BadInputException refusal) {
    return false;
  }

  boolean isPatch(byte[] file);

  /** Tells what a file is. */
  Upload recognise(String fileName, byte[] file) throws BadInputException;

  /** The patch or the battery save in an archive. Any other file comes back as it is. */
  byte[] unwrap(String fileName, byte[] file) throws BadInputException;

  /** The game's battery save inside another emulator's state or patch. Empty if none can be had. */
  default byte[] batteryIn(byte[] file, Game game) {
    return new byte[0];
  }

  /** The game's title in the table that its set-up comes from. Empty if that does not know it. */
  String cartridge(Game game);

  Game withPatch(Game game, String patchName, byte[] patch) throws BadInputException;

  /** Runs the job once the code for other emulators' files has been fetched, or cannot be. */
  default void whenLoaded(Runnable job) {
    job.run();
  }

  /** The movie as an FCEUX movie. It is for {@link #whenLoaded}. */
  byte[] fm2(Movie movie, Game game) throws BadInputException;

  /** What the page shows of a game and its settings. */
  Model describe(Game game, boolean changeable);

  Game withRegion(Game game, String region);

  Game withControllers(Game game, String controllers);

  /** One of the numbers that {@link #describe} offers, by its name. */
  default Game withOption(Game game, String option, int value) {
    return game;
  }

  /** One of an arcade cabinet's switches, counted from 0. */
  default Game withSwitch(Game game, int index, boolean on) {
    return game;
  }

  /** One code, or several with plus signs or commas between them, as code books print them. */
  Game withCheats(Game game, String typed) throws BadInputException;

  /** Adds those that are switched on in a list of cheats. */
  Game withCheatFile(Game game, byte[] file) throws BadInputException;

  Game withoutCheat(Game game, String code) throws BadInputException;

  /** The colours for {@link Machine#setPalette}. An unknown name gives the standard ones. */
  int[] palette(String name, byte[] paletteFile);

  void checkPaletteFile(byte[] file) throws BadInputException;
}
