package twinpad.browser;

import com.google.gson.Gson;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import twinpad.tests.netplay.Daemon;
import twinpad.web.ProbeRom;

/** The page in a browser that Playwright cannot drive, as a player uses it, through WebDriver. */
final class DrivenTab implements AutoCloseable {
  private final Path folder;
  private final Daemon server;
  private final RemoteWebDriver driver;

  private DrivenTab(Path folder, Daemon server, Map<String, Object> capabilities) throws Exception {
    this.folder = folder;
    this.server = server;
    try {
      driver =
          new RemoteWebDriver(
              URI.create(server.url()).toURL(), new ImmutableCapabilities(capabilities), false);
    } catch (RuntimeException failure) {
      server.close();
      throw failure;
    }
    driver.manage().timeouts().scriptTimeout(Duration.ofMillis(Tab.PATIENCE_MILLIS));
  }

  static DrivenTab inFirefox(Path folder, int testsOwnPort) throws Exception {
    Path profile = Firefox.prepare(Files.createDirectory(folder.resolve("profile")), testsOwnPort);
    int port = Daemon.freePort();
    List<?> command =
        List.of(program("GECKODRIVER", "geckodriver"), "--port", port, "--websocket-port", 0);
    Map<String, Object> options =
        Map.of(
            "binary",
            Firefox.program(),
            "args",
            List.of("--headless", "--profile", profile.toString()));
    return new DrivenTab(
        folder,
        new Daemon(folder, port, Map.of(), command),
        Map.of("browserName", "firefox", "moz:firefoxOptions", options));
  }

  /** WebKitGTK has no headless mode, so it gets a screen of its own. */
  static DrivenTab inWebKit(Path folder) throws Exception {
    int port = Daemon.freePort();
    List<?> command =
        List.of("xvfb-run", "-a", program("WEBKITDRIVER", "WebKitWebDriver"), "--port=" + port);
    Map<String, String> environment =
        Map.of(
            "HOME",
            folder.toString(),
            "TMPDIR",
            folder.toString(),
            "WEBKIT_DISABLE_COMPOSITING_MODE",
            "1");
    return new DrivenTab(
        folder,
        new Daemon(folder, port, environment, command),
        Map.of("browserName", "MiniBrowser"));
  }

  private static Path program(String variable, String name) {
    return Chromium.find(variable, List.of(name))
        .orElseThrow(
            () -> new AssertionError("Install " + name + ", or set " + variable + " to its path."));
  }

  DrivenTab visit(String url) {
    driver.get(url);
    diagnostics();
    return this;
  }

  void reload() {
    driver.navigate().refresh();
  }

  /** Picks a file with the picker whose label has this text. */
  void pick(String label, String name, byte[] file) throws IOException {
    driver
        .findElement(By.xpath("//label[contains(., '" + label + "')]/input"))
        .sendKeys(Files.write(folder.resolve(name), file).toString());
  }

  void click(String name) {
    shown("//button[normalize-space() = '" + name + "' or @aria-label = '" + name + "']").click();
  }

  void press(CharSequence key) {
    new Actions(driver).keyDown(key).keyUp(key).perform();
  }

  void awaitText(String text) {
    shown("//*[contains(text(), '" + text + "')]");
  }

  private WebElement shown(String path) {
    return poll(
            () ->
                driver.findElements(By.xpath(path)).stream()
                    .filter(WebElement::isDisplayed)
                    .findFirst(),
            Optional::isPresent)
        .orElseThrow();
  }

  String inviteLink() {
    return shown("//*[@id = 'invite-link']").getDomProperty("value");
  }

  Diagnostics diagnostics() {
    // WebKit's driver reports a page as loaded before its modules have run.
    poll(() -> driver.executeScript("return 'twinpad' in window"), Boolean.TRUE::equals);
    Object json =
        driver.executeAsyncScript("twinpad.diagnostics().then(JSON.stringify).then(arguments[0])");
    return new Gson().fromJson((String) json, Diagnostics.class);
  }

  Diagnostics await(Predicate<Diagnostics> condition) {
    return poll(this::diagnostics, condition);
  }

  void awaitCount(int count) {
    String script = "return (" + Tab.CENTRE_PIXEL + ")(document.getElementById('screen'))";
    poll(
        () -> ProbeRom.countShownBy(((Number) driver.executeScript(script)).intValue()),
        shown -> shown == count);
  }

  /** Presses A, waits until the probe shows this count, and lets the game see A released. */
  void countTo(int count) {
    press("x");
    awaitCount(count);
    int frame = diagnostics().frame();
    await(now -> now.frame() >= frame + 8);
  }

  private <T> T poll(Supplier<T> reading, Predicate<T> condition) {
    return Tab.poll(
        reading,
        condition,
        () -> LockSupport.parkNanos(50_000_000),
        () -> driver.findElement(By.tagName("body")).getText());
  }

  @Override
  public void close() {
    try (server) {
      driver.quit();
    }
  }
}
