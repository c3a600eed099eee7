package twinpad.web.player;

import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.web.input.Controls;
import twinpad.web.output.Sound;
import twinpad.web.store.Library;
import twinpad.web.store.Preferences;
import twinpad.web.store.Seats;
import twinpad.web.view.Notices;
import twinpad.web.view.Page;
import twinpad.web.view.Questions;

/** The parts that last as long as the page, whatever game is on. */
final class Services {
  final Browser browser;
  final Page page;
  final Notices notices;
  final Questions questions;
  final Controls controls;
  final Sound sound;
  final Preferences preferences;
  final Library library;
  final Seats seats;

  Services(Browser browser, NesGame builtIn) {
    this.browser = browser;
    page = browser.page();
    notices = new Notices(page, browser::now);
    questions = new Questions(page);
    controls = new Controls(page, notices);
    sound = new Sound(browser.devices());
    preferences = new Preferences(browser.storage(), page);
    library = new Library(browser.storage(), page, builtIn);
    seats = new Seats(browser.storage(), browser.site().tabId());
  }

  /** Something that bad input can stop. */
  interface Refusable {
    void run() throws BadInputException;
  }

  /** Does something, and tells the player if it is refused. */
  void attempt(Refusable action) {
    try {
      action.run();
    } catch (BadInputException refusal) {
      notices.problem(refusal.getMessage());
    }
  }
}
