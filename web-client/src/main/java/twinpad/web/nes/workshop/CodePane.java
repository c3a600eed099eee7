package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.BANKED_OUT;
import static twinpad.web.nes.workshop.WorkshopKey.BREAKPOINTS;
import static twinpad.web.nes.workshop.WorkshopKey.BYTES;
import static twinpad.web.nes.workshop.WorkshopKey.CALLS;
import static twinpad.web.nes.workshop.WorkshopKey.CENTRE;
import static twinpad.web.nes.workshop.WorkshopKey.DISASSEMBLY;
import static twinpad.web.nes.workshop.WorkshopKey.ELSEWHERE;
import static twinpad.web.nes.workshop.WorkshopKey.FILE;
import static twinpad.web.nes.workshop.WorkshopKey.HAS_LINES;
import static twinpad.web.nes.workshop.WorkshopKey.HINT;
import static twinpad.web.nes.workshop.WorkshopKey.LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.LINES;
import static twinpad.web.nes.workshop.WorkshopKey.NEXT;
import static twinpad.web.nes.workshop.WorkshopKey.NOTE;
import static twinpad.web.nes.workshop.WorkshopKey.ON;
import static twinpad.web.nes.workshop.WorkshopKey.REGISTERS;
import static twinpad.web.nes.workshop.WorkshopKey.REMOVE_LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.STATE;
import static twinpad.web.nes.workshop.WorkshopKey.STOPS;
import static twinpad.web.nes.workshop.WorkshopKey.STOP_LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.TEXT;
import static twinpad.web.nes.workshop.WorkshopKey.VALUE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.WatchedConsole;
import twinpad.nes.cpu.Cpu;
import twinpad.nes.debug.Breakpoint;
import twinpad.nes.debug.CallStack;
import twinpad.nes.debug.Instruction;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;
import twinpad.nes.ppu.Ppu;
import twinpad.web.viewmodel.Model;

/** The source, the disassembly, the registers, the calls and the breakpoints. */
public final class CodePane {
  private static final int BYTES_BEFORE = 48;
  private static final int INSTRUCTIONS = 80;
  private static final int LINES_AROUND = 120;
  private static final int LONGEST_LINE = 200;

  private final Workspace workspace;

  /** What is shown in place of the next instruction, until the next move. */
  private int shownAddress;

  private int shownPlace;
  private int shownAtMove = -1;
  private String shownFile = "";

  CodePane(Workspace workspace) {
    this.workspace = workspace;
  }

  /** A label, an address or {@code FILE:LINE}. */
  @JSExport
  public void show(String typed) throws BadInputException {
    Symbols.Label label = workspace.symbols().find(typed);
    show(label.address(), label.place());
  }

  @JSExport
  public void showCall(String index) {
    List<CallStack.Call> calls = workspace.reachable() ? workspace.debugger().calls() : List.of();
    int depth = Spelling.number(index, 10);
    if (depth < calls.size()) {
      show(calls.get(depth).address(), calls.get(depth).place());
    }
  }

  @JSExport
  public void showNext() {
    shownAtMove = -1;
  }

  @JSExport
  public void addBreakpoint(String kind, String where, String condition) throws BadInputException {
    Breakpoint.Kind chosen = Breakpoint.Kind.valueOf(kind);
    if (where.trim().isEmpty() && chosen != Breakpoint.Kind.NMI && chosen != Breakpoint.Kind.IRQ) {
      throw new BadInputException(
          "Say where to stop: an address in hex, a label, a range or FILE:LINE.");
    }
    add(new TypedBreakpoint(chosen, where.trim(), condition.trim(), true));
  }

  @JSExport
  public void switchBreakpoint(String index, boolean on) {
    List<TypedBreakpoint> typedBreakpoints = workspace.project.typedBreakpoints;
    int at = Spelling.number(index, 10);
    if (at < typedBreakpoints.size()) {
      typedBreakpoints.set(
          at,
          new TypedBreakpoint(
              typedBreakpoints.get(at).kind(),
              typedBreakpoints.get(at).where(),
              typedBreakpoints.get(at).condition(),
              on));
    }
    workspace.project.arm();
  }

  @JSExport
  public void removeBreakpoint(String index) {
    if (Spelling.number(index, 10) < workspace.project.typedBreakpoints.size()) {
      workspace.project.typedBreakpoints.remove(Spelling.number(index, 10));
    }
    workspace.project.arm();
  }

