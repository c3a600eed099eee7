package twinpad.browser;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;

/** A finger on a touch screen, which stays down while it moves. */
final class Thumb {
  private final Tab tab;
  private final CDPSession screen;
  private boolean down;

  Thumb(Tab tab) {
    this.tab = tab;
    screen = tab.page.context().newCDPSession(tab.page);
  }

  /** Presses, or slides to, a place that is given in fractions of a part of the touch pad. */
  void on(String part, double across, double downwards) {
    BoundingBox box = tab.page.locator(".touch " + part).boundingBox();
    Map<String, Double> point =
        Map.of("x", box.x + box.width * across, "y", box.y + box.height * downwards);
    send(down ? "touchMove" : "touchStart", List.of(point));
    down = true;
  }

  /** The part of the pad with this bit of the pad's mask. */
  void onButton(int bit) {
    on("[data-bit='" + bit + "']", 0.5, 0.5);
  }

  void lift() {
    send("touchEnd", List.of());
    down = false;
  }

  /** As when the system takes the touch for a gesture of its own. */
  void cancel() {
    send("touchCancel", List.of());
    down = false;
  }

  private void send(String type, List<Map<String, Double>> points) {
    Map<String, Object> event = Map.of("type", type, "touchPoints", points);
    screen.send("Input.dispatchTouchEvent", new Gson().toJsonTree(event).getAsJsonObject());
  }
}
