package twinpad.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;

class BatteryTest {
  private final MemoryStorage storage = new MemoryStorage();

  private FakeTab tabWithTheProbe() throws Exception {
    FakeTab tab = new FakeTab(storage);
    tab.open("Probe.nes", ProbeRom.bytes());
    return tab;
  }

  private static void pressAndWait(FakeTab tab, int times) {
    for (int i = 0; i < times; i++) {
      tab.tap("KeyX");
    }
    tab.play(2000);
  }

  @Test
  void aBatterySaveSurvivesAReload() throws Exception {
    pressAndWait(tabWithTheProbe(), 3);
    assertThat(tabWithTheProbe().count()).isEqualTo(3);
  }

  @Test
  void ofTwoTabsTheLaterWriterIsToldAndOverwritesNothing() throws Exception {
    FakeTab first = tabWithTheProbe();
    FakeTab second = tabWithTheProbe();
    pressAndWait(first, 3);
    pressAndWait(second, 1);
    assertThat(second.page.notices()).anyMatch(text -> text.contains("Another tab"));
    assertThat(tabWithTheProbe().count()).isEqualTo(3);
  }

  @Test
  void whenStorageIsFullPlayGoesOnAndTheSaveCanBeDownloaded() throws Exception {
    FakeTab tab = tabWithTheProbe();
    storage.full = true;
    pressAndWait(tab, 1);
    pressAndWait(tab, 1);
    assertThat(tab.page.notices()).singleElement().asString().contains("full or blocked");
    tab.choose("Download the save");
    assertThat(tab.page.downloads.get("Probe.sav")).hasSize(8192).startsWith(2);
  }
}
