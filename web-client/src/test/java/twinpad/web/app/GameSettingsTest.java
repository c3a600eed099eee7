package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import twinpad.nes.cartridge.Cheat;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;

class GameSettingsTest extends PlayerTest {
  @Test
  void aChangedRegionKeepsTheBatterySaveAndIsRemembered() throws Exception {
    tab.pressA(2);
    tab.player.settings().setRegion("DENDY");
    tab.play(4000);
    assertThat(tab.count()).isEqualTo(2);
    assertThat(visit().page.value("game", "region")).isEqualTo("DENDY");
  }

  @Test
  void aCheatActsOnTheRunningGameUntilItIsRemoved() {
    tab.pressA(1);
    String code =
        new Cheat(ProbeRom.COLOUR_ADDRESS, ProbeRom.FIRST_COLOUR + 4, Cheat.ALWAYS).code();
    int frame = tab.frame();
    tab.player.settings().addCheats(" " + code.toLowerCase(Locale.ROOT) + " + SXI-OPO");
    tab.play(100);
    assertThat(tab.count()).isEqualTo(5);
    assertThat(tab.frame()).isGreaterThan(frame);
    assertThat(tab.page.column("game", "cheats", "id")).containsExactly(code, "SXIOPO");
    tab.player.settings().removeCheat(code);
    tab.play(100);
    assertThat(tab.count()).isEqualTo(1);
  }

  @Test
  void aWrongCodeIsExplainedAndNoneOfItsLineIsAdded() {
    tab.player.settings().addCheats("SXIOPO+SXIOP");
    tab.play(50);
    assertThat(tab.page.notices()).singleElement().asString().contains("5 letters");
    assertThat(tab.page.column("game", "cheats", "id")).isEmpty();
  }

  @Test
  void aPatchedGameHasSavesOfItsOwn() {
    tab.pressA(1);
    tab.open("brighter.ips", ProbeRom.patchToStartAt(4));
    assertThat(tab.count()).isEqualTo(4);
    tab.open("Probe.nes", ProbeRom.bytes());
    assertThat(tab.count()).isEqualTo(4);
    tab.choose("Play it without");
    assertThat(tab.count()).isEqualTo(1);
  }

  @Test
  void aCheatKeepsThePastWhichStillPlaysWithoutIt() throws Exception {
    tab.pressA(1);
    tab.play(1000);
    tab.player
        .settings()
        .addCheats(
            new Cheat(ProbeRom.COLOUR_ADDRESS, ProbeRom.FIRST_COLOUR + 4, Cheat.ALWAYS).code());
    tab.play(4000);
    FakeTab next = visit();
    assertThat(next.count()).isEqualTo(5);
    next.player.playback().scrub(50);
    next.play(300);
    assertThat(next.count()).isEqualTo(1);
    assertThat(next.page.column("game", "cheats", "id")).isEmpty();
  }

  @Test
  void aCheatInThePastSetsWhatLayAheadAside() {
    tab.pressA(2);
    tab.play(11_000);
    tab.player.playback().scrub(5);
    tab.player.settings().addCheats("SXIOPO");
    tab.player.saves().refresh();
    tab.play(100);
    tab.load("Before changing a setting");
    tab.player.playback().scrub(Integer.MAX_VALUE);
    tab.play(300);
    assertThat(tab.count()).isEqualTo(2);
  }

  @Test
  void theZapperFiresOnlyWhenItIsPluggedIn() {
    shoot();
    assertThat(tab.count()).isZero();
    tab.player.settings().setControllers("ZAPPER");
    tab.play(200);
    shoot();
    assertThat(tab.count()).isEqualTo(1);
  }

  private void shoot() {
    tab.player.controls().aim(0, 0, true);
    tab.player.controls().aim(0, 0, false);
    tab.play(200);
  }

  @Test
  void thePageAddsNoLagAndRunAheadTakesAwayTheGamesOwn() {
    // The probe sets its colour before it reads the pad, so it shows a press in the second frame.
    assertThat(framesUntilAPressShows()).isEqualTo(2);
    tab.player.preferences().setRunAhead("1");
    assertThat(framesUntilAPressShows()).isEqualTo(1);
  }

  private int framesUntilAPressShows() {
    tab.play(200);
    int count = tab.count();
    int frame = tab.frame();
    tab.player.controls().key("KeyX", true);
    while (tab.count() == count) {
      tab.play(1);
    }
    tab.player.controls().key("KeyX", false);
    return tab.frame() - frame;
  }

  @Test
  void runAheadAndTheSpriteLimitLeaveTheStateAlone() throws Exception {
    FakeTab plain = new FakeTab(new MemoryStorage());
    plain.open("Probe.nes", ProbeRom.bytes());
    tab.player.preferences().setRunAhead("3");
    tab.player.preferences().setFlag("allSprites", true);
    for (FakeTab each : new FakeTab[] {plain, tab}) {
      each.pressA(2);
      each.player.exports().state();
    }
    assertThat(tab.page.downloads.get("Probe.tpstate"))
        .isEqualTo(plain.page.downloads.get("Probe.tpstate"));
  }
}
