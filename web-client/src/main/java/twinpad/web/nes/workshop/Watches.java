package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.CHEATS;
import static twinpad.web.nes.workshop.WorkshopKey.LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.OF_CPU;
import static twinpad.web.nes.workshop.WorkshopKey.REMOVE_LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.ROWS;
import static twinpad.web.nes.workshop.WorkshopKey.VALUE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.nes.NesProbe;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.debug.Expression;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;
import twinpad.web.viewmodel.Model;

/** The values that stay on the page, and the cheats that hold at the position. */
public final class Watches {
  private static final int MOST_BYTES = 8;

  private final Workspace workspace;
  private final Moves moves;

  Watches(Workspace workspace, Moves moves) {
    this.workspace = workspace;
    this.moves = moves;
  }

  /** A label, an address, or an expression as in a breakpoint's condition. */
  @JSExport
  public void add(String typed) throws BadInputException {
    String text = typed.trim();
    if (isExpression(text)) {
      Expression.Term unused = Expression.parse(text, workspace.symbols());
    } else {
      Symbols.Label unused = workspace.symbols().find(text);
    }
    List<String> watches = workspace.project.watches;
    if (watches.size() == Project.MOST_NOTES) {
      throw new BadInputException(
          "There can be " + Project.MOST_NOTES + " watches. Remove one first.");
    }
    if (!watches.contains(text)) {
      watches.add(text);
    }
  }

  @JSExport
  public void remove(String text) {
    workspace.project.watches.remove(text);
  }

  @JSExport
  public void whoWrote(String text) throws BadInputException {
    moves.whoWrote(text);
  }

  /** The cheat holds from the position's frame on, and is a step of the take that can be undone. */
  @JSExport
  public void addCheat(String typed) throws BadInputException {
    List<Cheat> added = Cheat.parseAll(typed);
    changeCheats(
        cheats -> {
          for (Cheat cheat : added) {
            cheats.removeIf(
                other ->
                    other.address() == cheat.address() && other.expected() == cheat.expected());
            cheats.add(cheat);
          }
        });
    workspace.news =
        "The cheat "
            + Spelling.upper(typed.trim())
            + " holds from frame "
            + cheatFrame()
            + " on. The same code works in the player.";
  }

  @JSExport
  public void removeCheat(String code) throws BadInputException {
    Cheat cheat = Cheat.parse(code);
    changeCheats(cheats -> cheats.remove(cheat));
    workspace.news = "The cheat " + code + " ends at frame " + cheatFrame() + ".";
  }

  private int cheatFrame() {
    return Math.max(workspace.frame(), workspace.timeline().firstFrame() + 1);
  }

  private void changeCheats(Consumer<List<Cheat>> change) throws BadInputException {
    workspace.project.editor.adjust(
        cheatFrame(),
        game -> {
          List<Cheat> cheats = new ArrayList<>(NesGame.from(game).cheats());
          change.accept(cheats);
          return NesGame.from(game).withCheats(cheats);
        });
    workspace.edited();
  }

  Model model(NesProbe probe) throws BadInputException {
    List<Model> rows = new ArrayList<>();
    for (String text : workspace.project.watches) {
      rows.add(
          Workspace.row(text)
              .put(VALUE, valueOf(text, probe))
              .put(OF_CPU, !isExpression(text))
              .put(LABEL, "Who wrote " + text + "?")
              .put(REMOVE_LABEL, "Stop watching " + text));
    }
    List<Model> cheats = new ArrayList<>();
    for (Cheat cheat : NesGame.from(workspace.project.editor.gameAt(cheatFrame())).cheats()) {
      String code = Spelling.upper(cheat.code());
      cheats.add(Workspace.row(code).put(REMOVE_LABEL, "End the cheat " + code + " here"));
    }
    return new Model().put(ROWS, rows).put(CHEATS, cheats);
  }

  private String valueOf(String text, NesProbe probe) {
    try {
      if (isExpression(text)) {
        int value = Expression.parse(text, workspace.symbols()).of(probe, 0, 0);
        return described(value, value >>> 16 != 0 ? 4 : value > 0xFF ? 2 : 1);
      }
      Symbols.Label label = workspace.symbols().find(text);
      if (label.size() <= 2) {
        return described(
            probe.peekPlace(label.place())
                | (label.size() == 2 ? probe.peekPlace(label.place() + 1) << 8 : 0),
            label.size());
      }
      List<String> bytes = new ArrayList<>();
      for (int i = 0; i < Math.min(label.size(), MOST_BYTES); i++) {
        bytes.add(Spelling.hex(probe.peekPlace(label.place() + i), 2));
      }
      return String.join(" ", bytes) + (label.size() > MOST_BYTES ? " …" : "");
    } catch (BadInputException gone) {
      return "not in these symbols";
    }
  }

  /** Only an expression has brackets or operators. A plus also belongs to {@code label+N}. */
  private static boolean isExpression(String text) {
    for (int i = 0; i < text.length(); i++) {
      if ("[{(-*&|^<>=!".indexOf(text.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }

  static String described(int value, int bytes) {
    return "$" + Spelling.hex(value, 2 * bytes) + " (" + value + ")";
  }

  /** What {@link Symbols#find} takes for one byte: its label if it has one. */
  static String nameOf(Symbols symbols, int address, int place) {
    String name = symbols.nameOf(address, place);
    try {
      return name == null
          ? Spelling.address(address)
          : symbols.find(name).size() > 1 ? name + "+0" : name;
    } catch (BadInputException ambiguous) {
      return Spelling.address(address);
    }
  }
}
