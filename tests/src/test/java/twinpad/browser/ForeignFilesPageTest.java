package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;

/** Other emulators' states of {@link ProbeRom}, taken at a count of 3. */
class ForeignFilesPageTest extends BrowserTest {
  @Test
  void aStateFindsItsGameByItsChecksumOrAsksAndADamagedOneChangesNothing() throws Exception {
    Tab tab = visitor().visit(url()).openProbe(0);
    tab.open("Twin.nes", ProbeRom.twin(1)).awaitCount(0);
    tab.open("quick.nst", state("probe.nestopia")).awaitCount(3);
    assertThat(tab.page.title()).startsWith("Probe");
    tab.countTo(4);

    tab.open("Probe.state", Arrays.copyOf(state("probe.fceumm"), 3000))
        .awaitText("This save state is cut off");
    tab.countTo(5);
    tab.open("quick.fc0", state("probe.fceux")).awaitText("Is quick.fc0 a save state of Probe?");
    tab.click("Load it into Probe").awaitCount(3);
  }

  @Test
  void twoPlayersResumeFromAStateOfRetroArch() throws Exception {
    Tab host = visitor().visit(url()).openProbe(0);
    host.pick("Resume from a save", "Probe.state", state("probe.fceumm"));
    host.awaitText("Host (you)");
    Tab guest = visitor().join(host.invite());
    guest.awaitSharedFrames(10);
    guest.awaitCount(3);
    guest.countTo(4);
    host.awaitCount(4);
    assertInSync(host, guest);
  }

  @Test
  void onAnotherBoardTheBatterySaveInsideIsOffered() throws Exception {
    byte[] rom = ProbeRom.bytes();
    rom[6] |= (byte) 0xB0;
    rom[7] = (byte) 0x90;
    Tab tab = visitor().visit(url());
    tab.open("Probe.nes", rom).awaitCount(0);
    tab.open("Probe.state", state("probe-155.fceumm")).awaitText("(mapper 155)");
    tab.click("Load its battery save").awaitCount(3);
  }

  private static byte[] state(String name) throws IOException {
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(Path.of("../golden/states", name + ".gz")))) {
      return in.readAllBytes();
    }
  }
}
