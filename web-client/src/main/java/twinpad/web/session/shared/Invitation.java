package twinpad.web.session.shared;

import twinpad.protocol.Message;
import twinpad.protocol.Peek;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.web.platform.Browser;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** What a guest sees before joining: who invites them, and to what. */
public final class Invitation {
  private final Page page;
  private final Browser.Socket socket;
  private final Model model = new Model();

  /** This browser has had a seat there. */
  private final boolean canReturn;

  private boolean full;

  public Invitation(Browser browser, String secret, boolean canReturn) {
    page = browser.page();
    this.canReturn = canReturn;
    socket = browser.newSocket();
    socket.connect(
        browser.site().socketUrl(),
        () -> socket.send(Protocol.encode(new Peek(secret))),
        this::received,
        () -> trouble("The relay does not answer. Join keeps trying to reach it."));
    model.put(Key.HEADING, "A shared game").put(Key.CAN_JOIN, true);
    show(model.put(Key.OPEN, true).put(Key.ASKING, true));
  }

  public boolean isFull() {
    return full;
  }

  public void close() {
    socket.disconnect();
    show(model.put(Key.OPEN, false));
  }

  private void received(byte[] bytes) {
    socket.disconnect();
    try {
      Message message = Protocol.decode(bytes);
      if (message instanceof Peek.Answer lobby) {
        model
            .put(Key.HEADING, lobby.host() + " is playing " + lobby.title() + ".")
            .put(Key.SEATS, lobby.players() + " of " + lobby.seats() + " pads taken");
        full = lobby.players() >= lobby.seats();
        model.put(Key.CAN_JOIN, canReturn || !full);
        String obstacle =
            lobby.locked()
                ? "The lobby is locked. Ask " + lobby.host() + " to open it."
                : full ? "Every pad is taken. You can watch." : "";
        trouble(canReturn ? "" : obstacle);
      } else if (message instanceof Refusal refusal) {
        trouble(refusal.text());
      }
    } catch (ProtocolException unreadable) {
      trouble("The relay runs another release. Reload the page.");
    }
  }

  private void trouble(String text) {
    show(model.put(Key.ASKING, false).put(Key.TROUBLE, text));
  }

  private void show(Model shown) {
    page.show(View.INVITATION, shown);
  }
}
