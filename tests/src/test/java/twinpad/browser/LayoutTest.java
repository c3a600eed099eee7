package twinpad.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ViewportSize;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.web.ProbeRom;

/**
 * Each screen on phones and a tablet. {@code -Dscreenshots=true} leaves pictures in {@code
 * target/screenshots}.
 */
class LayoutTest extends BrowserTest {
  private static final String TITLE = "Teenage Mutant Ninja Turtles III - The Manhattan Project";

  private final List<String> faults = new ArrayList<>();
  private Map<String, Integer> insets;

  private Tab phone(int width, int height, int notch) {
    Tab tab = phone(width, height);
    insets = Map.of("left", notch, "right", notch, "bottom", notch > 0 ? 21 : 0);
    tab.page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
    tab.page
        .context()
        .newCDPSession(tab.page)
        .send(
            "Emulation.setSafeAreaInsetsOverride",
            new Gson().toJsonTree(Map.of("insets", insets)).getAsJsonObject());
    return tab;
  }

  private void check(Tab tab, String screen) throws IOException {
    tab.page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    try (InputStream script = getClass().getResourceAsStream("layout-faults.js")) {
      List<?> found = (List<?>) tab.page.evaluate(new String(script.readAllBytes(), UTF_8), insets);
      found.forEach(fault -> faults.add(screen + ": " + fault));
    }
    if (Boolean.getBoolean("screenshots")) {
      ViewportSize size = tab.page.viewportSize();
      Path file =
          Path.of("target/screenshots", size.width + "x" + size.height + " " + screen + ".png");
      tab.page.screenshot(new Page.ScreenshotOptions().setPath(file));
    }
  }

  @ParameterizedTest
  @CsvSource({"320,568,0", "375,553,0", "390,664,0", "844,340,47", "820,1180,0"})
  void thePictureFillsTheScreenAndEveryControlIsInsideItAndLargeEnough(
      int width, int height, int notch) throws Exception {
    Tab tab = phone(width, height, notch).visit(url());
    tab.awaitFrames(10);
    check(tab, "game");
    BoundingBox picture = tab.page.locator("#screen").boundingBox();
    assertThat(width < height ? picture.width : picture.height)
        .isCloseTo(Math.min(width, height), within(1.0));
    assertThat(tab.page.getByLabel("Open a game").locator("..").isVisible()).isTrue();

    tab.open(TITLE + ".nes", ProbeRom.bytes()).awaitCount(0);
    tab.click("Library").awaitText(TITLE);
    check(tab, "library");
    check(tab.click("Back to the game").click("Rewind and speed"), "timeline");
    tab.scrubTo(2);
    tab.button("Play from here").waitFor();
    check(tab, "past");
    tab.click("Play from here").click("Menu");
    for (String section : List.of("Controls", "Picture", "Game", "Saves", "Together")) {
      check(tab.click(section), section);
    }
    Locator closer = tab.button("Close the menu");
    double closerTop = closer.boundingBox().y;
    tab.open("letter.txt", new byte[50]).awaitText("not a NES game");
    check(tab, "menu with a notice");
    assertThat(closer.boundingBox().y).as("a notice moves no control").isEqualTo(closerTop);

    String link = tab.invite();
    Tab guest = phone(width, height, notch).visit(link);
    guest.awaitText("is playing");
    check(guest, "invitation");
    guest.click("Join").awaitSharedFrames(1);
    guest.click("Pause").button("Play on").waitFor();
    tab.button("Play on").waitFor();
    check(tab, "lobby");
    guest.open(Map.of("a.txt", new byte[50], "b.txt", new byte[51], "c.txt", new byte[52]));
    guest.awaitText("c.txt");
    check(guest, "notices");
    assertThat(faults).isEmpty();
  }
}
