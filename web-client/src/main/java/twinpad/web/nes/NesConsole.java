package twinpad.web.nes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;
import twinpad.exchange.ForeignFile;
import twinpad.exchange.ForeignFormats;
import twinpad.exchange.Importer;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.ppu.Picture;
import twinpad.nes.rom.CartridgeTable;
import twinpad.nes.rom.DiskBios;
import twinpad.nes.rom.MissingBiosException;
import twinpad.nes.rom.Patches;
import twinpad.nes.rom.RomReader;
import twinpad.nes.rom.SeveralGamesException;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.web.console.Console;
import twinpad.web.viewmodel.Model;

/** The NES, as the page's player sees it. */
public final class NesConsole implements Console {
  public static final int PIXEL_COUNT = Picture.WIDTH * Picture.HEIGHT;

  private final Importer importer;
  private final Supplier<byte[]> tableFile;
  private CartridgeTable table = CartridgeTable.EMPTY;

  /** {@code tableFile} gives the cartridge table, or nothing for as long as that is not at hand. */
  public NesConsole(Importer importer, Supplier<byte[]> tableFile) {
    this.importer = importer;
    this.tableFile = tableFile;
  }

  /** One that has the importers linked in, as far as its user calls for them. */
  public NesConsole(Unpacker unpacker, Supplier<byte[]> tableFile) {
    this(new ForeignFormats(unpacker), tableFile);
  }

  private RomReader reader() {
    byte[] file = table == CartridgeTable.EMPTY ? tableFile.get() : new byte[0];
    table = file.length > 0 ? new CartridgeTable(file) : table;
    return new RomReader(importer, table);
  }

  @Override
  public Game open(String fileName, byte[] file) throws BadInputException {
    return NesGame.of(reader().read(fileName, file, null));
  }

  @Override
  public Upload recognise(String fileName, byte[] file) throws BadInputException {
    return Upload.of(fileName, file, importer);
  }

  @Override
  public byte[] unwrap(String fileName, byte[] file) throws BadInputException {
    return importer.unwrap(fileName, file);
  }

  @Override
  public byte[] batteryIn(byte[] file, Game game) {
    try {
      return game.hasBattery() ? importer.batteryIn(file, game) : new byte[0];
    } catch (BadInputException unusable) {
      return new byte[0];
    }
  }

  @Override
  public String cartridge(Game game) {
    return NesGame.from(game).cartridge();
  }

  @Override
  public @Nullable Game openOrList(
      String fileName, byte[] file, byte[] bios, Consumer<List<String>> several)
      throws BadInputException {
    try {
      return openEntry(fileName, file, bios, null);
    } catch (SeveralGamesException choice) {
      several.accept(choice.names());
      return null;
    }
  }

  @Override
  public Game openEntry(String fileName, byte[] archive, byte[] bios, @Nullable String entry)
      throws BadInputException {
    RomReader reader = bios.length == 0 ? reader() : reader().withBios("", bios);
    return NesGame.of(reader.read(fileName, archive, entry));
  }

  @Override
  public byte[] biosIn(String fileName, byte[] file) {
    try {
      return DiskBios.read(fileName, file, importer);
    } catch (BadInputException none) {
      return new byte[0];
    }
  }

  @Override
  public boolean lacksBios(BadInputException refusal) {
    return refusal instanceof MissingBiosException;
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
    return importer.fm2(MovieFile.write(movie), game);
  }

  @Override
  public void whenLoaded(Runnable job) {
    importer.whenLoaded(job);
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
  public Game withOption(Game game, String option, int value) {
    return NesGame.from(game).withSetting(Setting.valueOf(option), value);
  }

  @Override
  public Game withSwitch(Game game, int index, boolean on) {
    int others = NesGame.from(game).setting(Setting.DIP_SWITCHES) & ~(1 << index);
    return NesGame.from(game).withSetting(Setting.DIP_SWITCHES, others | (on ? 1 << index : 0));
  }

  @Override
  public Game withCheats(Game game, String typed) throws BadInputException {
    List<Cheat> cheats = new ArrayList<>(NesGame.from(game).cheats());
    for (Cheat cheat : Cheat.parseAll(typed)) {
      if (!cheats.contains(cheat)) {
        cheats.add(cheat);
      }
    }
    return NesGame.from(game).withCheats(cheats);
  }

  @Override
  public Game withCheatFile(Game game, byte[] file) throws BadInputException {
    ForeignFile cheats = requireNonNull(importer.examine("", file));
    return withCheats(game, new String(cheats.convert(game), UTF_8));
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
