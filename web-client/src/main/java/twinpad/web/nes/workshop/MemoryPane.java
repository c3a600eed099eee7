package twinpad.web.nes.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static twinpad.web.nes.workshop.WorkshopKey.CELLS;
import static twinpad.web.nes.workshop.WorkshopKey.CHOSEN;
import static twinpad.web.nes.workshop.WorkshopKey.LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.OF_CPU;
import static twinpad.web.nes.workshop.WorkshopKey.ROWS;
import static twinpad.web.nes.workshop.WorkshopKey.SPACE;
import static twinpad.web.nes.workshop.WorkshopKey.STATE;
import static twinpad.web.nes.workshop.WorkshopKey.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.debug.Breakpoint;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;
import twinpad.nes.debug.VideoMemory;
import twinpad.web.viewmodel.Model;

/** A page of one of the console's memories, and the byte that is picked in it. */
public final class MemoryPane {
  private static final int PAGE = 256;

  private enum Space {
    CPU,
    PPU,
    OAM,
    PRG_ROM,
    PRG_RAM
  }

  private final Workspace workspace;
  private final Moves moves;
  private final CodePane code;
  private final Watches watches;
  private Space space = Space.CPU;
  private int picked;

  /** The page as it was before the last move, to mark what that has changed. */
  private int[] before = new int[0];

  private int[] shown = new int[0];
  private int shownAtMove;
  private int shownStart = -1;

  MemoryPane(Workspace workspace, Moves moves, CodePane code, Watches watches) {
    this.workspace = workspace;
    this.moves = moves;
    this.code = code;
    this.watches = watches;
  }

  @JSExport
  public void choose(String name) {
    space = Space.valueOf(name);
    picked = 0;
    shownStart = -1;
  }

  @JSExport
  public void pick(String hex) {
    picked = Spelling.hexNumber(hex);
  }

  @JSExport
  public void turn(int pages) {
    picked = Math.floorMod(picked + pages * PAGE, Math.max(1, size()));
  }

  /** An address in the memory that is shown, or a label. */
  @JSExport
  public void show(String typed) throws BadInputException {
    int offset = Spelling.hexNumber(typed.trim());
    if (offset >= 0 && workspace.symbols().named(typed.trim()) == null) {
      if (offset >= size()) {
        throw new BadInputException(
            "This memory has "
                + size()
                + " bytes, so it has no $"
                + Spelling.hex(offset, digitsFor(offset))
                + ".");
      }
      picked = offset;
      return;
    }
    Symbols.Label label = workspace.symbols().find(typed);
    boolean rom = label.place() >= Places.PRG_ROM;
    choose((rom ? Space.PRG_ROM : Space.CPU).name());
    picked = rom ? label.place() - Places.PRG_ROM : Math.max(0, label.address());
  }

  /** Goes to the next run of these bytes: hex, or text in quotes. */
  @JSExport
  public void find(String typed) throws BadInputException {
    byte[] wanted = bytesOf(typed.trim());
    moves.after(
        0,
        () -> {
          IntUnaryOperator memory = reader(false);
          int size = size();
          for (int distance = 1; distance <= size; distance++) {
            int start = (picked + distance) % size;
            int same = 0;
            while (same < wanted.length
                && start + same < size
                && memory.applyAsInt(start + same) == (wanted[same] & 0xFF)) {
              same++;
            }
            if (same == wanted.length) {
              picked = start;
              return;
            }
          }
          throw new BadInputException("This memory does not hold " + typed.trim() + ".");
        });
  }

  @JSExport
  public void whoWrote() throws BadInputException {
    moves.whoWrote(pickedName());
  }

  @JSExport
  public void watch() throws BadInputException {
    watches.add(pickedName());
  }

  @JSExport
  public void breakOnWrite() throws BadInputException {
    code.add(new TypedBreakpoint(Breakpoint.Kind.WRITE, pickedName(), "", true));
    workspace.news = "Runs now stop before a write to " + pickedName() + ".";
  }

