package twinpad.cli.nes;

import com.google.gson.Gson;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.nes.ConsoleModel;
import twinpad.nes.NesGame;
import twinpad.nes.Setting;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.ppu.VsPpu;

@Command(
    name = "info",
    description = "Describe a ROM, and what was corrected in its header.",
    sortOptions = false)
public final class InfoCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private GameOptions options;

  @Parameters(index = "1..*", paramLabel = "MORE", description = "With --json: further files.")
  private List<Path> more = new ArrayList<>();

  @Option(names = "--json", description = "A line of JSON for each file. A bad one stops no other.")
  private boolean json;

  @Override
  public Integer call() throws BadInputException {
    if (json) {
      boolean allOpen = printJson(options.rom());
      for (Path file : more) {
        allOpen &= printJson(file);
      }
      return allOpen ? ExitCode.OK : ExitCode.USAGE;
    }
    if (!more.isEmpty()) {
      throw new BadInputException("Describing several files needs --json.");
    }
    describe(options.openNes());
    return ExitCode.OK;
  }

  private boolean printJson(Path file) {
    Map<String, Object> facts = new LinkedHashMap<>(Map.of("file", file.toString()));
    try {
      NesGame game = options.openNes(file);
      facts.put("known", !game.cartridge().isEmpty());
      facts.put("title", game.cartridge().isEmpty() ? game.title() : game.cartridge());
      facts.put("mapper", game.board().mapper());
      facts.put("submapper", game.board().submapper());
      facts.put("mirroring", Printing.name(game.board().mirroring()));
      facts.put("region", Printing.name(game.region()));
      facts.put("controllers", Printing.name(game.controllers()));
      facts.put("prgRamBytes", game.board().prgRamSize());
      facts.put("battery", game.hasBattery());
      facts.put("diskSides", game.diskSides());
      facts.put("vsPpu", game.isArcade() ? vsPpu(game) : null);
      facts.put("corrected", game.corrections());
    } catch (BadInputException refusal) {
      facts.put("error", refusal.getMessage());
    }
    spec.commandLine().getOut().println(new Gson().toJson(facts));
    spec.commandLine().getOut().flush();
    return !facts.containsKey("error");
  }

  private void describe(NesGame game) {
    BoardSpec board = game.board();
    print("Title", game.title());
    if (!game.cartridge().isEmpty()) {
      print("Cartridge", game.cartridge());
    }
    print(
        "Board",
        game.boardName() + " (mapper " + board.mapper() + ", submapper " + board.submapper() + ")");
    if (game.diskSides() > 0) {
      print("Disk sides", Integer.toString(game.diskSides()));
    } else {
      print("PRG ROM", size(board.prgRomSize()));
      print("CHR ROM", size(board.chrRomSize()));
    }
    print("PRG RAM", size(board.prgRamSize()));
    print("CHR RAM", size(board.chrRamSize()));
    print("Battery save", size(game.powerOn().battery().length));
    print("Mirroring", Printing.name(board.mirroring()));
    print("Region", game.region().toString());
    if (game.isArcade()) {
      print("Console", "Vs. System");
      print("PPU", vsPpu(game));
      print("Protection", SettingOptions.PROTECTIONS.get(game.setting(Setting.VS_HARDWARE)));
      print("DIP switches", SettingOptions.switchesOf(game));
      print("Pads swapped", game.setting(Setting.SWAPPED_PADS) != 0 ? "yes" : "no");
    } else {
      print("Console", game.model() == ConsoleModel.NES ? "NES" : "Famicom");
    }
    print("Controllers", Printing.name(game.controllers()));
    print("SHA-256", game.id().digest().hex());
    if (game.corrections().isEmpty()) {
      print("Corrected", "nothing");
    }
    game.corrections().forEach(correction -> print("Corrected", correction));
  }

  private void print(String label, String value) {
    PrintWriter out = spec.commandLine().getOut();
    out.printf("%-14s%s%n", label + ":", Printing.oneLine(value));
    out.flush();
  }

  private static String size(int bytes) {
    if (bytes == 0) {
      return "none";
    }
    return bytes % 1024 == 0 ? bytes / 1024 + " KiB" : bytes + " bytes";
  }

  private static String vsPpu(NesGame game) {
    return VsPpu.NAMES.get(game.setting(Setting.VS_PPU) - 1);
  }
}
