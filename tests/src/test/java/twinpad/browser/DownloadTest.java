package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;
import static twinpad.browser.Needs.Feature.SOUND;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.web.ProbeRom;

@Needs({SERVICE_WORKER, SOUND})
class DownloadTest extends BrowserTest {
  /** Browsers take Brotli, and keep files offline, only in a secure context. */
  @ParameterizedTest
  @CsvSource({"127.0.0.1, 283000", Chromium.LAN_HOST + ", 333000"})
  void aFirstVisitStaysWithinItsBytesAndARepeatVisitTransfersAlmostNothing(String host, long most)
      throws Exception {
    try (SlowLink link = new SlowLink(relay.port(), 0, 0)) {
      String address = "http://" + host + ":" + link.port() + "/";
      Tab tab = visitor().visit(address);
      tab.poll(
          () -> tab.page.evaluate("navigator.serviceWorker?.controller !== null"),
          Boolean.TRUE::equals);
      tab.awaitFrames(30);
      long first = link.bytesReturned();
      tab.page.navigate("about:blank");
      tab.visit(address).awaitFrames(30);
      long repeat = link.bytesReturned() - first;
      System.out.println("Bytes on the wire: first visit " + first + ", repeat visit " + repeat);
      assertThat(first).isBetween(100_000L, most);
      assertThat(repeat).isLessThan(5_000L);
    }
  }

  @Test
  void theBenchmarkPageReportsItsFiguresAndExplainsABadFile() {
    Tab tab = visitor();
    tab.page.navigate(url() + "benchmark.html");
    tab.poll(() -> tab.page.evaluate("'benchmark' in window"), Boolean.TRUE::equals);
    tab.pick("Run on my game", "letter.txt", new byte[50]).awaitText("not a NES game");
    tab.pick("Run on my game", "Probe.nes", ProbeRom.bytes()).awaitText("roll back eight frames");
    assertThat(tab.page.locator("dl").innerText()).contains("WebAssembly", "frames/s", "µs");
  }
}
