package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;
import twinpad.web.store.Replies;

class SavesTest extends PlayerTest {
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
  void aDoubleClickOnASaveIsUndoneToWhatCameBeforeBoth() {
    tab.pressA(1);
    tab.save("Castle");
    tab.pressA(2);
    tab.play(11_000);
    String castle = tab.page.idOf("shelf", "states", "Castle");
    tab.player.saves().load(castle);
    tab.play(150);
    tab.player.saves().load(castle);
    tab.play(150);
    assertThat(tab.count()).isEqualTo(1);
    tab.choose("Undo");
    assertThat(tab.count()).isEqualTo(3);
    assertThat(tab.frame()).isGreaterThan(660);
  }

  @Test
  void whatWasLeftForALoadOutlivesAnyNumberOfLoadsAndShortLinesDoNot() throws Exception {
    tab.save("Castle");
    tab.pressA(3);
    tab.play(11_000);
    for (int i = 0; i < 30; i++) {
      tab.player.saves().load(tab.page.idOf("shelf", "states", "Castle"));
      tab.play(1200);
    }
    FakeTab next = visit();
    assertThat(next.page.column("shelf", "history", "title"))
        .containsExactly("From “Castle”", "Before loading “Castle”");
    assertThat(storage.entries.subMap("slot/", "slot0")).hasSizeLessThan(12);
    next.load("Before loading “Castle”");
    assertThat(next.count()).isEqualTo(3);
  }

  @Test
  void undoHasManyLevelsAndSurvivesARestart() throws Exception {
    tab.save("Start");
    for (int presses = 1; presses <= 3; presses++) {
      tab.pressA(presses);
      tab.play(1200);
      tab.player.saves().load(tab.page.idOf("shelf", "states", "Start"));
      tab.play(100);
    }
    FakeTab next = visit();
    for (int presses = 3; presses >= 1; presses--) {
      next.player.saves().undoLoad();
      next.play(300);
      assertThat(next.count()).isEqualTo(presses);
    }
    assertThat(next.page.value("playback", "canUndoLoad")).isEqualTo(false);
  }

  @Test
  void aRowStaysValidWhileAnotherTabPlaysItsLineOn() throws Exception {
    tab.pressA(1);
    tab.save("Castle");
    tab.play(11_000);
    FakeTab second = visit();
    second.player.saves().load(second.page.idOf("shelf", "states", "Castle"));
    second.play(100);
    String row = second.page.idOf("shelf", "history", "Before loading “Castle”");
    FakeTab third = visit();
    third.player.saves().load(row);
    third.play(100);
    third.pressA(1);
    third.play(4000);
    second.player.saves().load(row);
    second.play(100);
    assertThat(second.count()).isEqualTo(2);
    assertThat(second.page.notices()).noneMatch(text -> text.contains("gone"));
  }

  @Test
  void theRowOfTheGameOnScreenSaysSoAndLoadsNothing() {
    tab.player.saves().refresh();
    tab.play(50);
    String row = tab.page.idOf("shelf", "history", "Mine");
    tab.play(4000);
    tab.player.saves().load(row);
    tab.play(50);
    assertThat(tab.page.column("shelf", "history", "detail")).containsExactly("Playing now");
    assertThat(tab.page.notices()).isEmpty();
    assertThat(tab.frame()).isGreaterThan(240);
  }

  @Test
  void aLineThatHasGivenUpItsRecordingStillOpensOnItsLastState() throws Exception {
    tab.pressA(3);
    tab.play(4000);
    Saves saves = new Saves(storage);
    saves.list(
        Replies.of(
            slots ->
                slots.stream()
                    .filter(slot -> slot.kind() == Slot.Kind.LINE)
                    .forEach(
                        slot ->
                            saves.amend(
                                slot,
                                slot.note(),
                                false,
                                Replies.of(thinned -> {}, Assertions::fail))),
            Assertions::fail));
    storage.answerAll();
    assertThat(storage.entries.keySet()).noneMatch(key -> key.contains("part"));
    FakeTab next = visit();
    assertThat(next.count()).isEqualTo(3);
    assertThat((Double) next.page.value("playback", "first")).isGreaterThan(60);
  }

  @Test
  void twoQuickSavesInARowBlameNoOtherTab() {
    tab.player.saving().quickSave();
    tab.player.saving().quickSave();
    tab.play(50);
    assertThat(tab.page.notices()).containsExactly("Saved as “Quick save”.");
  }

  @Test
  void anImportTakesOverFromAFewSecondsButNotFromRealProgress() throws Exception {
    tab.pressA(3);
    tab.play(11_000);
    tab.player.exports().archive();
    storage.answerAll();
    byte[] archive = tab.page.downloads.get("Twinpad.tparchive");
    FakeTab fresh = new FakeTab(new MemoryStorage());
    fresh.open("Probe.nes", ProbeRom.bytes());
    fresh.play(2000);
    fresh.open("backup", archive);
    assertThat(fresh.count()).isEqualTo(3);
    assertThat(fresh.page.column("shelf", "history", "title")).containsExactly("Imported");

    FakeTab used = new FakeTab(new MemoryStorage());
    used.open("Probe.nes", ProbeRom.bytes());
    used.pressA(1);
    used.play(11_000);
    used.open("backup", archive);
    assertThat(used.count()).isEqualTo(1);
    assertThat(used.page.notices())
        .anyMatch(text -> text.contains("Your own progress stays in use"));
    used.open("backup", archive);
    assertThat(used.page.notices()).containsExactly("Everything in this archive is here already.");
    used.load("Imported");
    assertThat(used.count()).isEqualTo(3);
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
    tab.player.saving().save("Castle");
    assertThat(tab.page.notices()).isEmpty();
    storage.answerAll();
    assertThat(tab.page.notices()).containsExactly("Saved as “Castle”.");
    assertThat(tab.page.column("shelf", "states", "title")).containsExactly("Castle");
  }

  @Test
  void aSlotThatAnotherTabHasChangedIsNeitherOverwrittenNorDeleted() throws Exception {
    tab.player.saving().save("Castle");
    storage.answerAll();
    FakeTab second = visit();
    String seen = second.page.column("shelf", "states", "id").get(0);
    tab.player.saving().save("Castle");
    storage.answerAll();
    second.player.saves().delete(seen);
    second.choose("Delete");
    assertThat(second.page.notices()).anyMatch(text -> text.contains("was not deleted"));

    tab.pressA(3);
    tab.player.saving().save("Castle");
    storage.answerAll();
    second.player.saving().save("Castle");
    second.play(50);
    second.player.saves().load(second.page.column("shelf", "states", "id").get(0));
    second.play(50);
    assertThat(second.count()).isEqualTo(3);
  }

  @Test
  void anUploadedStateFindsItsGameInTheLibrary() throws Exception {
    tab.pressA(2);
    byte[] state = downloadState();
    tab.player.home().play(FakeTab.builtInId());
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
    tab.player.saving().save("Castle");
    storage.answerAll();
    tab.player.exports().archive();
    storage.answerAll();

    FakeTab other = new FakeTab(new MemoryStorage());
    other.open("backup", tab.page.downloads.get("Twinpad.tparchive"));
    other.browse();
    other.player.home().play(other.page.idOf("home", "games", "Probe"));
    other.play(100);
    assertThat(other.count()).isEqualTo(3);
    assertThat(other.page.column("shelf", "states", "title")).containsExactly("Castle");
  }
}
