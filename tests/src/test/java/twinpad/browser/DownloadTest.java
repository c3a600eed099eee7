package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;

class DownloadTest extends BrowserTest {
  @Test
  void aFirstVisitTransfersAtMost350KilobytesAndARepeatVisitAlmostNothing() throws Exception {
    try (SlowLink link = new SlowLink(relay.port(), 0, 0)) {
      Tab tab = visitor().visit(url(link.port()));
      tab.awaitFrames(30);
      long first = link.bytesReturned();
      tab.page.navigate("about:blank");
      tab.visit(url(link.port())).awaitFrames(30);
      long repeat = link.bytesReturned() - first;
      System.out.println("Bytes on the wire: first visit " + first + ", repeat visit " + repeat);
      assertThat(first).isBetween(100_000L, 350_000L);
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
