package twinpad.web.player;

import java.util.List;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.protocol.Command;
import twinpad.saves.Autosave;
import twinpad.saves.Draft;
import twinpad.saves.Slot;
import twinpad.timeline.Timeline;
import twinpad.web.view.Choice;

/** What the player does with stored saves and games. */
public final class Slots {
  private static final String QUICK = "Quick save";
  private static final String QUICK_SHARED = "Shared save";

  private final Services services;
  private final Session session;
  private final Loader loader;
  private final Together together;

  Slots(Services services, Session session, Loader loader, Together together) {
    this.services = services;
    this.session = session;
    this.loader = loader;
    this.together = together;
  }

  @JSExport
  public void refresh() {
    session.store(true);
    services.shelf.refresh();
  }

  @JSExport
  public void quickSave() {
    Lobby shared = session.shared();
    if (shared == null) {
      save(QUICK);
    } else {
      shared.command(Command.Kind.SAVE);
    }
  }

  /** The relay has told everyone to save, on the same confirmed frame. */
  void saveShared() {
    save(QUICK_SHARED);
  }

  @JSExport
  public void save(String typedName) {
    services.attempt(() -> save(session.requireTimeline().machine(), typedName.trim()));
  }

  private void save(Machine machine, String typedName) {
    String name = typedName.isEmpty() ? "Frame " + machine.frame() : typedName;
    long now = services.browser.date();
    Draft draft =
        Draft.of(StateFile.write(machine), now, machine.frame(), services.screen.thumbnail());
    Slot seen = services.shelf.state(machine.game().id().digest(), name);
    Services.Step<Slot> write =
        slot -> {
          if (seen == null && !slot.isEmpty()) {
            services.shelf.refresh();
            throw new BadInputException(
                "Another tab has just made a save of that name. Save again to replace it.");
          }
          services.saves.save(seen == null ? slot : seen, draft, services.reply(this::saved));
        };
    services.saves.find(machine.game(), Slot.Kind.STATE, name, services.reply(write));
    services.askToKeepStorage();
  }

  private void saved(Slot slot) {
    String news = "Saved as “" + slot.name() + "”.";
    Runnable undo =
        () ->
            services.saves.restore(
                slot,
                slot.versions().get(1),
                services.browser.date(),
                services.reply(restored -> services.shelf.refresh()));
    services.shelf.refresh(
        () -> {
          if (slot.versions().size() > 1) {
            services.notices.offer(news, new Choice("Undo", undo));
          } else {
            services.notices.news(news);
          }
        });
  }

  @JSExport
  public void quickLoad() {
    services.shelf.refresh(
        () -> {
          Game game = session.game();
          String name = session.shared() == null ? QUICK : QUICK_SHARED;
          Slot slot = game == null ? null : services.shelf.state(game.id().digest(), name);
          if (slot == null) {
            services.notices.news("There is no quick save of this game yet.");
          } else {
            load(new Shelf.Entry(slot, slot.versions().get(0)), () -> {});
          }
        });
  }

  @JSExport
  public void load(String id) {
    withEntry(id, entry -> load(entry, () -> {}));
  }

  /** Offers to go on together if that is how the game on the screen was last played. */
  void offerSharedGame() {
    Bytes game = session.solo().game().id().digest();
    for (Shelf.Entry entry : services.shelf.entries()) {
      Slot slot = entry.slot();
      if (slot.game().equals(game) && slot.kind() == Slot.Kind.AUTOMATIC) {
        return;
      } else if (slot.game().equals(game) && slot.kind() == Slot.Kind.SHARED) {
        services.notices.offer(
            "You last played " + slot.title() + " with a friend.",
            new Choice("Carry on together", () -> resumeSession(entry.id())));
        return;
      }
    }
  }

  /** Loads a save, holds it on its frame and invites a friend to it. */
  @JSExport
  public void resumeSession(String id) {
    withEntry(id, entry -> load(entry, together::inviteToThisFrame));
  }

  private void load(Shelf.Entry entry, Runnable then) {
    Slot slot = entry.slot();
    boolean recorded = slot.kind() == Slot.Kind.AUTOMATIC || slot.kind() == Slot.Kind.SHARED;
    withGame(
        slot,
        game -> {
          if (recorded && entry.isNewest()) {
            Autosave.resume(
                services.saves, slot, game, services.reply(past -> loader.load(past, then)));
          } else {
            services.saves.load(
                slot,
                entry.version(),
                services.reply(
                    file -> loader.load(Timeline.startingAt(machine(slot, file, game)), then)));
          }
        });
  }

  private static Machine machine(Slot slot, byte[] file, Game game) throws BadInputException {
    if (slot.kind() != Slot.Kind.BATTERY) {
      return StateFile.read(file, game);
    }
    Machine machine = game.powerOn();
    machine.loadBattery(file);
    return machine;
  }

  @JSExport
  public void undoLoad() {
    loader.undo();
  }

  @JSExport
  public void download(String id) {
    withEntry(
        id,
        entry -> {
          Slot slot = entry.slot();
          String name = slot.kind() == Slot.Kind.STATE ? " - " + slot.name() : "";
          String ending = slot.kind() == Slot.Kind.BATTERY ? ".sav" : name + ".tpstate";
          services.saves.load(
              slot,
              entry.version(),
              services.reply(file -> services.page.download(slot.title() + ending, file)));
        });
  }

  @JSExport
  public void delete(String id) {
    withEntry(
        id,
        entry -> {
          Runnable delete =
              () -> {
                if (entry.slot().kind() == Slot.Kind.GAME) {
                  services.covers.remove(entry.slot().game());
                }
                services.saves.delete(
                    entry.slot(), services.reply(emptied -> services.shelf.refresh()));
              };
          String question =
              entry.slot().kind() == Slot.Kind.GAME
                  ? "Remove " + entry.slot().title() + " from this browser? Its saves stay."
                  : "Delete this save? That cannot be undone.";
          services.questions.ask(question, List.of(new Choice("Delete", delete)));
        });
  }

  /** Plays a game of the library, from where it was last left. */
  @JSExport
  public void play(String id) {
    Services.Step<Game> play = game -> together.switchTo(game, () -> loader.resume(game, () -> {}));
    if (id.equals(Home.BUILT_IN)) {
      services.attempt(() -> play.take(services.library.builtIn()));
    } else {
      withEntry(id, entry -> withGame(entry.slot(), play));
    }
  }

  private void withEntry(String id, Services.Step<Shelf.Entry> step) {
    Shelf.Entry entry = services.shelf.withId(id);
    if (entry != null) {
      services.attempt(() -> step.take(entry));
    }
  }

  private void withGame(Slot slot, Services.Step<Game> step) {
    services.library.find(
        slot.game(),
        game -> {
          if (game == null) {
            services.notices.problem(slot.title() + " is not stored here. Open its file first.");
          } else {
            services.attempt(() -> step.take(game));
          }
        });
  }
}
