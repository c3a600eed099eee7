package twinpad.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;

class SlotsTest extends PlayerTest {
  private byte[] downloadState() {
    tab.player.exports().state();
    return tab.page.downloads.get("Probe.tpstate");
  }

  @Test
  void theNextVisitGoesOnAtTheSameFrameAndCanRewindIntoTheLastOne() throws Exception {
    tab.play(30_000);
    tab.pressA(2);
    tab.player.storeNow();
    int frame = tab.frame();
    storage.answerAll();
    FakeTab next = new FakeTab(storage);
    assertThat(next.frame()).isEqualTo(frame);
    next.player.playback().scrub(frame - 60);
    next.play(1000);
    assertThat(next.frame()).isEqualTo(frame - 60);
    assertThat(next.count()).isZero();
  }

  @Test
  void aPickedFilePowersOnAndOffersTheEarlierGame() {
    tab.play(10_000);
    tab.open("Probe.nes", ProbeRom.bytes());
    assertThat(tab.frame()).isLessThan(30);
    tab.choose("Go on from there");
    assertThat(tab.frame()).isGreaterThan(600);
  }

  @Test
  void aQuickLoadAndAQuickSaveCanBothBeUndone() {
    tab.pressA(1);
    tab.tap("F2");
    tab.pressA(2);
    tab.tap("F4");
    assertThat(tab.count()).isEqualTo(1);
    tab.choose("Undo");
    assertThat(tab.count()).isEqualTo(3);
    tab.tap("F2");
    tab.choose("Undo");
    tab.tap("F4");
    assertThat(tab.count()).isEqualTo(1);
  }

  @Test
  void savedIsSaidOnlyAfterTheCommit() {
    tab.player.slots().save("Castle");
    assertThat(tab.page.notices()).isEmpty();
    storage.answerAll();
    assertThat(tab.page.notices()).containsExactly("Saved as “Castle”.");
    assertThat(tab.page.column("shelf", "states", "title")).containsExactly("Castle");
  }

  @Test
  void aSlotThatAnotherTabHasChangedIsNeitherOverwrittenNorDeleted() throws Exception {
    tab.player.slots().save("Castle");
    storage.answerAll();
    FakeTab second = visit();
    String seen = second.page.column("shelf", "states", "id").get(0);
    tab.player.slots().save("Castle");
    storage.answerAll();
    second.player.slots().delete(seen);
    second.choose("Delete");
    assertThat(second.page.notices()).anyMatch(text -> text.contains("Another tab"));

    tab.pressA(3);
    tab.player.slots().save("Castle");
    storage.answerAll();
    second.player.slots().save("Castle");
    second.play(50);
    second.player.slots().load(second.page.column("shelf", "states", "id").get(0));
    second.play(50);
    assertThat(second.count()).isEqualTo(3);
  }

  @Test
  void anUploadedStateFindsItsGameInTheLibrary() {
    tab.pressA(2);
    byte[] state = downloadState();
    tab.player.slots().play(Home.BUILT_IN);
    tab.play(100);
    assertThat(tab.page.value("game", "title")).isEqualTo("Brink");
    tab.open("no extension", state);
    assertThat(tab.page.value("game", "title")).isEqualTo("Probe");
    assertThat(tab.count()).isEqualTo(2);
  }

  @Test
  void aDamagedStateAndOneForAnUnknownGameAreRefusedAndPlayGoesOn() throws Exception {
    byte[] state = downloadState();
    tab.pressA(1);
    tab.open("cut.tpstate", Arrays.copyOf(state, state.length - 9));
    assertThat(tab.page.notices()).singleElement().asString().contains("save state");
    assertThat(tab.count()).isEqualTo(1);

    FakeTab stranger = new FakeTab(new MemoryStorage());
    stranger.open("Probe.tpstate", state);
    assertThat(stranger.page.notices()).singleElement().asString().contains("another game");
  }

  @Test
  void anArchiveCarriesGamesAndSavesToAnotherBrowser() throws Exception {
    tab.pressA(3);
    tab.player.slots().save("Castle");
    storage.answerAll();
    tab.player.exports().archive();
    storage.answerAll();

    FakeTab other = new FakeTab(new MemoryStorage());
    other.open("backup", tab.page.downloads.get("Twinpad.tparchive"));
    other.browse();
    other.player.slots().play(other.page.column("home", "games", "id").get(0));
    other.play(100);
    assertThat(other.count()).isEqualTo(3);
    assertThat(other.page.column("shelf", "states", "title")).containsExactly("Castle");
  }
}
