package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.web.ProbeRom;
import twinpad.web.Zips;
import twinpad.web.store.MemoryStorage;

class OpeningTest {
  private final MemoryStorage storage = new MemoryStorage();
  private FakeTab tab;

  @BeforeEach
  void visit() throws Exception {
    tab = new FakeTab(storage);
  }

  @Test
  void aFirstVisitPlaysTheBuiltInGame() {
    tab.play(1000);
    assertThat(tab.page.value("game", "title")).isEqualTo("Brink");
    assertThat(tab.frame()).isGreaterThan(55);
  }

  @Test
  void theNextVisitOpensTheLastGame() throws Exception {
    tab.open("Probe (E).nes", ProbeRom.bytes());
    FakeTab next = new FakeTab(storage);
    assertThat(next.page.value("game", "title")).isEqualTo("Probe (E)");
    assertThat(next.page.value("game", "region")).isEqualTo("PAL");
  }

  @Test
  void damagedStorageNeverStopsTheStart() throws Exception {
    tab.open("Probe.nes", ProbeRom.bytes());
    tab.tap("KeyX");
    tab.play(20_000);
    storage.entries.replaceAll((key, value) -> Arrays.copyOf(value, Math.min(64, value.length)));
    FakeTab next = new FakeTab(storage);
    next.play(500);
    assertThat(next.page.value("game", "title")).isEqualTo("Brink");
    assertThat(next.frame()).isPositive();
  }

  @Test
  void aRefusedFileIsExplainedAndTheGameGoesOn() {
    tab.open("Probe.nes", ProbeRom.bytes());
    tab.open("cut.nes", Arrays.copyOf(ProbeRom.bytes(), 5000));
    tab.tap("KeyX");
    assertThat(tab.page.notices()).singleElement().asString().contains("cut off");
    assertThat(tab.count()).isEqualTo(1);
  }

  @Test
  void aKnownFileGoesOnWithItsCheatsAndItsRegion() throws Exception {
    tab.open("Probe.nes", ProbeRom.bytes());
    tab.player.settings().setRegion("DENDY");
    tab.player.settings().addCheats("SXIOPO");
    tab.play(3000);
    tab.player.home().play(FakeTab.builtInId());
    tab.play(200);
    tab.open("Probe.nes", ProbeRom.bytes());
    assertThat(tab.frame()).isGreaterThan(150);
    assertThat(tab.page.value("game", "region")).isEqualTo("DENDY");
    assertThat(tab.page.column("game", "cheats", "id")).containsExactly("SXIOPO");
  }

  @Test
  void aPatchOfTheHeaderLeavesTheOriginalAsItIs() throws Exception {
    tab.open("Probe.nes", ProbeRom.bytes());
    tab.pressA(2);
    tab.play(11_000);
    tab.open("vertical.ips", ProbeRom.patchOfTheHeader());
    assertThat(tab.page.column("shelf", "history", "title"))
        .containsExactly("With vertical.ips", "Mine");
    tab.choose("Undo");
    tab.player.exports().state();
    assertThat(tab.frame()).isGreaterThan(660);
    assertThat(StateFile.gameOf(tab.page.downloads.get("Probe.tpstate")))
        .isEqualTo(NesGame.open("Probe.nes", ProbeRom.bytes()).id());
  }

  @Test
  void aZipOfSeveralGamesGivesAChoice() {
    tab.open("two.zip", Zips.of(Map.of("One.nes", ProbeRom.bytes(), "Two.nes", ProbeRom.bytes())));
    tab.choose("Two.nes");
    assertThat(tab.page.value("game", "title")).isEqualTo("Two");
  }

  @Test
  void aHugeFileIsRefusedBeforeItIsRead() {
    assertThat(tab.player.files().accepts("film.mkv", 4e9)).isFalse();
    tab.player.files().open();
    storage.answerAll();
    assertThat(tab.page.notices()).singleElement().asString().contains("larger than 256 MiB");
  }

  @Test
  void anInviteMadeOnLocalhostCarriesAWarningAndHasNoLinkUntilItsLobbyIsOpen() {
    tab.player.together().invite();
    storage.answerAll();
    assertThat(tab.page.value("lobby", "invite")).asString().isEmpty();
    assertThat(tab.page.value("lobby", "warning")).asString().contains("only on this computer");
  }

  @Test
  void aCutOffInviteLinkIsNamedAsSuch() {
    tab.player.together().visit("#join=12ab");
    assertThat(tab.page.notices()).singleElement().asString().contains("cut off");
  }
}
