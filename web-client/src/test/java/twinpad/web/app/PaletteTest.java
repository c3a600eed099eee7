package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;

class PaletteTest {
  private final MemoryStorage storage = new MemoryStorage();

  private FakeTab probe() throws Exception {
    FakeTab tab = new FakeTab(storage);
    tab.open("Probe.nes", ProbeRom.bytes());
    return tab;
  }

  @ParameterizedTest
  @ValueSource(ints = {192, 1536})
  void aPalFileColoursThePictureAlsoOnTheNextVisit(int size) throws Exception {
    byte[] file = new byte[size];
    System.arraycopy(new byte[] {0x11, 0x22, 0x33}, 0, file, ProbeRom.FIRST_COLOUR * 3, 3);
    FakeTab tab = probe();
    tab.open("Smooth (FBX).PAL", file);

    assertThat(tab.pixel).isEqualTo(0xFF332211);
    assertThat(probe().pixel).isEqualTo(0xFF332211);
  }

  @Test
  void aPalFileOfAnotherKindIsRefusedAndChangesNothing() throws Exception {
    FakeTab tab = probe();
    tab.open("paint.pal", new byte[1048]);

    assertThat(tab.page.notices()).anyMatch(text -> text.contains("this has 1048"));
    assertThat(tab.count()).isZero();
  }

  @Test
  void aPaletteShowsAtOnceOnAPausedGameAndLeavesItsStateAlone() throws Exception {
    FakeTab tab = probe();
    tab.player.playback().togglePause();
    tab.player.exports().state();
    byte[] before = tab.page.downloads.remove("Probe.tpstate");
    tab.player.preferences().setPalette("rgb");
    tab.player.exports().state();

    // The 2C03 shows colour $21 as 3, 5 and 7 sevenths.
    assertThat(tab.pixel).isEqualTo(0xFFFFB66D);
    assertThat(tab.page.downloads.get("Probe.tpstate")).isEqualTo(before);
  }
}
