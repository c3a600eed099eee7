package twinpad.web.player;

import twinpad.protocol.Message;
import twinpad.protocol.Peek;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.web.view.Model;

/** What a guest sees before joining: who invites them, and to what. */
final class Invitation {
  private final Services services;
  private final Browser.Socket socket;
  private final Model model = new Model();

  Invitation(Services services, String secret, boolean canReturn) {
    this.services = services;
    socket = services.browser.newSocket();
    socket.connect(
        services.browser.site().socketUrl(),
        () -> socket.send(Protocol.encode(new Peek(secret))),
        this::received,
        () -> trouble("The relay does not answer. Join keeps trying to reach it."));
    model.put("heading", "There is a pad for you.").put("canReturn", canReturn);
    show(model.put("open", true).put("asking", true));
  }

  void close() {
    socket.disconnect();
    show(model.put("open", false));
  }

  private void received(byte[] bytes) {
    socket.disconnect();
    try {
      Message message = Protocol.decode(bytes);
      if (message instanceof Peek.Answer lobby) {
        model
            .put("heading", lobby.host() + " is playing " + lobby.title() + ".")
            .put("seats", lobby.players() + " of " + lobby.seats() + " pads taken");
        trouble(lobby.locked() ? "The lobby is locked. Ask " + lobby.host() + " to open it." : "");
      } else if (message instanceof Refusal refusal) {
        trouble(refusal.text());
      }
    } catch (ProtocolException unreadable) {
      trouble("The relay runs another release. Reload the page.");
    }
  }

  private void trouble(String text) {
    show(model.put("asking", false).put("trouble", text));
  }

  private void show(Model shown) {
    services.page.show("invitation", shown);
  }
}
