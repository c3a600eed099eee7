package twinpad.web.session.shared;

import twinpad.netplay.NetplayClient;
import twinpad.web.platform.Browser;
import twinpad.web.session.solo.SoloSession;
import twinpad.web.store.Seats;

/** Stores what a reload needs in order to put this tab back where it is in a lobby. */
public final class SeatKeeping {
  private final Seats seats;
  private final Browser browser;
  private final boolean hosted;

  public SeatKeeping(Seats seats, Browser browser, boolean hosted) {
    this.seats = seats;
    this.browser = browser;
    this.hosted = hosted;
  }

  boolean hosted() {
    return hosted;
  }

  void store(LobbyConnection lobby, String sharedLine) {
    if (!lobby.hasEnded()) {
      SoloSession solo = lobby.player().listener().solo();
      NetplayClient client = lobby.client();
      seats.keep(
          client.secret(),
          browser.date(),
          new Seats.Seat(client.save(), hosted, solo.ownLine().id(), solo.isPaused(), sharedLine));
    }
    lobby.localPlayers().store();
  }

  void giveUp(LobbyConnection lobby) {
    lobby.localPlayers().dismissAll();
    lobby.client().leave();
    seats.giveUp(lobby.client().secret());
  }
}
