package twinpad.web.app;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.web.commands.SaveCommands;
import twinpad.web.library.Catalog;
import twinpad.web.library.Library;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.platform.Browser;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.LobbyEntrance;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;

/** Chooses what a visit opens with. */
final class Startup {
  private final Browser.Site site;
  private final Turns turns;
  private final Catalog catalog;
  private final Library library;
  private final Lines lines;
  private final GameSwitcher switcher;
  private final LobbyEntrance entrance;
  private final SaveCommands saves;
  private final Notices notices;

  Startup(
      Browser.Site site,
      Turns turns,
      Catalog catalog,
      Library library,
      Lines lines,
      GameSwitcher switcher,
      LobbyEntrance entrance,
      SaveCommands saves,
      Notices notices) {
    this.site = site;
    this.turns = turns;
    this.catalog = catalog;
    this.library = library;
    this.lines = lines;
    this.switcher = switcher;
    this.entrance = entrance;
    this.saves = saves;
    this.notices = notices;
  }

  /** Opens the last game, and the invitation that the address's fragment may hold. */
  void run(String fragment, Runnable started) {
    if (!site.secure()) {
      notices.news("This page is on plain HTTP, so sound lags a little more than on HTTPS.");
    }
    turns.add(
        () -> catalog.refresh(turns.after(() -> openLastGame(!fragment.startsWith("#join")))));
    turns.add(() -> entrance.arriveAt(fragment));
    turns.add(started::run);
    turns.add(entrance.rooms()::publish);
  }

  private void openLastGame(boolean uninvited) throws BadInputException {
    Game builtIn = library.builtIn();
    if (site.afterCrash()) {
      // What was open may be the cause, and opening it again would stop the player again.
      notices.problem(
          "After the error, Twinpad has started with its built-in game. Yours is in the library.");
      switcher.play(lines.powerOn(builtIn), "");
      return;
    }
    Set<Bytes> playable = site.embedded() ? Set.of(builtIn.id().digest()) : library.digests();
    List<SaveEntry> latest = lines.latest();
    latest.removeIf(entry -> !playable.contains(entry.game()));
    Optional<SaveEntry> own = lines.leftOpen().filter(entry -> playable.contains(entry.game()));
    Bytes digest =
        own.isPresent()
            ? own.get().game()
            : latest.isEmpty() ? playable.iterator().next() : latest.get(0).game();
    Notices.Refusable offer =
        () -> {
          if (uninvited && site.hasRelay() && !latest.isEmpty() && latest.get(0).isShared()) {
            offerSharedGame(latest.get(0));
          }
        };
    library.find(
        digest,
        turns.await(
            found -> {
              Game game = found.orElse(builtIn);
              switcher.continueFrom(
                  found.isPresent() && own.isPresent()
                      ? own
                      : lines.latestAlone(game.id().digest()),
                  game,
                  offer);
            }));
  }

  private void offerSharedGame(SaveEntry shared) {
    notices.offer(
        "You last played " + shared.gameTitle() + " with a friend.",
        new Choice("Carry on together", () -> saves.resumeSession(shared.id())));
  }
}
