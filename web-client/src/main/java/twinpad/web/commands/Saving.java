package twinpad.web.commands;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.saves.Draft;
import twinpad.saves.Slot;
import twinpad.web.library.NamedSaves;
import twinpad.web.output.Screen;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** Makes named saves. */
public final class Saving {
  private final ActiveSession active;
  private final Turns turns;
  private final NamedSaves saves;
  private final Screen screen;
  private final Notices notices;
  private final Page page;

  public Saving(
      ActiveSession active,
      Turns turns,
      NamedSaves saves,
      Screen screen,
      Notices notices,
      Page page) {
    this.active = active;
    this.turns = turns;
    this.saves = saves;
    this.screen = screen;
    this.notices = notices;
    this.page = page;
  }

  @JSExport
  public void save(String typedName) {
    turns.add(() -> turns.addNext(capture(typedName.trim())));
  }

  @JSExport
  public void quickSave() {
    active.current().quickSave(() -> save(active.current().quickSaveName()));
  }

  /** The relay has told everyone to save on this very frame, so the state is taken at once. */
  public void saveShared() {
    notices.attempt(() -> turns.add(capture(active.current().quickSaveName())));
  }

  /** Takes the state, and returns the job that stores it. */
  private Notices.Refusable capture(String typedName) throws BadInputException {
    Machine machine = active.current().timeline().machine();
    Game game = machine.game();
    String name = typedName.isEmpty() ? "Frame " + machine.frame() : typedName;
    Draft draft = saves.draft(machine, screen.thumbnail());
    page.show(View.PERSIST, new Model());
    return () -> saves.save(game, name, draft, turns.await(this::saved));
  }

  private void saved(Slot slot) {
    String news = "Saved as “" + slot.name() + "”.";
    Runnable undo = () -> turns.add(() -> saves.undo(slot, turns.await(restored -> {})));
    if (slot.versions().size() > 1) {
      notices.offer(news, new Choice("Undo", undo));
    } else {
      notices.news(news);
    }
  }
}
