package twinpad.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;

/**
 * Lets only the latest of the player's pictures through, ten times a second. Without a graphics
 * card, showing every picture is half of what a tab costs, and some tests have five tabs.
 */
final class SlowDisplay {
  private static final String SCRIPT =
      """
      () => {
        const latest = new Map();
        const pen = OffscreenCanvasRenderingContext2D.prototype;
        for (const name of ['putImageData', 'drawImage']) {
          const draw = pen[name];
          pen[name] = function (source, ...place) {
            latest.delete(this);
            latest.set(this, () => source.data?.length === 0 || draw.call(this, source, ...place));
          };
        }
        setInterval(() => {
          latest.forEach((draw) => draw());
          latest.clear();
        }, 100);
        self.requestAnimationFrame = undefined;
      }""";

  private SlowDisplay() {}

  static void attach(Page page) {
    page.onWorker(
        worker -> {
          try {
            if (worker.url().endsWith("/worker/worker.js")) {
              worker.evaluate(SCRIPT);
            }
          } catch (PlaywrightException closed) {
            // The page has gone on, and its next Worker gets its own.
          }
        });
  }
}
