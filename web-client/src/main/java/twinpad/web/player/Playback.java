package twinpad.web.player;

import org.teavm.jso.JSExport;
import twinpad.nes.InputWord;
import twinpad.protocol.Command;

/** The console's own buttons, alone or for everyone in a lobby. */
public final class Playback {
  private final Services services;
  private final Session session;

  Playback(Services services, Session session) {
    this.services = services;
    this.session = session;
  }

  @JSExport
  public void togglePause() {
    Lobby shared = session.shared();
    if (shared == null) {
      session.solo().setPaused(!session.solo().paused());
      session.publish();
    } else {
      shared.command(shared.paused() ? Command.Kind.RESUME : Command.Kind.PAUSE);
    }
  }

  @JSExport
  public void reset() {
    press(InputWord.RESET_BUTTON);
  }

  @JSExport
  public void powerCycle() {
    press(InputWord.POWER_BUTTON);
  }

  private void press(int button) {
    Lobby shared = session.shared();
    if (shared != null && shared.client().seat() < 0) {
      services.notices.news("Only a player with a pad can do that.");
      return;
    }
    services.controls.pressOnConsole(button);
    if (shared != null) {
      shared.command(Command.Kind.RESET);
    }
  }
}
