package twinpad.web.session.active;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;
import twinpad.web.platform.Browser;
import twinpad.web.store.Seats;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.View;

/** The lobbies that this browser keeps for next time. */
public final class Rooms {
  private final Seats seats;
  private final Browser browser;

  public Rooms(Seats seats, Browser browser) {
    this.seats = seats;
    this.browser = browser;
  }

  @JSExport
  public void forget(String secret) {
    seats.forget(secret, browser.date(), this::publish);
  }

  public void publish() {
    seats.rooms(
        browser.date(),
        rooms -> {
          List<Model> rows = new ArrayList<>();
          for (Map.Entry<String, String> room : rooms.entrySet()) {
            String name = room.getValue();
            rows.add(
                new Model()
                    .put(Key.ID, room.getKey())
                    .put(Key.NAME, name)
                    .put(Key.OPEN_LABEL, "Open " + name)
                    .put(Key.REMOVE_LABEL, "Forget " + name));
          }
          browser
              .page()
              .show(View.ROOMS, new Model().put(Key.ANY, !rows.isEmpty()).put(Key.ROWS, rows));
        });
  }
}
