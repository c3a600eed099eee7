package twinpad.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static twinpad.browser.Needs.Feature.EVERY_PICTURE;
import static twinpad.browser.Needs.Feature.SOUND;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.Worker;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Displays, loudspeakers and WebAssembly engines of every kind. */
@Needs({EVERY_PICTURE, SOUND})
class OutputDevicesTest extends BrowserTest {
  private static final int SECONDS = 20;
  private static final double NTSC_FRAMES_PER_SECOND = 60.0988;

  /** A sound card that runs at a given rate, whether or not the page has been touched. */
  private static final String SOUND_CARD =
      """
      window.AudioContext = class extends AudioContext {
        constructor(options) { super({ ...options, sampleRate: %d }); }
        get state() { return '%s'; }
      };""";

  private static void runFirstInWorker(Tab tab, String module, String script) {
    tab.page
        .context()
        .route(
            "**/" + module,
            route ->
                route.fulfill(
                    new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody(script + "\n" + route.fetch().text())));
  }

  @ParameterizedTest
  @CsvSource({
    "30,44100,running",
    "59.94,48000,running",
    "120,96000,running",
    "144,44100,running",
    "165,48000,suspended"
  })
  void theGameKeepsItsSpeedAndPitchWithNoGapAndNoGrowingDelay(
      double displayHertz, int sampleRate, String soundState) throws Exception {
    Tab tab = visitor();
    tab.page.addInitScript(SOUND_CARD.formatted(sampleRate, soundState));
    // The site has the queue only inside its bundles.
    tab.page
        .context()
        .route(
            "**/worker/queue.js",
            route ->
                route.fulfill(
                    new Route.FulfillOptions()
                        .setPath(Path.of("../static/assets/sound/queue.js"))));
    try (InputStream script = getClass().getResourceAsStream("simulated-devices.js")) {
      runFirstInWorker(tab, "worker/worker.js", new String(script.readAllBytes(), UTF_8));
    }
    boolean heard = soundState.equals("running");
    int start = tab.visit(url()).await(now -> now.sound().running() == heard).frame();

    Map<String, Number> devices =
        Map.of("seconds", SECONDS, "displayHertz", displayHertz, "sampleRate", sampleRate);
    tab.page.workers().get(0).evaluate("(devices) => simulate(devices)", devices);

    Diagnostics after = tab.diagnostics();
    assertThat(after.frame() - start + 0.0)
        .isCloseTo(SECONDS * NTSC_FRAMES_PER_SECOND, within(1.5));
    // A fifth of a percent is under four cents, which nobody hears.
    assertThat(after.sound().rate() / (double) sampleRate).isCloseTo(1, within(0.002));
    assertThat(after.sound().underruns()).isZero();
    assertThat(after.sound().mostQueuedMillis()).isBetween(heard ? 20.0 : 0, heard ? 50.0 : 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "delete globalThis.WebAssembly;",
        "WebAssembly.instantiate = WebAssembly.instantiateStreaming = async () => {"
            + " throw new WebAssembly.RuntimeError('unreachable'); };"
      })
  void withoutWorkingWebAssemblyJavaScriptPlaysAgainstAWebAssemblyPeer(String fault) {
    Tab host = visitor().visit(url()).openProbe(0);
    Tab guest = visitor();
    runFirstInWorker(guest, "wasm-runtime.js", fault);
    guest.join(host.invite()).awaitSharedFrames(10);
    guest.countTo(1);

    assertInSync(host, guest);
    assertThat(host.diagnostics().backend()).isEqualTo("wasm");
    assertThat(guest.diagnostics().backend()).isEqualTo("js");
  }

  @Test
  void aPausedPictureIsDrawnAgainWhenTheBrowserGivesItsCanvasBackEmpty() {
    Tab tab = visitor().visit(url()).openProbe(0);
    Worker worker = tab.page.workers().get(0);
    worker.evaluate(
        """
      () => {
        const { putImageData, drawImage } = OffscreenCanvasRenderingContext2D.prototype;
        Object.assign(OffscreenCanvasRenderingContext2D.prototype, {
          putImageData(...all) { self.painter = this; putImageData.apply(this, all); },
          drawImage(...all) { self.painter = this; drawImage.apply(this, all); },
        });
      }""");
    tab.countTo(1);
    tab.click("Pause");
    worker.evaluate("painter.reset()");
    tab.awaitCount(-1);

    worker.evaluate("painter.canvas.dispatchEvent(new Event('contextrestored'))");

    tab.awaitCount(1);
  }

  @Test
  void aPausedGameStopsTheLoudspeakerWithoutAskingForAPressAndPlayingStartsItAgain() {
    Tab tab = visitor().visit(url());
    tab.click("Pause").await(now -> now.sound().running());

    tab.await(now -> !now.sound().running());
    assertThat(tab.page.locator("#sound-hint").isVisible()).isFalse();

    tab.page.evaluate("document.querySelector('[data-send=\"playback.togglePause\"]').click()");
    tab.await(now -> now.sound().running());
  }
}
