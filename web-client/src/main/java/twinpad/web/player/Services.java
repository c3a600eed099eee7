package twinpad.web.player;

import java.util.function.Consumer;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.web.console.Console;
import twinpad.web.input.Controls;
import twinpad.web.output.Screen;
import twinpad.web.output.Sound;
import twinpad.web.store.Covers;
import twinpad.web.store.Library;
import twinpad.web.store.Preferences;
import twinpad.web.store.Replies;
import twinpad.web.store.Seats;
import twinpad.web.view.Model;
import twinpad.web.view.Notices;
import twinpad.web.view.Page;
import twinpad.web.view.Questions;

/** The parts that last as long as the page, whatever game is on. */
final class Services {
  /** Something that bad input can stop. */
  interface Refusable {
    void run() throws BadInputException;
  }

  /** What is done with a value, which bad input can stop. */
  interface Step<T> {
    void take(T value) throws BadInputException;
  }

  final Browser browser;
  final Console console;
  final Page page;
  final Notices notices;
  final Questions questions;
  final Controls controls;
  final Screen screen;
  final Sound sound;
  final Preferences preferences;
  final Saves saves;
  final Shelf shelf;
  final Library library;
  final Covers covers;
  final Seats seats;

  /** Hears why a game's progress is not being stored. */
  final Consumer<String> storageTrouble;

  Services(
      Browser browser,
      Console console,
      Game builtIn,
      Runnable shelfChanged,
      Consumer<String> storageTrouble) {
    this.browser = browser;
    this.console = console;
    this.storageTrouble = storageTrouble;
    page = browser.page();
    notices = new Notices(page, browser::now);
    questions = new Questions(page);
    screen = new Screen(browser.devices(), builtIn.powerOn(), console.palette("", new byte[0]));
    sound = new Sound(browser.devices());
    preferences = new Preferences(browser.storage(), page);
    controls = new Controls(page, notices, preferences, browser::now);
    covers = new Covers(browser.storage());
    saves = new Saves(browser.storage());
    shelf = new Shelf(saves, shelfChanged);
    library = new Library(saves, console, builtIn);
    seats = new Seats(browser.storage(), browser.site().tabId());
  }

  /** Does something, and tells the player if it is refused. */
  void attempt(Refusable action) {
    try {
      action.run();
    } catch (BadInputException refusal) {
      notices.problem(refusal.getMessage());
    }
  }

  /** A failure may mean that another tab has been at work, so the shelf is read again. */
  <T> Reply<T> reply(Step<T> step) {
    return Replies.of(
        value -> attempt(() -> step.take(value)),
        cause -> {
          notices.problem(cause);
          shelf.refresh();
        });
  }

  /** Puts a game in the library, as the one to open on the next visit. */
  void keep(Game game) {
    library.keep(game, browser.date(), shelf::refresh);
    if (game.hasBattery()) {
      askToKeepStorage();
    }
  }

  /** Asks the browser not to clear the saves when it runs short of space. */
  void askToKeepStorage() {
    page.show("persist", new Model());
  }
}
