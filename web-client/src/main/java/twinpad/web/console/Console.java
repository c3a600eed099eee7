package twinpad.web.console;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameOpener;
import twinpad.machine.Machine;
import twinpad.timeline.Movie;
import twinpad.web.viewmodel.Model;

/** What the player needs of a console beyond {@link Game}: its files, settings and colours. */
public interface Console extends GameOpener {
  /** Null for an archive that holds several games. {@code several} is then given their names. */
  @Nullable Game openOrList(String fileName, byte[] file, Consumer<List<String>> several)
      throws BadInputException;

  /** One of the games that {@link #openOrList} named. */
  Game openEntry(String fileName, byte[] archive, String entry) throws BadInputException;

  boolean isPatch(byte[] file);

  Game withPatch(Game game, String patchName, byte[] patch) throws BadInputException;

  /** The movie as an FCEUX movie. */
  byte[] fm2(Movie movie, Game game) throws BadInputException;

  /** What the page shows of a game and its settings. */
  Model describe(Game game, boolean changeable);

  Game withRegion(Game game, String region);

  Game withControllers(Game game, String controllers);

  /** One code, or several with plus signs or commas between them, as code books print them. */
  Game withCheats(Game game, String typed) throws BadInputException;

  Game withoutCheat(Game game, String code) throws BadInputException;

  /** The colours for {@link Machine#setPalette}. An unknown name gives the standard ones. */
  int[] palette(String name, byte[] paletteFile);

  void checkPaletteFile(byte[] file) throws BadInputException;
}