  /** Named after its routine, the breakpoint holds for that bank only, and moves with a rebuild. */
  @JSExport
  public void toggleAtAddress(String hex) throws BadInputException {
    int address = Spelling.hexNumber(hex);
    int place = workspace.probe().place(address);
    String routine = workspace.symbols().routineOf(address, place);
    toggle(
        routine != null && workspace.symbols().find(routine).place() == place
            ? routine
            : Spelling.address(address),
        address,
        place);
  }

  @JSExport
  public void toggleAtLine(String number) throws BadInputException {
    String line = shownFile + ":" + number;
    toggle(line, -1, workspace.symbols().find(line).place());
  }

  void add(TypedBreakpoint typed) throws BadInputException {
    Breakpoint unused = typed.under(workspace.symbols());
    if (workspace.project.typedBreakpoints.size() == Project.MOST_NOTES) {
      throw new BadInputException(
          "There can be " + Project.MOST_NOTES + " breakpoints. Remove one first.");
    }
    workspace.project.typedBreakpoints.remove(typed);
    workspace.project.typedBreakpoints.add(typed);
    workspace.project.arm();
  }

  private void toggle(String where, int address, int place) throws BadInputException {
    if (workspace.project.typedBreakpoints.removeIf(
        typed -> stopsAt(workspace.project.resolved(typed), address, place))) {
      workspace.project.arm();
    } else {
      add(new TypedBreakpoint(Breakpoint.Kind.EXECUTE, where, "", true));
    }
  }

  private static boolean stopsAt(@Nullable Breakpoint breakpoint, int address, int place) {
    return breakpoint != null
        && breakpoint.kind() == Breakpoint.Kind.EXECUTE
        && breakpoint.covers(address, place);
  }

  private void show(int address, int place) {
    shownAddress = address;
    shownPlace = place;
    shownAtMove = workspace.moves;
  }

  Model model() {
    NesProbe probe = workspace.probe();
    int pc = probe.cpu().programCounter();
    boolean elsewhere = shownAtMove == workspace.moves;
    int place =
        !elsewhere
            ? probe.place(pc)
            : shownPlace < Places.PRG_RAM ? probe.place(shownPlace) : shownPlace;
    int address =
        !elsewhere ? pc : shownPlace < Places.PRG_RAM ? shownPlace : probe.addressOf(place);
    WatchedConsole.Step next = workspace.debugger().console().next();
    String before =
        switch (next) {
          case INSTRUCTION -> "";
          case JAMMED -> "The CPU has jammed at ";
          default -> next.name() + " comes before ";
        };
    Model model =
        new Model()
            .put(NEXT, before + workspace.symbols().describeCode(pc, probe.place(pc)))
            .put(ELSEWHERE, elsewhere)
            .put(CENTRE, workspace.moves + " " + place)
            .put(DISASSEMBLY, address < 0 ? List.of() : disassembly(probe, address))
            .put(BANKED_OUT, address < 0)
            .put(REGISTERS, registers(probe))
            .put(CALLS, calls())
            .put(BREAKPOINTS, breakpoints());
    return withSource(
        model,
        workspace.symbols().lineOf(address < 0 ? shownAddress : address, place),
        workspace.symbols().lineOf(pc, probe.place(pc)));
  }

  private List<Model> disassembly(NesProbe probe, int centre) {
    List<Model> rows = new ArrayList<>();
    int address = Instruction.startBefore(probe, centre, BYTES_BEFORE);
    while (rows.size() < INSTRUCTIONS && address <= 0xFFFF) {
      Instruction instruction = Instruction.at(probe, address);
      int place = probe.place(address);
      boolean current = address == probe.cpu().programCounter();
      boolean stops = false;
      for (Breakpoint breakpoint : workspace.debugger().breakpoints()) {
        stops |= stopsAt(breakpoint, address, place);
      }
      String label = workspace.symbols().labelAt(address, place);
      rows.add(
          Workspace.row(Spelling.hex(address, 4))
              .put(LABEL, label == null ? "" : label + ":")
              .put(BYTES, instruction.bytes())
              .put(TEXT, instruction.text(probe, workspace.symbols()))
              .put(NOTE, current ? instruction.effect(probe) : "")
              .put(STOPS, stops)
              .put(STOP_LABEL, "Break at " + Spelling.address(address))
              .put(STATE, current ? "next" : address == centre ? "shown" : ""));
      address += instruction.length();
    }
    return rows;
  }

