package twinpad.web.nes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.exchange.Fm2;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.ppu.Picture;
import twinpad.nes.rom.Patches;
import twinpad.nes.rom.SeveralGamesException;
import twinpad.timeline.Movie;
import twinpad.web.console.Console;
import twinpad.web.viewmodel.Model;

/** The NES, as the page's player sees it. */
public final class NesConsole implements Console {
  public static final int PIXEL_COUNT = Picture.WIDTH * Picture.HEIGHT;

  @Override
  public Game open(String fileName, byte[] file) throws BadInputException {
    return NesGame.open(fileName, file);
  }

  @Override
  public @Nullable Game openOrList(String fileName, byte[] file, Consumer<List<String>> several)
      throws BadInputException {
    try {
      return open(fileName, file);
    } catch (SeveralGamesException choice) {
      several.accept(choice.names());
      return null;
    }
  }

  @Override
  public Game openEntry(String fileName, byte[] archive, String entry) throws BadInputException {
    return NesGame.open(fileName, archive, entry);
  }

  @Override
  public boolean isPatch(byte[] file) {
    return Patches.recognises(file);
  }

  @Override
  public Game withPatch(Game game, String patchName, byte[] patch) throws BadInputException {
    return NesGame.from(game).withPatch(patchName, patch);
  }

  @Override
  public byte[] fm2(Movie movie, Game game) throws BadInputException {
    return Fm2.write(movie, NesGame.from(game));
  }

  @Override
  public Model describe(Game game, boolean changeable) {
    return GameModel.of(NesGame.from(game), changeable);
  }

  @Override
  public Game withRegion(Game game, String region) {
    return NesGame.from(game).withRegion(Region.valueOf(region));
  }

  @Override
  public Game withControllers(Game game, String controllers) {
    return NesGame.from(game).withControllers(Controllers.valueOf(controllers));
  }

  @Override
  public Game withCheats(Game game, String typed) throws BadInputException {
    List<Cheat> cheats = new ArrayList<>(NesGame.from(game).cheats());
    String codes = typed.replace(',', '+') + "+";
    for (int start = 0, end; (end = codes.indexOf('+', start)) >= 0; start = end + 1) {
      Cheat cheat = Cheat.parse(codes.substring(start, end).trim());
      if (!cheats.contains(cheat)) {
        cheats.add(cheat);
      }
    }
    return NesGame.from(game).withCheats(cheats);
  }

  @Override
  public Game withoutCheat(Game game, String code) throws BadInputException {
    List<Cheat> cheats = new ArrayList<>(NesGame.from(game).cheats());
    cheats.remove(Cheat.parse(code));
    return NesGame.from(game).withCheats(cheats);
  }

  @Override
  public int[] palette(String name, byte[] paletteFile) {
    return Palettes.named(name, paletteFile);
  }

  @Override
  public void checkPaletteFile(byte[] file) throws BadInputException {
    Palettes.check(file);
  }
}
