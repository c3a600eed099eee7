package twinpad.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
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
    next.open("Probe.nes", ProbeRom.bytes());
    return next.count();
  }

  private static byte[] save(int size, int count) {
    byte[] save = new byte[size];
    save[0] = (byte) count;
    return save;
  }

  @Test
  void aBatterySaveSurvivesAReload() throws Exception {
    pressAndWait(tab, 3);
    assertThat(countAfterPowerOn()).isEqualTo(3);
  }

  @Test
  void ofTwoTabsTheLaterWriterIsToldAndOverwritesNothing() throws Exception {
    FakeTab second = visit();
    pressAndWait(tab, 3);
    pressAndWait(second, 1);
    assertThat(second.page.notices()).anyMatch(text -> text.contains("Another tab"));
    assertThat(countAfterPowerOn()).isEqualTo(3);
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
    tab.play(2000);
    assertThat(tab.count()).isEqualTo(5);

    tab.player.slots().refresh();
    tab.play(50);
    int newest = tab.page.column("shelf", "history", "title").indexOf("Battery save");
    tab.player.slots().load(tab.page.column("shelf", "history", "id").get(newest + 1));
    tab.play(2000);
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

  @Test
  void anAutomaticSaveThatIsOlderThanTheBatterySaveDoesNotUndoIt() throws Exception {
    pressAndWait(tab, 1);
    Map<String, byte[]> before = new HashMap<>(storage.entries);
    pressAndWait(tab, 1);
    String automatic = "/3/"; // The kind of slot, as storage keys name it.
    before.keySet().removeIf(key -> !key.contains(automatic));
    storage.entries.putAll(before);
    FakeTab next = visit();
    assertThat(next.count()).isEqualTo(2);
    assertThat(next.page.notices()).contains("You have played this game before.");
  }
}
