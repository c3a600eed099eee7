package twinpad.web.session.shared;

import twinpad.protocol.Message;
import twinpad.protocol.Peek;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.web.platform.Browser;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.View;

/** What a guest sees before joining: who invites them, and to what. It keeps itself up to date. */
public final class Invitation {
  /** It asks again after this long at first, and more rarely as the wait grows. */
  private static final double SHORTEST_PAUSE = 2000;

  private static final double LONGEST_PAUSE = 15_000;

  private final Browser browser;
  private final Browser.Socket socket;
  private final String secret;

  /** This browser has had a seat there. */
  private final boolean canReturn;

  private double pause = SHORTEST_PAUSE;
  private double askAt;
  private boolean full;

  public Invitation(Browser browser, String secret, boolean canReturn) {
    this.browser = browser;
    this.secret = secret;
    this.canReturn = canReturn;
    socket = browser.newSocket();
    show(unknownLobby("").put(Key.ASKING, true));
    tick();
  }

  public boolean isFull() {
    return full;
  }

  public void tick() {
    if (browser.now() >= askAt) {
      // An answer brings the next question forward.
      askAt = browser.now() + LONGEST_PAUSE;
      socket.connect(
          browser.site().socketUrl(),
          () -> socket.send(Protocol.encode(new Peek(secret))),
          this::received,
          () -> answered(unknownLobby("The relay does not answer. This page keeps trying.")));
    }
  }

  public void close() {
    socket.disconnect();
    show(new Model());
  }

  private void received(byte[] bytes) {
    socket.disconnect();
    try {
      Message message = Protocol.decode(bytes);
      if (message instanceof Peek.Answer lobby) {
        answered(describe(lobby));
      } else if (message instanceof Refusal refusal) {
        answered(
            refusal.reason() == Refusal.Reason.NO_LOBBY
                ? nobodyThere()
                : unknownLobby(refusal.text()));
      }
    } catch (ProtocolException unreadable) {
      answered(unknownLobby("The relay runs another release. Reload the page."));
    }
  }

  private Model describe(Peek.Answer lobby) {
    full = lobby.players() >= lobby.seats();
    String obstacle =
        lobby.locked()
            ? "The lobby is locked. Ask " + lobby.host() + " to open it."
            : full ? "Every pad is taken. You can watch." : "";
    return card(
            lobby.host() + " is playing " + lobby.title() + ".",
            canReturn ? "" : obstacle,
            canReturn || !lobby.locked())
        .put(Key.SEATS, lobby.players() + " of " + lobby.seats() + " pads taken")
        .put(Key.CAN_JOIN, canReturn || !(full || lobby.locked()));
  }

  private Model nobodyThere() {
    String advice =
        canReturn
            ? "You have played here before. Join opens the lobby again, and your friends can follow."
            : "You can join as soon as a friend opens this lobby, and this page keeps looking. If nobody does, ask for a new link.";
    return card("Nobody is here yet.", "", canReturn)
        .put(Key.SEATS, advice)
        .put(Key.CAN_WATCH, false);
  }

  private static Model unknownLobby(String trouble) {
    return card("A shared game", trouble, true);
  }

  private static Model card(String heading, String trouble, boolean canEnter) {
    return new Model()
        .put(Key.OPEN, true)
        .put(Key.HEADING, heading)
        .put(Key.TROUBLE, trouble)
        .put(Key.CAN_JOIN, canEnter)
        .put(Key.CAN_WATCH, canEnter);
  }

  private void answered(Model card) {
    askAt = browser.now() + pause;
    pause = Math.min(LONGEST_PAUSE, pause * 1.05);
    show(card);
  }

  private void show(Model card) {
    browser.page().show(View.INVITATION, card);
  }
}
