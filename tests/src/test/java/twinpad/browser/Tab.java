package twinpad.browser;

import com.google.gson.Gson;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import twinpad.web.ProbeRom;

/** The page as a player uses it: by names, keys and what is on the screen. */
final class Tab {
  /** Only a broken page waits this long; a busy machine must not fail a test. */
  static final int PATIENCE_MILLIS = 60_000;

  static final String CENTRE_PIXEL =
      """
      (canvas) => {
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
        return new Int32Array(copy.getImageData(0, 0, 1, 1).data.buffer)[0];
      }""";

  final Page page;

  Tab(Page page) {
    this.page = page;
  }

  /** Another tab of the same visitor. */
  Tab sibling() {
    return new Tab(page.context().newPage());
  }

  Tab visit(String url) {
    page.navigate(url);
    diagnostics();
    return this;
  }

  Tab open(String name, byte[] file) {
    return pick("Open a game", name, file);
  }

  Tab pick(String label, String name, byte[] file) {
    page.getByLabel(label).setInputFiles(new FilePayload(name, "application/octet-stream", file));
    return this;
  }

  /** Picks several files at once. */
  Tab open(Map<String, byte[]> files) {
    page.getByLabel("Open a game")
        .setInputFiles(
            files.entrySet().stream()
                .map(
                    file ->
                        new FilePayload(file.getKey(), "application/octet-stream", file.getValue()))
                .toArray(FilePayload[]::new));
    return this;
  }

  /** Plays so many frames at four times the speed. */
  void hurry(int frames) {
    page.keyboard().down("Space");
    awaitFrames(frames);
    page.keyboard().up("Space");
  }

  /** Opens the probe, and waits until it shows this count. */
  Tab openProbe(int count) {
    open("Probe.nes", ProbeRom.bytes());
    awaitCount(count);
    return this;
  }

  Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  Tab click(String name) {
    button(name).click();
    return this;
  }

  void flip(String label, boolean on) {
    Locator toggle = page.getByLabel(label);
    toggle.and(page.locator(on ? ":not(:checked)" : ":checked")).click();
  }

  String invite() {
    return click("Invite a friend").inviteLink();
  }

  String inviteLink() {
    return page.getByRole(AriaRole.TEXTBOX, new Page.GetByRoleOptions().setName("Invite link"))
        .inputValue();
  }

  Tab join(String link) {
    return visit(link).click("Join");
  }

  /** Clicks a button, and returns the file that it gives. */
  byte[] download(String name) throws IOException {
    return Files.readAllBytes(page.waitForDownload(() -> click(name)).path());
  }

  /** Moves the timeline's slider. */
  void scrubTo(int frame) {
    Locator slider = page.getByLabel("Timeline");
    poll(() -> Integer.parseInt(slider.getAttribute("max")), last -> last >= frame);
    slider.fill(Integer.toString(frame));
  }

  void awaitText(String text) {
    page.getByText(text).filter(new Locator.FilterOptions().setVisible(true)).first().waitFor();
  }

  Diagnostics diagnostics() {
    String json =
        (String)
            page.evaluate(
                """
        (patience) => new Promise((resolve, reject) => {
          twinpad.diagnostics().then(JSON.stringify).then(resolve, reject);
          setTimeout(() => reject(new Error('The player does not answer.')), patience);
        })""",
                PATIENCE_MILLIS);
    return new Gson().fromJson(json, Diagnostics.class);
  }

  Diagnostics await(Predicate<Diagnostics> condition) {
    return poll(this::diagnostics, condition);
  }

  /** Waits until a shared game has confirmed so many more frames. */
  Diagnostics awaitSharedFrames(int frames) {
    int start = await(now -> now.stage().equals("PLAYING")).confirmedFrame();
    return await(now -> now.confirmedFrame() >= start + frames);
  }

  void awaitPath(String path) {
    await(now -> now.stage().equals("PLAYING") && now.path().equals(path));
  }

  static int centreOf(Locator canvas) {
    return ((Number) canvas.evaluate(CENTRE_PIXEL)).intValue();
  }

  /** What a camera would read from this element. */
  static String qrCodeIn(Locator element) throws IOException, ReaderException {
    BufferedImage code = ImageIO.read(new ByteArrayInputStream(element.screenshot()));
    int width = code.getWidth();
    int[] pixels = code.getRGB(0, 0, width, code.getHeight(), null, 0, width);
    RGBLuminanceSource grey = new RGBLuminanceSource(width, code.getHeight(), pixels);
    return new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(grey))).getText();
  }

  /** Waits until the probe shows this count. */
  void awaitCount(int count) {
    poll(() -> ProbeRom.countShownBy(centreOf(page.locator("#screen"))), shown -> shown == count);
  }

  /** Waits until the console reads exactly these buttons: bits of pad 1, and from 8 up of pad 2. */
  void awaitHeld(int... bits) {
    String lit = "(lights) => lights.reduce((mask, light) => mask | (1 << light.dataset.bit), 0)";
    int mask = IntStream.of(bits).map(bit -> 1 << bit).sum();
    poll(() -> page.locator(".lights .held").evaluateAll(lit), held -> held.equals(mask));
  }

  /** Presses A, waits until the probe shows this count, and lets the game see A released. */
  void countTo(int count) {
    page.keyboard().press("x");
    awaitCount(count);
    awaitFrames(8);
  }

  void awaitFrames(int frames) {
    int start = diagnostics().frame();
    await(now -> now.frame() >= start + frames);
  }

  <T> T poll(Supplier<T> reading, Predicate<T> condition) {
    return poll(
        reading, condition, () -> page.waitForTimeout(50), () -> page.locator("body").innerText());
  }

  static <T> T poll(
      Supplier<T> reading, Predicate<T> condition, Runnable pause, Supplier<String> pageText) {
    long deadline = System.nanoTime() + PATIENCE_MILLIS * 1_000_000L;
    T value = reading.get();
    while (!condition.test(value)) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("Still " + value + " on a page that reads: " + pageText.get());
      }
      pause.run();
      value = reading.get();
    }
    return value;
  }
}
