package twinpad.cli.nes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Flags;
import twinpad.cli.io.Printing;
import twinpad.cli.io.UserFiles;
import twinpad.exchange.CheatFile;
import twinpad.exchange.OtherBuild;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.nes.ChangeIndex;
import twinpad.nes.ConsoleModel;
import twinpad.nes.NesGame;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.revision.Revision;
import twinpad.nes.rom.RomReader;
import twinpad.nes.rom.SeveralGamesException;
import twinpad.timeline.Movie;

/** The ROM, and the options that are part of a game's identity. */
public final class GameOptions {
  private static final String CONTROLLERS =
      "pads, four-score, famicom-four, zapper, power-pad-a, power-pad-b, family-trainer-a,"
          + " family-trainer-b, arkanoid, famicom-arkanoid, tablet";

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(index = "0", paramLabel = "ROM", description = "A game, or an archive of one.")
  private Path rom;

  @Option(
      names = "--entry",
      paramLabel = "NAME",
      description = "Which game, in an archive of several.")
  private @Nullable String entry;

  @Mixin private BiosOption bios;

  @Mixin private SettingOptions settings;

  @Option(names = "--region", paramLabel = "ntsc|pal|dendy", description = "Overrule the header.")
  private @Nullable Region region;

  @Option(
      names = "--controllers",
      paramLabel = "NAME",
      converter = ControllersConverter.class,
      description = "Overrule the header: " + CONTROLLERS + ".")
  private @Nullable Controllers controllers;

  @Option(
      names = {"--cheat", "--genie"},
      paramLabel = "CODE",
      split = "[+,]",
      splitSynopsisLabel = "+",
      description = "A Game Genie code, ADDR:VALUE or ADDR?COMPARE:VALUE. Repeatable.")
  private List<String> codes = new ArrayList<>();

  @Option(
      names = "--cheat-file",
      paramLabel = "F",
      description = "The cheats that are switched on in a RetroArch .cht file.")
  private @Nullable Path cheatFile;

  @Option(
      names = "--patch",
      paramLabel = "F",
      description = "An IPS, BPS or UPS patch. Repeatable.")
  private List<Path> patches = new ArrayList<>();

  @Option(
      names = "--console",
      paramLabel = "nes|famicom",
      description = "Default: a NES, unless the game starts too early for one.")
  private @Nullable ConsoleModel model;

  @Option(
      names = "--ram",
      paramLabel = "zeros|ones|stripes",
      description = "What RAM holds at power-on. Default: zeros, unless the game needs ones.")
  private @Nullable PowerOnRam ram;

  @Option(
      names = "--revision",
      paramLabel = "N",
      description = "Emulate as an earlier release did. 1 is the first.")
  private @Nullable Integer revision;

  private boolean indexesChanges;

  public Game open() throws BadInputException {
    NesGame game = openNes();
    return indexesChanges ? ChangeIndex.attachedTo(game) : game;
  }

  /** From now on, the game's consoles note which bytes they change. */
  void indexChanges() {
    indexesChanges = true;
  }

  Path rom() {
    return rom;
  }

  NesGame openNes() throws BadInputException {
    return openNes(rom);
  }

  /** Another file, with the same options. */
  NesGame openNes(Path path) throws BadInputException {
    RomReader reader = bios.reader();
    NesGame game = UserFiles.read(path, file -> choose(reader, path, file));
    for (Path patch : patches) {
      NesGame unpatched = game;
      game =
          UserFiles.read(
              patch,
              file -> unpatched.withPatch(patch.toString(), NesFiles.unwrapped(patch, file)));
    }
    return configured(game.withCheats(cheats()));
  }

  /**
   * A movie's input on this build of its game, with the movie's settings but for those that are
   * given.
   */
  public Movie carry(String fileName, byte[] file, Game build) throws BadInputException {
    Movie recorded = OtherBuild.read(fileName, file, NesGame.from(build));
    NesGame game = OtherBuild.settings(recorded, NesGame.from(build));
    List<Cheat> asked = cheats();
    return OtherBuild.inputsOn(
        recorded, configured(asked.isEmpty() ? game : game.withCheats(asked)));
  }

