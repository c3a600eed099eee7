package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import twinpad.nes.ppu.Palette;

/** The disk in {@code golden/disk} is blue on side A and red on side B. */
class DiskPageTest extends BrowserTest {
  private static final Path DISK = Path.of("../golden/disk");

  private static void awaitColour(Tab tab, int colour) {
    tab.poll(
        () -> Tab.centreOf(tab.page.locator("#screen")),
        shown -> shown == Palette.standard()[colour]);
  }

  @Test
  void twoBrowsersPlayADiskGameAcrossAChangeOfSide() throws IOException {
    Tab host =
        visitor().visit(url()).open("Disk.fds", Files.readAllBytes(DISK.resolve("probe.fds")));
    host.awaitText("Disk.fds is for the Famicom Disk System");
    host.pick("Choose the BIOS", "disksys.rom", Files.readAllBytes(DISK.resolve("bios.rom")));
    awaitColour(host, 0x12);
    Tab guest = visitor().join(host.invite());
    assertInSync(host, guest);

    guest.click("Next side");

    awaitColour(host, 0x16);
    awaitColour(guest, 0x16);
    assertInSync(host, guest);
    assertThat(host.diagnostics().desyncs() + guest.diagnostics().desyncs()).isZero();
    assertThat(host.click("Game").page.getByLabel("In the drive").inputValue()).isEqualTo("2");
  }
}
