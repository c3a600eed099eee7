package twinpad.cli.nes;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.nes.ConsoleModel;
import twinpad.nes.NesGame;
import twinpad.nes.cartridge.BoardSpec;

@Command(
    name = "info",
    description = "Describe a ROM, and what was corrected in its header.",
    sortOptions = false)
public final class InfoCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private GameOptions options;

  @Override
  public Integer call() throws BadInputException {
    NesGame game = options.openNes();
    BoardSpec board = game.board();
    print("Title", game.title());
    print(
        "Board",
        game.boardName() + " (mapper " + board.mapper() + ", submapper " + board.submapper() + ")");
    print("PRG ROM", size(board.prgRomSize()));
    print("CHR ROM", size(board.chrRomSize()));
    print("PRG RAM", size(board.prgRamSize()));
    print("CHR RAM", size(board.chrRamSize()));
    print("Battery save", size(game.powerOn().battery().length));
    print("Mirroring", Printing.name(board.mirroring()));
    print("Region", game.region().toString());
    print("Console", game.model() == ConsoleModel.NES ? "NES" : "Famicom");
    print("Controllers", Printing.name(game.controllers()));
    print("SHA-256", game.id().digest().hex());
    if (game.corrections().isEmpty()) {
      print("Corrected", "nothing");
    }
    game.corrections().forEach(correction -> print("Corrected", correction));
    return ExitCode.OK;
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
}
