package twinpad.web.session.shared;

import java.util.List;
import twinpad.netplay.NetplayClient;
import twinpad.protocol.Refusal;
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

  void store(LobbyConnection lobby, List<String> sharedLines) {
    store(lobby, sharedLines, browser.date());
  }

  private void store(LobbyConnection lobby, List<String> sharedLines, long date) {
    boolean removed = isRemoved(lobby);
    if (!lobby.hasEnded() || removed) {
      SoloSession solo = lobby.player().listener().solo();
      NetplayClient client = lobby.client();
      seats.keep(
          client.secret(),
          date,
          new Seats.Seat(
              client.save(),
              hosted,
              solo.ownLine().id(),
              solo.isPaused(),
              sharedLines,
              removed ? "" : client.charter().room(),
              removed));
    }
    lobby.localPlayers().store();
  }

  /** The ticket to a room is for next time, and a removed member's must stay the only one. */
  void giveUp(LobbyConnection lobby, List<String> sharedLines) {
    boolean kept = isRemoved(lobby) || !lobby.client().charter().room().isEmpty();
    if (kept) {
      store(lobby, sharedLines, browser.date() - Seats.IN_USE_MILLIS);
    } else {
      seats.giveUp(lobby.client().secret());
    }
    lobby.localPlayers().dismissAll();
    lobby.client().leave();
  }

  private static boolean isRemoved(LobbyConnection lobby) {
    return lobby.view().refusal() == Refusal.Reason.REMOVED;
  }
}
