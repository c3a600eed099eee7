package twinpad.web.library;

import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.saves.Draft;
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.web.platform.Browser;
import twinpad.web.store.Replies;

/** The saves that the player makes and names. Each keeps the one that it replaced. */
public final class NamedSaves {
  private final Saves saves;
  private final Catalog catalog;
  private final Browser browser;

  public NamedSaves(Saves saves, Catalog catalog, Browser browser) {
    this.saves = saves;
    this.catalog = catalog;
    this.browser = browser;
  }

  public Draft draft(Machine machine, Bytes picture) {
    return Draft.of(StateFile.write(machine), browser.date(), machine.frame(), picture);
  }

  /** It replaces only a save that this tab has seen. */
  public void save(Game game, String name, Draft draft, Reply<Slot> reply) {
    if (name.length() > Saves.MAX_NAME_LENGTH) {
      reply.failed("A save's name can have at most " + Saves.MAX_NAME_LENGTH + " characters.");
    } else {
      saves.save(catalog.seen(Saves.unused(game, Slot.Kind.STATE, name)), draft, listing(reply));
    }
  }

  /** Brings back what the last save of this slot replaced. */
  public void undo(Slot saved, Reply<Slot> reply) {
    saves.restore(saved, saved.versions().get(1), browser.date(), listing(reply));
  }

  /** A failure may mean that another tab has been at work, so the list is read again either way. */
  private Reply<Slot> listing(Reply<Slot> reply) {
    return Replies.of(
        slot -> {
          catalog.note(slot);
          catalog.refresh(() -> reply.done(slot));
        },
        cause -> catalog.refresh(() -> reply.failed(cause)));
  }
}
