package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.web.ProbeRom.save;

import org.junit.jupiter.api.Test;
import twinpad.machine.StateFile;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.web.ProbeRom;

class BatteryTest extends PlayerTest {
  private static void pressAndWait(FakeTab tab, int times) {
    tab.pressA(times);
    tab.play(2000);
  }

  private int countAfterPowerOn() throws Exception {
    FakeTab next = visit();
    next.player.playback().powerCycle();
    next.play(200);
    return next.count();
  }

  @Test
  void aBatterySaveSurvivesAReload() throws Exception {
    pressAndWait(tab, 3);
    assertThat(countAfterPowerOn()).isEqualTo(3);
  }

  @Test
  void twoTabsThatGoOnFromOnePlaceBothKeepSaving() throws Exception {
    FakeTab second = visit();
    tab.pressA(3);
    tab.play(1500);
    assertThat(tab.page.notices())
        .singleElement()
        .asString()
        .contains("Another tab has also played Probe");
    tab.play(11_000);
    second.pressA(1);
    second.play(20_000); // Each tab has its own clock, and this one is to write last.
    FakeTab next = visit();
    assertThat(next.count()).isEqualTo(1);
    next.load("From one of two tabs");
    assertThat(next.count()).isEqualTo(3);
  }

  @Test
  void whatStorageRefusedIsStoredWhenItRecoversAndTheWarningGoes() throws Exception {
    tab.save("Start");
    storage.full = true;
    tab.pressA(3);
    tab.play(11_000);
    tab.player.saves().load(tab.page.idOf("shelf", "states", "Start"));
    tab.play(1000);
    assertThat(tab.page.notices()).anyMatch(text -> text.contains("not being saved"));
    storage.full = false;
    tab.play(4000);
    assertThat(tab.page.notices()).noneMatch(text -> text.contains("not being saved"));
    FakeTab next = visit();
    next.load("Before loading “Start”");
    assertThat(next.count()).isEqualTo(3);
  }

  @Test
  void whenStorageIsFullPlayGoesOnAndASaveCanBeDownloaded() throws Exception {
    storage.full = true;
    pressAndWait(tab, 1);
    pressAndWait(tab, 1);
    assertThat(tab.page.notices()).singleElement().asString().contains("full or blocked");
    tab.choose("Download a save");
    NesGame game = NesGame.open("Probe.nes", ProbeRom.bytes());
    Nes rescued = (Nes) StateFile.read(tab.page.downloads.get("Probe.tpstate"), game);
    assertThat(rescued.battery()).startsWith(2);
  }

  @Test
  void aPaddedSaveLoadsAndTheEarlierOneCanBeRestored() throws Exception {
    pressAndWait(tab, 1);
    pressAndWait(tab, 1);
    tab.open("other name.srm", save(32768, 5));
    tab.choose("Load it into Probe");
    tab.play(2000);
    assertThat(tab.count()).isEqualTo(5);
    tab.choose("Undo");
    assertThat(countAfterPowerOn()).isEqualTo(2);
  }

  @Test
  void aShortSaveAsksFirstAndAnEmptyOneIsRefused() {
    tab.open("Probe.sav", new byte[0]);
    assertThat(tab.page.notices()).singleElement().asString().contains("empty");
    tab.open("Probe.sav", save(100, 4));
    assertThat(tab.count()).isZero();
    tab.choose("Load it anyway");
    assertThat(tab.count()).isEqualTo(4);
  }
}
