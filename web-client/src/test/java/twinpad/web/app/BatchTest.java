package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;
import twinpad.web.Zips;
import twinpad.web.commands.FileCommands;
import twinpad.web.store.MemoryStorage;

/** Files that come together. */
class BatchTest {
  private static final Path DISK = Path.of("../golden/disk");

  private final MemoryStorage storage = new MemoryStorage();
  private FakeTab tab;

  @BeforeEach
  void visit() throws Exception {
    tab = new FakeTab(storage);
  }

  private List<String> library() {
    tab.browse();
    return tab.page.column("home", "games", "title");
  }

  @Test
  void eachFileThatIsSkippedIsNamedWithItsCause() {
    tab.open(
        new TreeMap<>(
            Map.of(
                "One.nes",
                ProbeRom.twin(1),
                "Two.nes",
                ProbeRom.twin(2),
                "Two again.nes",
                ProbeRom.twin(2),
                "cut.nes",
                Arrays.copyOf(ProbeRom.bytes(), 5000),
                "Zelda.sav",
                ProbeRom.save(8192, 1),
                "One.sav",
                ProbeRom.save(100, 1))));

    assertThat(tab.page.value("report", "text")).isEqualTo("Added 2 games to the library.");
    assertThat(tab.page.column("report", "rows", "name"))
        .containsExactly("Two.nes", "cut.nes", "One.sav", "Zelda.sav");
    assertThat(tab.page.column("report", "rows", "text"))
        .satisfiesExactly(
            cause -> assertThat(cause).contains("second copy"),
                cause -> assertThat(cause).contains("cut off"),
            cause -> assertThat(cause).contains("has 100 bytes"),
                cause -> assertThat(cause).contains("not named after a game"));
    assertThat(tab.page.column("question", "rows", "label")).isEmpty();
  }

  @Test
  void aLongBatchThatIsStoppedKeepsWhatWasAddedAndLetsOtherFilesPass() {
    FileCommands collection = tab.player.collection();
    for (int i = 1; i <= 3; i++) {
      collection.add("Game " + i + ".nes", ProbeRom.twin(i));
    }
    tab.open("Probe.nes", ProbeRom.bytes());
    assertThat(tab.page.value("game", "title")).isEqualTo("Probe");

    collection.cancel();
    tab.play(200);
    assertThat(tab.page.notices()).contains("Stopped. Added 3 games to the library.");
    assertThat(library()).containsExactlyInAnyOrder("Game 1", "Game 2", "Game 3", "Probe", "Brink");
  }

  @Test
  void aPatchWaitsWithItsArchiveForTheChoiceOfAGame() {
    byte[] zip = Zips.of(Map.of("One.nes", ProbeRom.twin(1), "Two.nes", ProbeRom.twin(2)));
    tab.open(Map.of("two.zip", zip, "five.ips", ProbeRom.patchToStartAt(5)));
    assertThat(tab.page.value("game", "title")).isEqualTo("Brink");

    tab.choose("Two.nes");
    assertThat(tab.count()).isEqualTo(5);

    tab.player.home().playOriginal();
    tab.play(200);
    assertThat(tab.count()).isZero();
    assertThat(tab.page.value("game", "title")).isEqualTo("Two");
    assertThat(tab.page.value("game", "patched")).isEqualTo(false);
  }

  @Test
  void aPatchWhoseGameIsRefusedDoesNotGoToTheGameOnTheScreen() {
    tab.open("Probe.nes", ProbeRom.bytes());
    tab.open(
        Map.of(
            "cut.nes",
            Arrays.copyOf(ProbeRom.twin(1), 5000),
            "five.ips",
            ProbeRom.patchToStartAt(5)));

    assertThat(tab.count()).isZero();
    assertThat(tab.page.column("question", "rows", "label")).containsExactly("Apply it to Probe");
  }

  @Test
  void amongSeveralGamesAPatchGoesToTheOneOfItsName() {
    tab.open(
        Map.of(
            "One.nes",
            ProbeRom.twin(1),
            "Two.nes",
            ProbeRom.twin(2),
            "Two.ips",
            ProbeRom.patchToStartAt(5)));
    assertThat(tab.page.notices()).contains("Added 3 games to the library.");

    tab.open("Two.nes", ProbeRom.twin(2));
    tab.open("Two.ips", ProbeRom.patchToStartAt(5));
    assertThat(library()).hasSize(4);
  }

  @Test
  void aDiskWaitsForTheBiosWhichIsAskedForOnce() throws Exception {
    byte[] disk = Files.readAllBytes(DISK.resolve("probe.fds"));
    tab.open("Disk.fds", disk);
    assertThat(tab.page.value("report", "warning")).isEqualTo("Disk.fds is");

    tab.open(
        "bios.zip", Zips.of(Map.of("disksys.rom", Files.readAllBytes(DISK.resolve("bios.rom")))));
    assertThat(tab.page.value("game", "title")).isEqualTo("Disk");

    FakeTab next = new FakeTab(storage);
    next.open("Again.fds", disk);
    next.tap("Digit3");
    next.play(500);
    assertThat(next.page.value("report", "open")).isNull();
    assertThat(next.page.value("playback", "side")).isEqualTo(2.0);
  }
}
