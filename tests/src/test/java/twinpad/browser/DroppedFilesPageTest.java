package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.web.ProbeRom;
import twinpad.web.ReleasedProfile;

/** Files that come together, twice, or under another name. */
class DroppedFilesPageTest extends BrowserTest {
  @Test
  void aGameWithItsStateAndItsBatterySaveOpensOnTheStatesFrame() throws Exception {
    Machine machine = NesGame.open("Probe.nes", ProbeRom.bytes()).powerOn();
    machine.loadBattery(ProbeRom.save(8192, 3));
    while (machine.frame() < 5000) {
      machine.advance(0, false);
    }
    Tab tab = visitor().visit(url());
    tab.open(
        Map.of(
            "Probe.nes",
            ProbeRom.bytes(),
            "Probe.sav",
            ProbeRom.save(8192, 6),
            "Probe.tpstate",
            StateFile.write(machine)));
    tab.awaitText("Loaded Probe.tpstate");
    tab.awaitCount(3);
    assertThat(tab.diagnostics().frame()).isGreaterThanOrEqualTo(5000);
  }

  @Test
  void aBatterySaveFindsItsGameOrAsksAndAnotherConsolesGameIsRefused() {
    Tab tab = visitor().visit(url()).openProbe(0);
    tab.countTo(1);
    tab.open("Twin.nes", ProbeRom.twin(1)).awaitCount(0);
    tab.open("Twin.gb", new byte[32768])
        .awaitText("Twin.gb is neither a game for this console nor a save");
    tab.open("Zelda.sav", ProbeRom.save(8192, 6)).awaitText("Is Zelda.sav a battery save of Twin?");
    tab.click("Cancel").open("Probe (1).sav", ProbeRom.save(8192, 5)).awaitCount(5);
    assertThat(tab.page.title()).startsWith("Probe");
    tab.open("Twin.nes", ProbeRom.twin(1)).awaitCount(0);
  }

  @Test
  void anArchiveTakesOverFromAFewSecondsInANewProfileAndIsMarked() throws Exception {
    Tab tab = visitor().visit(url()).openProbe(0);
    tab.open("Twinpad.tparchive", ReleasedProfile.archive())
        .awaitText("goes on from the imported progress");
    tab.awaitCount(3);
    tab.click("Saves").button("Load Imported: With a friend").waitFor();
  }

  @Test
  void knownGamesGoOnWithTheirSettingsWhetherTheyComeAloneOrAsAFolder() {
    Tab tab = visitor().visit(url()).openProbe(0).click("Game");
    tab.page.getByLabel("Game Genie code").fill("SXIOPO");
    tab.click("Add").countTo(1);
    tab.hurry(200);
    tab.open(
        Map.of(
            "Probe.nes",
            ProbeRom.bytes(),
            "Twin.nes",
            ProbeRom.twin(1),
            "Probe.sav",
            ProbeRom.save(8192, 6)));
    tab.awaitText("Added 1 game to the library. It already had 1.");
    tab.awaitCount(1);
    tab.open("Twin.nes", ProbeRom.twin(1)).awaitCount(0);
    tab.openProbe(1).button("Remove SXIOPO").waitFor();
    assertThat(tab.diagnostics().frame()).isGreaterThan(200);

    tab.open("vertical.ips", ProbeRom.patchOfTheHeader()).awaitText("Restarted");
    tab.click("Undo").await(now -> now.frame() > 200);
    tab.click("Saves").click("Load From Probe.sav").awaitCount(6);
  }
}