  private Model withSource(
      Model model, Symbols.@Nullable SourceLine shown, Symbols.@Nullable SourceLine next) {
    if (shown == null) {
      boolean any = !workspace.symbols().sourceFiles().isEmpty();
      return model.put(
          HINT,
          any
              ? "The symbols have no source line for this address."
              : "To see source lines, open the .dbg from ld65's --dbgfile together with the source files.");
    }
    shownFile = shown.file();
    List<String> text = workspace.project.sources.text(shownFile);
    model.put(FILE, shown.toString());
    if (text.size() < shown.line()) {
      return model.put(
          HINT,
          "Open "
              + shownFile
              + (text.isEmpty()
                  ? " to see its lines here."
                  : " again: this copy is shorter than the one that was built."));
    }
    Set<Integer> stops = new HashSet<>();
    for (Breakpoint breakpoint : workspace.debugger().breakpoints()) {
      Symbols.SourceLine line = workspace.symbols().lineOf(breakpoint.first(), breakpoint.first());
      if (breakpoint.kind() == Breakpoint.Kind.EXECUTE
          && line != null
          && line.file().equals(shownFile)) {
        stops.add(line.line());
      }
    }
    List<Model> rows = new ArrayList<>();
    for (int number = Math.max(1, shown.line() - LINES_AROUND);
        number <= Math.min(text.size(), shown.line() + LINES_AROUND);
        number++) {
      String line = text.get(number - 1);
      boolean current = next != null && next.line() == number && next.file().equals(shownFile);
      rows.add(
          Workspace.row(number)
              .put(TEXT, line.substring(0, Math.min(line.length(), LONGEST_LINE)))
              .put(STOPS, stops.contains(number))
              .put(STOP_LABEL, "Break at line " + number)
              .put(STATE, current ? "next" : number == shown.line() ? "shown" : ""));
    }
    return model.put(LINES, rows).put(HAS_LINES, true);
  }

  private List<Model> registers(NesProbe probe) {
    Cpu cpu = probe.cpu();
    Ppu ppu = probe.ppu();
    StringBuilder flags = new StringBuilder(Spelling.hex(cpu.statusRegister(), 2)).append(' ');
    for (int bit : new int[] {7, 6, 3, 2, 1, 0}) {
      flags.append((cpu.statusRegister() >> bit & 1) != 0 ? "CZID..VN".charAt(bit) : '·');
    }
    return List.of(
        register("PC", Spelling.hex(cpu.programCounter(), 4)),
        register("A", Spelling.hex(cpu.accumulator(), 2)),
        register("X", Spelling.hex(cpu.indexX(), 2)),
        register("Y", Spelling.hex(cpu.indexY(), 2)),
        register("S", Spelling.hex(cpu.stackPointer(), 2)),
        register("P", flags.toString()),
        register("Scanline", Integer.toString(ppu.line())),
        register("Dot", Integer.toString(ppu.dot())),
        register("Cycle", Integer.toString(workspace.debugger().console().clock())),
        register("Control", Spelling.hex(ppu.control(), 2)),
        register("Mask", Spelling.hex(ppu.mask(), 2)),
        register("VRAM", Spelling.hex(ppu.address(), 4)));
  }

  private static Model register(String name, String value) {
    return Workspace.row(name).put(VALUE, value);
  }

  private List<Model> calls() {
    List<Model> rows = new ArrayList<>();
    for (CallStack.Call call : workspace.debugger().calls()) {
      String kind =
          call.kind() == WatchedConsole.Step.INSTRUCTION ? "from " : call.kind().name() + " at ";
      rows.add(
          Workspace.row(rows.size())
              .put(TEXT, kind + workspace.symbols().describeCode(call.address(), call.place())));
    }
    return rows;
  }

  private List<Model> breakpoints() {
    List<Model> rows = new ArrayList<>();
    for (TypedBreakpoint typed : workspace.project.typedBreakpoints) {
      Breakpoint breakpoint = workspace.project.resolved(typed);
      String text =
          breakpoint != null
              ? breakpoint.toString()
              : (typed.where() + " " + typed.condition()).trim() + " (not in these symbols)";
      rows.add(
          Workspace.row(rows.size())
              .put(TEXT, text)
              .put(ON, typed.on() && breakpoint != null)
              .put(REMOVE_LABEL, "Remove the breakpoint " + text));
    }
    return rows;
  }
}
