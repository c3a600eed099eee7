package twinpad.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;
import twinpad.web.Zips;

/** The files that people really have, through the decompressors that the page loads for them. */
@Needs(SERVICE_WORKER)
class OwnFilesPageTest extends BrowserTest {
  private static final String KEPT_ON_DEMAND =
      """
      async () => {
        const names = await caches.keys();
        const kept = names.length ? await (await caches.open(names[0])).keys() : [];
        return kept.filter(({ url }) => /unpack|cartridges/.test(url)).length;
      }""";

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(file)) {
      out.write(content);
    }
    return file.toByteArray();
  }

  private static byte[] sample(String name) throws IOException {
    try (InputStream in = OwnFilesPageTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  @Test
  void a7zAGzipFileAnFm2ABk2AndACheatFileOpen() throws Exception {
    Tab tab = visitor().visit(url());
    byte[] sevenZip = sample("stand-in.7z");
    tab.open("cut.7z", Arrays.copyOf(sevenZip, sevenZip.length - 9))
        .awaitText("This 7z archive is damaged");
    tab.open("game.7z", sevenZip).click("Game").awaitText("The cartridge is Duck Hunt (World).");
    assertThat(tab.page.getByLabel("Plugged in").inputValue()).isEqualTo("ZAPPER");

    tab.open("Probe.nes.gz", gzip(ProbeRom.bytes())).awaitCount(0);
    tab.open("Probe.cht", "cheats = 1\ncheat0_code = 07F0:5A\ncheat0_enable = true".getBytes(UTF_8))
        .awaitText("07f0:5a");
    String fm2 =
        "version 3\nromChecksum base64:"
            + "Z".repeat(22)
            + "==\nport0 1\nport1 0\n"
            + ("|0|........|||\n".repeat(9) + "|0|.......A|||\n")
            + "|0|........|||\n".repeat(9);
    tab.open("run.fm2", fm2.getBytes(UTF_8)).awaitCount(1);
    String log =
        "LogKey:\n"
            + ("|..|........|\n".repeat(9) + "|..|.......A|\n").repeat(2)
            + "|..|........|\n".repeat(9);
    tab.open(
            "run.bk2",
            Zips.of(
                Map.of(
                    "Header.txt",
                    "Platform NES".getBytes(UTF_8),
                    "Input Log.txt",
                    log.getBytes(UTF_8))))
        .awaitCount(2);
  }

  @Test
  void afterAnyFirstVisitArchivesAndTheTableWorkOffline() throws Exception {
    String address = url();
    Tab tab = visitor().visit(address);
    tab.poll(() -> tab.page.evaluate(KEPT_ON_DEMAND), Integer.valueOf(3)::equals);
    relay.close();
    tab.visit(address)
        .open("game.7z", sample("stand-in.7z"))
        .click("Game")
        .awaitText("The cartridge is Duck Hunt");
  }
}
