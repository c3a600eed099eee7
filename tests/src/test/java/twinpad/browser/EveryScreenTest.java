package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EveryScreenTest extends BrowserTest {
  private final List<String> faults = new ArrayList<>();

  private void check(Tab tab, String screen) {
    new AxeBuilder(tab.page)
        .setLegacyMode(true).analyze().getViolations().stream()
            .filter(fault -> List.of("serious", "critical").contains(fault.getImpact()))
            .forEach(
                fault ->
                    fault
                        .getNodes()
                        .forEach(
                            node ->
                                faults.add(screen + ": " + fault.getId() + " " + node.getHtml())));
    if (!tab.page.evaluate("document.getAnimations().length").equals(0)) {
      faults.add(screen + " moves, though the player asked for reduced motion");
    }
  }

  @ParameterizedTest
  @CsvSource({"1440,900,LIGHT", "390,844,DARK"})
  void axeFindsNoSeriousFault(int width, int height, ColorScheme scheme) {
    Browser.NewContextOptions options =
        new Browser.NewContextOptions()
            .setViewportSize(width, height)
            .setHasTouch(width < height)
            .setColorScheme(scheme)
            .setReducedMotion(ReducedMotion.REDUCE);
    Tab tab = visitor(options).visit(url()).openProbe(0);
    tab.page.keyboard().press("F2");
    tab.open("letter.txt", new byte[50]).awaitText("not a NES game");
    check(tab, "game");
    tab.button("Dismiss").last().click();
    tab.click("Library").button("Continue Probe alone").waitFor();
    check(tab, "library");
    tab.click("Rename Probe").page.getByLabel("The game's name").waitFor();
    check(tab, "renaming");
    tab.click("Cancel").click("Delete Probe").awaitText("Its saves stay");
    check(tab, "question");
    tab.click("Cancel").click("Back to the game");
    tab.page.keyboard().press("F1");
    tab.button("Change them").waitFor();
    check(tab, "keys");
    tab.click("Change them").click("Set all buttons").awaitText("Press the key");
    check(tab, "binding");
    tab.click("Stop");
    for (String section : List.of("Controls", "Picture", "Game", "Saves", "Together")) {
      check(tab.click(section), section);
    }

    Tab guest = visitor(options).visit(tab.invite());
    guest.awaitText("is playing Probe");
    check(guest, "invitation");
    guest.click("Join").awaitSharedFrames(1);
    guest.click("Pause").button("Play on").waitFor();
    check(guest, "paused");
    check(tab, "lobby");
    tab.click("QR code").awaitText("Scan to join");
    check(tab, "QR code");
    tab.page.close();
    for (String page : List.of("inspector.html", "workshop.html", "check.html", "benchmark.html")) {
      guest.page.navigate(url() + page);
      check(guest, page);
    }

    assertThat(faults).isEmpty();
  }
}
