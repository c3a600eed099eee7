package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;
import twinpad.web.store.MemoryStorage;

class HomeTest {
  private final MemoryStorage storage = new MemoryStorage();
  private FakeTab tab;

  @BeforeEach
  void openTheProbe() throws Exception {
    tab = new FakeTab(storage);
    tab.play(200);
    tab.open("Probe.nes", ProbeRom.bytes());
  }

  @Test
  void theGameWaitsWhileTheLibraryCoversIt() {
    tab.browse();
    int frame = tab.frame();
    tab.play(500);
    assertThat(tab.frame()).isEqualTo(frame);

    tab.player.home().close();
    tab.play(500);
    assertThat(tab.frame()).isGreaterThan(frame);
  }

  @Test
  void aCardGoesOnWhereItsGameWasLeft() throws Exception {
    tab.pressA(3);
    tab.browse();
    assertThat(tab.page.column("home", "cards", "continueLabel"))
        .containsExactly("Continue Probe alone", "Continue Brink alone");

    tab.player.home().play(FakeTab.builtInId());
    tab.play(200);
    tab.browse();
    tab.player.home().play(tab.page.column("home", "cards", "id").get(1));
    tab.play(200);
    assertThat(tab.count()).isEqualTo(3);
  }

  @Test
  void aGameThatIsRemovedTakesItsCardAndItsCoverAlong() {
    tab.browse();
    assertThat(storage.entries.subMap("cover/", "cover0")).hasSize(2);

    tab.player.home().remove(tab.page.idOf("home", "games", "Probe"));
    tab.choose("Delete");
    assertThat(tab.page.column("home", "games", "title")).containsExactly("Brink");
    assertThat(tab.page.column("home", "cards", "title")).containsExactly("Brink");
    assertThat(storage.entries.subMap("cover/", "cover0")).hasSize(1);
  }

  @Test
  void aNameAndAStarLastAndSurviveOpeningTheFileAgain() throws Exception {
    tab.browse();
    String id = tab.page.idOf("home", "games", "Probe");
    tab.player.home().rename(id, " <b>Mine</b> ");
    tab.player.home().toggleFavourite(id);
    tab.play(200);
    tab.open("probe (U) [!].nes", ProbeRom.bytes());

    FakeTab next = new FakeTab(storage);
    next.browse();
    assertThat(next.page.value("game", "title")).isEqualTo("<b>Mine</b>");
    assertThat(next.page.column("home", "games", "favourite")).containsExactly("true", "false");

    next.player.home().rename(id, "");
    next.play(200);
    assertThat(next.page.column("home", "games", "title"))
        .containsExactly("probe (U) [!]", "Brink");
  }

  @Test
  void aCoverComesWhenItIsAskedFor() {
    tab.browse();
    tab.player.home().showCover(tab.page.idOf("home", "games", "Probe"));
    storage.answerAll();
    assertThat((byte[]) tab.page.value("cover", "picture")).hasSize(128 * 120 * 4);
  }
}