  private NesGame configured(NesGame opened) throws BadInputException {
    NesGame game = region == null ? opened : opened.withRegion(region);
    game = controllers == null ? game : game.withControllers(controllers);
    game = model == null ? game : game.withModel(model);
    game = revision == null ? game : game.withRevision(revision());
    game = ram == null ? game : game.withPowerOnRam(ram);
    if (ram != null && ram != game.powerOnRam()) {
      throw new BadInputException("--ram does not apply in revision 1.");
    }
    return settings.applyTo(game);
  }

  /**
   * A save state's machine, on the console and under the rules that were asked for, or else
   * today's.
   */
  public Machine goOnFrom(Machine stored) throws BadInputException {
    NesGame game = NesGame.from(stored.game());
    if (revision().number() < game.revision()) {
      throw overruled("--revision", "revision " + game.revision());
    }
    game = game.withRevision(revision());
    return stored.continuedAs(model == null ? game : game.withModel(model));
  }

  /** The same as {@link #requireAgreement}, for a movie, which only replays under its own rules. */
  public void requireAgreementWithMovie(Game stored) throws BadInputException {
    requireAgreement(stored);
    ConsoleModel played = NesGame.from(stored).model();
    if (model != null && model != played) {
      throw overruled("--console", Printing.name(played));
    }
    if (revision != null && revision != stored.revision()) {
      throw overruled("--revision", "revision " + stored.revision());
    }
  }

  private Revision revision() throws BadInputException {
    if (revision != null && (revision < 1 || revision > Machine.CORE_VERSION)) {
      throw new BadInputException("--revision must be from 1 to " + Machine.CORE_VERSION + ".");
    }
    return revision == null ? Revision.LATEST : Revision.of(revision);
  }

  /**
   * Refuses an option that a save state or a movie, which brings its own settings, would overrule.
   */
  public void requireAgreement(Game saved) throws BadInputException {
    NesGame stored = NesGame.from(saved);
    if (region != null && region != stored.region()) {
      throw overruled("--region", stored.region().toString());
    }
    if (controllers != null && controllers != stored.controllers()) {
      throw overruled("--controllers", Printing.name(stored.controllers()));
    }
    if (ram != null && ram != stored.powerOnRam()) {
      throw overruled("--ram", Printing.name(stored.powerOnRam()));
    }
    settings.requireAgreement(stored);
    List<Cheat> asked = cheats();
    if (!asked.isEmpty() && !asked.equals(stored.cheats())) {
      String flag =
          codes.isEmpty()
              ? "--cheat-file"
              : Flags.asTyped(command.commandLine().getParseResult(), "--cheat");
      throw new BadInputException(flag + " cannot change the cheats that a game was saved with.");
    }
  }

  private static BadInputException overruled(String flag, String stored) {
    return new BadInputException(flag + " cannot change a game that was saved as " + stored + ".");
  }

  private NesGame choose(RomReader reader, Path path, byte[] file) throws BadInputException {
    try {
      return BiosOption.open(reader, path, file, null);
    } catch (SeveralGamesException several) {
      if (entry == null) {
        throw new BadInputException(several.getMessage() + " Choose one with --entry NAME.");
      }
      return BiosOption.open(reader, path, file, entry);
    }
  }

  private List<Cheat> cheats() throws BadInputException {
    List<Cheat> cheats = new ArrayList<>();
    for (String code : codes) {
      cheats.add(Cheat.parse(code));
    }
    if (cheatFile != null) {
      cheats.addAll(UserFiles.read(cheatFile, CheatFile::read));
    }
    return cheats;
  }

  static final class ControllersConverter implements ITypeConverter<Controllers> {
    @Override
    public Controllers convert(String text) {
      for (Controllers choice : Controllers.values()) {
        if (Printing.name(choice).equals(text.toLowerCase(Locale.ROOT))) {
          return choice;
        }
      }
      throw new TypeConversionException("'" + text + "' is not one of " + CONTROLLERS);
    }
  }
}
