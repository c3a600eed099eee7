package twinpad.tests.player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import twinpad.bytes.BadInputException;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.StateFile;
import twinpad.timeline.Movie;
import twinpad.web.console.Console;
import twinpad.web.viewmodel.Model;

/** The console of {@link TrailGame}. A patch is two bytes, the second of which is the new game. */
final class TrailConsole implements Console {
  static final int GAMES = 4;

  private final Map<Long, Long> parents = new HashMap<>();

  TrailGame game(int number) {
    return new TrailGame(number, 0, parents);
  }

  /** The state and every one before it, latest first. */
  List<Long> pastOf(long state) {
    List<Long> past = new ArrayList<>();
    for (Long each = state; each != null; each = parents.get(each)) {
      past.add(each);
    }
    return past;
  }

  TrailGame.Trail read(byte[] state) throws BadInputException {
    return (TrailGame.Trail) StateFile.read(state, gameOf(StateFile.gameOf(state)));
  }

  TrailGame gameOf(GameId id) {
    return IntStream.range(0, GAMES)
        .mapToObj(this::game)
        .filter(game -> game.id().digest().equals(id.digest()))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public Game open(String fileName, byte[] file) {
    return game(file[0]);
  }

  @Override
  public Game openOrList(
      String fileName, byte[] file, byte[] bios, Consumer<List<String>> several) {
    return open(fileName, file);
  }

  @Override
  public Game openEntry(String fileName, byte[] archive, byte[] bios, String entry) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Upload recognise(String fileName, byte[] file) throws BadInputException {
    return Upload.of(fileName, file);
  }

  @Override
  public byte[] unwrap(String fileName, byte[] file) {
    return file;
  }

  @Override
  public String cartridge(Game game) {
    return "";
  }

  @Override
  public Game withCheatFile(Game game, byte[] file) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean isPatch(byte[] file) {
    return file.length == 2;
  }

  @Override
  public Game withPatch(Game game, String patchName, byte[] patch) {
    return ((TrailGame) game).number() == patch[1] ? ((TrailGame) game).toggled(8) : game(patch[1]);
  }

  @Override
  public byte[] fm2(Movie movie, Game game) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Model describe(Game game, boolean changeable) {
    return new Model();
  }

  @Override
  public Game withRegion(Game game, String region) {
    return ((TrailGame) game).toggled(1);
  }

  @Override
  public Game withControllers(Game game, String controllers) {
    return ((TrailGame) game).toggled(2);
  }

  @Override
  public Game withCheats(Game game, String typed) {
    return ((TrailGame) game).toggled(4);
  }

  @Override
  public Game withoutCheat(Game game, String code) {
    return withCheats(game, code);
  }

  @Override
  public int[] palette(String name, byte[] paletteFile) {
    return new int[0];
  }

  @Override
  public void checkPaletteFile(byte[] file) {
    throw new UnsupportedOperationException();
  }
}
