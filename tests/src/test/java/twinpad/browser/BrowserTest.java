package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import twinpad.browser.Needs.Feature;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;

/** A real relay that serves the built site, and visitors who each have a browser profile. */
abstract class BrowserTest {
  /** As in a browser that never gets the gesture it waits for. */
  private static final String NO_SOUND =
      """
      window.AudioContext = class extends AudioContext {
        constructor(options) { super(options); this.suspend(); }
        async resume() {}
      };""";

  /** Chromium polls for gamepads as long as a page listens for them. */
  private static final String NO_GAMEPADS =
      """
      const listen = addEventListener;
      window.addEventListener = (type, ...rest) => type.startsWith('gamepad') || listen(type, ...rest);""";

  RelayServer relay;
  private Browser browser;
  private final Set<Feature> needed = EnumSet.noneOf(Feature.class);
  private final List<BrowserContext> profiles = new ArrayList<>();
  private final List<String> uncaught = new ArrayList<>();

  static byte[] builtInGame() throws IOException {
    return Files.readAllBytes(Path.of("../static/game/builtin.nes"));
  }

  @BeforeEach
  void start(TestInfo test) throws Exception {
    Stream.of(getClass(), test.getTestMethod().orElseThrow())
        .flatMap(place -> Stream.ofNullable(place.getAnnotation(Needs.class)))
        .forEach(needs -> needed.addAll(List.of(needs.value())));
    browser = Chromium.get();
    relay = RelayServer.start("127.0.0.1", 0);
  }

  @AfterEach
  void stop() throws Exception {
    profiles.forEach(BrowserContext::close);
    relay.close();
    assertThat(uncaught).as("uncaught errors in pages").isEmpty();
  }

  static String url(int port) {
    return "http://127.0.0.1:" + port + "/";
  }

  String url() {
    return url(relay.port());
  }

  /** A blank tab of a new visitor. */
  Tab visitor() {
    return visitor(new Browser.NewContextOptions().setViewportSize(1100, 640));
  }

  /** A visitor who has only a touch screen. */
  Tab phone(int width, int height) {
    return visitor(
        new Browser.NewContextOptions()
            .setViewportSize(width, height)
            .setHasTouch(true)
            .setIsMobile(true));
  }

  Tab visitor(Browser.NewContextOptions options) {
    BrowserContext profile =
        browser.newContext(
            options.setServiceWorkers(
                needed.contains(Feature.SERVICE_WORKER)
                    ? ServiceWorkerPolicy.ALLOW
                    : ServiceWorkerPolicy.BLOCK));
    profile.setDefaultTimeout(Tab.PATIENCE_MILLIS);
    profile.onWebError(error -> uncaught.add(error.error()));
    if (!needed.contains(Feature.EVERY_PICTURE)) {
      profile.onPage(SlowDisplay::attach);
    }
    if (!needed.contains(Feature.SOUND)) {
      profile.addInitScript(NO_SOUND);
    }
    if (!needed.contains(Feature.GAMEPADS)) {
      profile.addInitScript(NO_GAMEPADS);
    }
    profiles.add(profile);
    return new Tab(profile.newPage());
  }

  void restartRelay(Settings settings) throws IOException {
    relay.close();
    relay = RelayServer.start(settings);
  }

  /** Both have confirmed the same recent frames, with the same hashes. */
  static void assertInSync(Tab one, Tab other) {
    one.awaitSharedFrames(30);
    other.awaitSharedFrames(30);
    assertSameHashes(one.diagnostics(), other.diagnostics());
  }

  static void assertSameHashes(Diagnostics one, Diagnostics other) {
    Map<Integer, String> ours = new HashMap<>(one.hashes());
    Map<Integer, String> theirs = other.hashes();
    ours.keySet().retainAll(theirs.keySet());
    assertThat(ours).hasSizeGreaterThan(20);
    assertThat(theirs).containsAllEntriesOf(ours);
  }
}
