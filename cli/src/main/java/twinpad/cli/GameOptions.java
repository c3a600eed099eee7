package twinpad.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.rom.SeveralGamesException;

/** The ROM, and the options that are part of a game's identity. */
final class GameOptions {
  private static final String CONTROLLERS = "pads|four-score|famicom-four|zapper";

  @Parameters(index = "0", paramLabel = "ROM", description = "A .nes file, or a zip of one.")
  private Path rom;

  @Option(names = "--entry", paramLabel = "NAME", description = "Which game, in a zip of several.")
  private @Nullable String entry;

  @Option(names = "--region", paramLabel = "ntsc|pal|dendy", description = "Overrule the header.")
  private @Nullable Region region;

  @Option(
      names = "--controllers",
      paramLabel = CONTROLLERS,
      converter = ControllersConverter.class,
      description = "Overrule the header.")
  private @Nullable Controllers controllers;

  @Option(
      names = "--genie",
      paramLabel = "CODE",
      split = "[+,]",
      splitSynopsisLabel = "+",
      description = "A Game Genie code. Repeatable.")
  private List<String> codes = new ArrayList<>();

  @Option(
      names = "--patch",
      paramLabel = "F",
      description = "An IPS, BPS or UPS patch. Repeatable.")
  private List<Path> patches = new ArrayList<>();

  static NesGame open(Path rom) throws BadInputException {
    return UserFiles.read(rom, file -> NesGame.open(rom.toString(), file));
  }

  NesGame open() throws BadInputException {
    NesGame game = UserFiles.read(rom, this::choose);
    for (Path patch : patches) {
      NesGame unpatched = game;
      game = UserFiles.read(patch, file -> unpatched.withPatch(patch.toString(), file));
    }
    game = region == null ? game : game.withRegion(region);
    game = controllers == null ? game : game.withControllers(controllers);
    return game.withCheats(cheats());
  }

  /**
   * Refuses an option that a save state or a movie, which brings its own settings, would overrule.
   */
  void requireAgreement(NesGame stored) throws BadInputException {
    if (region != null && region != stored.region()) {
      throw overruled("--region", stored.region().toString());
    }
    if (controllers != null && controllers != stored.controllers()) {
      throw overruled("--controllers", Report.name(stored.controllers()));
    }
    if (!codes.isEmpty() && !cheats().equals(stored.cheats())) {
      throw new BadInputException("--genie cannot change the cheats that a game was saved with.");
    }
  }

  private static BadInputException overruled(String flag, String stored) {
    return new BadInputException(flag + " cannot change a game that was saved as " + stored + ".");
  }

  private NesGame choose(byte[] file) throws BadInputException {
    try {
      return NesGame.open(rom.toString(), file);
    } catch (SeveralGamesException several) {
      if (entry == null) {
        throw new BadInputException(several.getMessage() + " Choose one with --entry NAME.");
      }
      return NesGame.open(rom.toString(), file, entry);
    }
  }

  private List<Cheat> cheats() throws BadInputException {
    List<Cheat> cheats = new ArrayList<>();
    for (String code : codes) {
      cheats.add(Cheat.parse(code));
    }
    return cheats;
  }

  static final class ControllersConverter implements ITypeConverter<Controllers> {
    @Override
    public Controllers convert(String text) {
      for (Controllers choice : Controllers.values()) {
        if (Report.name(choice).equals(text.toLowerCase(Locale.ROOT))) {
          return choice;
        }
      }
      throw new TypeConversionException("'" + text + "' is not one of " + CONTROLLERS);
    }
  }
}
