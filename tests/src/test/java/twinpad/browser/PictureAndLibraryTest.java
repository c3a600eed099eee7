package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.EVERY_PICTURE;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;

@Needs(EVERY_PICTURE)
class PictureAndLibraryTest extends BrowserTest {
  private static BufferedImage image(byte[] png) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  private static void awaitSize(Tab tab, long width, long height) {
    tab.poll(
        () -> tab.page.locator(".tube").boundingBox(),
        box -> Math.round(box.width) == width && Math.round(box.height) == height);
  }

  @Test
  void thePictureTakesWholeStepsWidePixelsAndACropAndKeepsThem() {
    Tab tab = visitor(new Browser.NewContextOptions().setViewportSize(1440, 800)).visit(url());
    tab.click("Picture").page.getByLabel("Integer scaling").check();
    awaitSize(tab, 512, 480);
    tab.page.getByLabel("8:7 pixels").check();
    tab.page.getByLabel("Crop the overscan").check();
    awaitSize(tab, 585, 448);

    awaitSize(tab.visit(url()), 585, 448);
  }

  @Test
  void aScreenshotHasTheGamesOwnPixels() throws Exception {
    Tab tab = visitor().visit(url()).openProbe(0).click("Picture");
    tab.page.getByLabel("CRT look").check();
    BufferedImage screenshot = image(tab.download("Take a screenshot"));

    assertThat(screenshot.getWidth()).isEqualTo(768);
    int rgba = Integer.rotateRight(Integer.reverseBytes(screenshot.getRGB(767, 719)), 8);
    assertThat(ProbeRom.countShownBy(rgba)).isZero();
  }

  @Test
  void theQrCodeAndTheShareSheetCarryTheInviteLink() throws Exception {
    Tab tab = visitor();
    tab.page.addInitScript("navigator.share = async ({ url }) => (window.shared = url)");
    String link = tab.visit(url()).invite();
    assertThat(tab.click("Share").page.evaluate("shared")).isEqualTo(link);

    assertThat(Tab.qrCodeIn(tab.click("QR code").page.getByLabel("QR code of"))).isEqualTo(link);
  }

  @Test
  void theLibraryFindsAGameHoweverItsNameIsTypedAndPlaysItByKeyboard() {
    Tab tab = visitor().visit(url()).open("Pokémon's Probe.nes", ProbeRom.bytes());
    tab.awaitCount(0);
    tab.countTo(1);
    tab.click("Library").click("Brink").poll(tab.page::title, title -> title.startsWith("Brink"));

    tab.click("Library").button("Continue Brink alone").waitFor();
    tab.page.keyboard().type("zelda");
    tab.awaitText("No game here has that name.");
    tab.page.getByLabel("Search the library").fill("PROBE pokemons");
    assertThat(tab.button("Brink").isVisible()).isFalse();
    tab.page.keyboard().press("Enter");
    tab.awaitCount(1);
  }

  @Test
  void aTraceThatIsDroppedOnThePlayerOpensInTheInspector() throws Exception {
    Tab host = visitor().visit(url());
    assertInSync(host, visitor().join(host.invite()));
    host.open("evening.tptrace", host.download("Download desync report"));

    Page inspector = host.page.waitForPopup(() -> host.click("Open it in the Inspector"));
    new Tab(inspector).awaitText("evening.tptrace");
  }
}