  Model model() {
    int size = size();
    picked = Math.max(0, Math.min(picked, size - 1));
    int start = picked - picked % PAGE;
    IntUnaryOperator memory = reader(true);
    int[] bytes = new int[Math.min(PAGE, size - start)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = memory.applyAsInt(start + i);
    }
    before = start != shownStart ? bytes : shownAtMove != workspace.moves ? shown : before;
    shown = bytes;
    shownStart = start;
    shownAtMove = workspace.moves;
    List<Model> rows = new ArrayList<>();
    for (int row = 0; row < bytes.length; row += 8) {
      List<Model> cells = new ArrayList<>();
      for (int i = row; i < Math.min(row + 8, bytes.length); i++) {
        cells.add(
            Workspace.row(hex(start + i))
                .put(TEXT, Spelling.hex(bytes[i], 2))
                .put(CHOSEN, start + i == picked)
                .put(LABEL, "$" + hex(start + i) + ": " + Spelling.hex(bytes[i], 2))
                .put(
                    STATE,
                    i < before.length && before[i] != bytes[i]
                        ? "changed"
                        : bytes[i] == 0 ? "zero" : ""));
      }
      rows.add(Workspace.row(row).put(TEXT, hex(start + row)).put(CELLS, cells));
    }
    String text = "This cartridge has no RAM.";
    if (size > 0) {
      String name = space == Space.CPU ? pickedName() : "$";
      text =
          "$"
              + hex(picked)
              + (name.startsWith("$") ? "" : " " + name)
              + " holds "
              + Watches.described(bytes[picked - start], 1);
    }
    return new Model()
        .put(SPACE, space.name())
        .put(ROWS, rows)
        .put(TEXT, text)
        .put(OF_CPU, space == Space.CPU);
  }

  private String pickedName() {
    return Watches.nameOf(
        workspace.symbols(),
        picked,
        workspace.reachable() ? workspace.probe().place(picked) : picked);
  }

  private String hex(int offset) {
    return Spelling.hex(offset, digitsFor(size() - 1));
  }

  private static int digitsFor(int highest) {
    return highest > 0xFFFFFF ? 8 : highest > 0xFFFF ? 6 : 4;
  }

  private int size() {
    return switch (space) {
      case CPU -> 0x10000;
      case PPU -> 0x4000;
      case OAM -> PAGE;
      case PRG_ROM -> workspace.project.game.board().prgRomSize();
      case PRG_RAM -> workspace.timeline().machine().memory("prgram").length;
    };
  }

  /** Without {@code registers}, which are slow to look at, those read as -1. */
  private IntUnaryOperator reader(boolean registers) {
    NesProbe probe = workspace.probe();
    byte[] oam = probe.ppu().oam();
    return switch (space) {
      case CPU -> address -> registers || probe.isMemory(address) ? probe.peek(address) : -1;
      case PPU -> new VideoMemory(probe.ppu())::peek;
      case OAM -> offset -> oam[offset] & 0xFF;
      case PRG_ROM -> offset -> probe.peekPlace(Places.PRG_ROM + offset);
      case PRG_RAM -> offset -> probe.peekPlace(Places.PRG_RAM + offset);
    };
  }

  private static byte[] bytesOf(String text) throws BadInputException {
    if (text.length() > 2 && text.startsWith("\"") && text.endsWith("\"")) {
      return text.substring(1, text.length() - 1).getBytes(UTF_8);
    }
    String digits = text.replace(" ", "").replace(",", "").replace("$", "");
    byte[] bytes = new byte[digits.length() / 2];
    boolean valid = bytes.length > 0 && digits.length() % 2 == 0;
    for (int i = 0; i < bytes.length; i++) {
      int value = Spelling.number(digits.substring(2 * i, 2 * i + 2), 16);
      valid &= value >= 0;
      bytes[i] = (byte) value;
    }
    if (!valid) {
      throw new BadInputException(
          "Give bytes as two hex digits each, such as A9 00, or text in double quotes.");
    }
    return bytes;
  }
}
