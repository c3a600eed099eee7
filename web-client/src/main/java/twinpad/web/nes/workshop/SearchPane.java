package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.BEFORE;
import static twinpad.web.nes.workshop.WorkshopKey.CAN_UNDO;
import static twinpad.web.nes.workshop.WorkshopKey.CHEAT_LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.ON;
import static twinpad.web.nes.workshop.WorkshopKey.ROWS;
import static twinpad.web.nes.workshop.WorkshopKey.STATE;
import static twinpad.web.nes.workshop.WorkshopKey.TEXT;
import static twinpad.web.nes.workshop.WorkshopKey.VALUE;
import static twinpad.web.nes.workshop.WorkshopKey.WATCH_LABEL;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.debug.RamSearch;
import twinpad.nes.debug.Spelling;
import twinpad.web.viewmodel.Model;

/** The RAM search, whose finds become watches and cheats. */
public final class SearchPane {
  private static final int MOST_ROWS = 50;

  private final Workspace workspace;
  private final Moves moves;
  private final Watches watches;
  private @Nullable RamSearch search;
  private int searchedProject;

  SearchPane(Workspace workspace, Moves moves, Watches watches) {
    this.workspace = workspace;
    this.moves = moves;
    this.watches = watches;
  }

  @JSExport
  public void start() throws BadInputException {
    moves.after(
        0,
        () -> {
          search = new RamSearch(workspace.probe());
          searchedProject = workspace.projects;
        });
  }

  /** With nothing typed, each byte is compared with its value at the last step. */
  @JSExport
  public void narrow(String typed, String test) throws BadInputException {
    int number = typed.trim().isEmpty() ? -1 : Workspace.number(typed, "the value");
    if (number > 0xFF) {
      throw new BadInputException("A byte holds a value from 0 to 255.");
    }
    if (running() == null && number < 0) {
      throw new BadInputException(
          "There is nothing to compare with yet. Start a search, move through the game, and compare then.");
    }
    moves.after(
        0,
        () -> {
          RamSearch narrowed = running();
          narrowed = narrowed == null ? new RamSearch(workspace.probe()) : narrowed;
          narrowed.narrow(workspace.probe(), RamSearch.Test.valueOf(test), number);
          search = narrowed;
          searchedProject = workspace.projects;
        });
  }

  @JSExport
  public void undo() {
    if (search != null) {
      search.undo();
    }
  }

  @JSExport
  public void watch(String place) throws BadInputException {
    moves.after(0, () -> watches.add(nameOf(Spelling.number(place, 10))));
  }

  /** Holds the byte at its present value. */
  @JSExport
  public void freeze(String id) throws BadInputException {
    int place = Spelling.number(id, 10);
    moves.after(
        0,
        () ->
            watches.addCheat(
                Spelling.hex(addressOf(place), 4)
                    + ":"
                    + Spelling.hex(workspace.probe().peekPlace(place), 2)));
  }

  Model model() {
    RamSearch running = running();
    if (running == null) {
      return new Model()
          .put(TEXT, "Start a search, move to where the value has changed, and compare.");
    }
    List<RamSearch.Candidate> candidates = running.candidates();
    List<Model> rows = new ArrayList<>();
    for (RamSearch.Candidate candidate :
        candidates.subList(0, Math.min(candidates.size(), MOST_ROWS))) {
      int now = workspace.probe().peekPlace(candidate.place());
      String name = nameOf(candidate.place());
      rows.add(
          Workspace.row(candidate.place())
              .put(LABEL, name)
              .put(BEFORE, candidate.value())
              .put(VALUE, now)
              .put(STATE, now == candidate.value() ? "" : "changed")
              .put(WATCH_LABEL, "Watch " + name)
              .put(CHEAT_LABEL, "Hold " + name + " at " + now));
    }
    String count = candidates.size() == 1 ? "1 byte fits" : candidates.size() + " bytes fit";
    return new Model()
        .put(ROWS, rows)
        .put(ON, !rows.isEmpty())
        .put(CAN_UNDO, running.canUndo())
        .put(
            TEXT,
            count
                + (candidates.size() > MOST_ROWS
                    ? ". These are the first " + MOST_ROWS + "."
                    : "."));
  }

  private @Nullable RamSearch running() {
    return searchedProject == workspace.projects ? search : null;
  }

  private String nameOf(int place) {
    return Watches.nameOf(workspace.symbols(), addressOf(place), place);
  }

  /** Cartridge RAM that is banked out is taken to belong at $6000. */
  private int addressOf(int place) {
    int address = workspace.probe().addressOf(place);
    return address >= 0 ? address : 0x6000 + place % 0x2000;
  }
}
