package twinpad.tests.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.BadInputException;
import twinpad.relay.library.LibraryDatabase;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.tests.netplay.World;
import twinpad.web.store.Replies;

/** A laptop and a phone that share a library, with the page's Java and the relay's database. */
class SyncTest {
  private static final long YEAR = 365L * 24 * 60 * 60 * 1000;
  private static final String SYNCED = "Everything is synced.";
  private static final String FORK = "Two devices have played on";

  @TempDir Path folder;

  private final World world = new World(Integer.getInteger("seed", 1));
  private final TrailConsole console = new TrailConsole();
  private SimulatedLibraries relay;
  private SimulatedTab laptop;
  private String link;

  @BeforeEach
  void playOnTheLaptop() throws Exception {
    relay = new SimulatedLibraries(world, folder.resolve("data"));
    laptop = device("Laptop");
    openGame(laptop, 1);
    playAndPause(laptop, 20);
  }

  @AfterEach
  void stopTheRelay() {
    relay.close();
  }

  @Test
  void aNewDeviceContinuesAtTheSameFrameWithTheBatterySaveAndTheSettings() throws Exception {
    laptop.player.settings().setRegion("");
    world.run(1000);
    TrailGame.Trail left = playAndPause(laptop, 5);
    startSyncing();
    laptop.kill();

    SimulatedTab phone = joined("Phone");
    assertThat(phone.sync.cards("title")).containsExactly("Continue Game1");
    assertThat(phone.sync.cards("detail").get(0)).startsWith("Laptop");
    TrailGame.Trail found = chooseAndLook(phone, "Continue");

    assertThat(found.frame()).isEqualTo(left.frame());
    assertThat(found.hash).isEqualTo(left.hash);
    assertThat(found.battery()).isEqualTo(left.battery());
    assertThat(found.game().id()).isEqualTo(left.game().id()).isNotEqualTo(console.game(1).id());
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -10 * YEAR, 10 * YEAR})
  void playPassesBackAndForthInOneLineHoweverTheClocksStand(long error) throws Exception {
    laptop.profile.clockError = error;
    SimulatedTab phone = pair();
    for (int round = 0; round < 3; round++) {
      long onThePhone = playAndPause(phone, 12).hash;
      settle();
      laptop = round == 1 ? laptop.reload() : laptop;
      settle();
      assertThat(console.pastOf(hashAfterContinuing(laptop))).contains(onThePhone);
      long onTheLaptop = playAndPause(laptop, 12).hash;
      settle();
      assertThat(chooseAndLook(phone, "Continue").hash).isEqualTo(onTheLaptop);
    }
    assertThat(rows(phone, "history")).containsExactly("Mine");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -10 * YEAR, 10 * YEAR})
  void whenBothWentOnOfflineThePlayerChoosesAndBothAreKept(long error) throws Exception {
    SimulatedTab phone = pair();
    laptop.profile.clockError = error;
    setOnline(false, laptop, phone);
    long onTheLaptop = playAndPause(laptop, 3).hash;
    long onThePhone = playAndPause(phone, 30).hash;
    assertThat(phone.sync.text("status")).startsWith("Offline");
    setOnline(true, laptop);
    setOnline(true, phone);

    assertThat(List.of(laptop.sync.heading(), phone.sync.heading())).containsOnly(FORK);
    assertThat(chooseAndLook(phone, "Laptop").hash).isEqualTo(onTheLaptop);
    long chosen = playAndPause(phone, 2).hash;
    settle();

    assertThat(chooseAndLook(laptop, "Continue").hash).isEqualTo(chosen);
    for (SimulatedTab tab : List.of(laptop, phone, joined("Tablet"))) {
      assertThat(Reach.of(world, console, tab.profile)).contains(onTheLaptop, onThePhone);
      assertThat(tab.sync.heading()).isNotEqualTo(FORK);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {-10 * YEAR, 10 * YEAR})
  void noClockChoosesBetweenPlayThatWentOnInDifferentLines(long error) throws Exception {
    laptop.player.saving().save("Castle");
    SimulatedTab phone = pair();
    setOnline(false, laptop, phone);
    laptop.profile.clockError = error;
    laptop.player.saves().load(laptop.page.idOf("shelf", "states", "Castle"));
    world.run(1000);
    long onTheLaptop = playAndPause(laptop, 15).hash;
    playAndPause(phone, 15);
    setOnline(true, phone);
    setOnline(true, laptop);

    assertThat(laptop.sync.heading()).isEqualTo(FORK);
    assertThat(chooseAndLook(phone, "Laptop").hash).isEqualTo(onTheLaptop);
  }

  @Test
  void aGameThatWasPlayedBeforeJoiningIsOfferedBesideTheLibrarys() throws Exception {
    startSyncing();
    SimulatedTab phone = device("Phone");
    openGame(phone, 1);
    long own = playAndPause(phone, 15).hash;
    phone.sync.app.join("Open this: " + link + ".");
    settle();
    assertThat(phone.sync.text("on")).as("synced without being asked").isEmpty();
    phone.sync.choose("Sync this browser");
    settle();

    assertThat(phone.sync.heading()).isEqualTo(FORK);
    assertThat(chooseAndLook(laptop, "Phone").hash).isEqualTo(own);
  }

  @Test
  void aDeviceThatHasOnlyLookedInterruptsNobody() throws Exception {
    startSyncing();
    laptop.kill();
    SimulatedTab phone = joined("Phone");
    chooseAndLook(phone, "Continue");
    settle();
    phone.kill();
    laptop = laptop.reload();
    settle();

    assertThat(laptop.sync.heading()).isEmpty();
  }

  @Test
  void aTabThatHasOnlySwitchedAGameOnTakesAnotherTabForNoOtherDevice() {
    SimulatedTab first = device("Tablet");
    SimulatedTab second = SimulatedTab.open(world, console, first.profile, "");
    world.run(5000);
    second.sync.app.create("");
    settle();

    assertThat(first.sync.heading() + second.sync.heading()).isEmpty();
  }

  @Test
  void aGamesNameFromOneDeviceAndItsStarFromTheOtherBothHold() throws Exception {
    SimulatedTab phone = pair();
    String game = console.game(1).id().digest().hex();
    setOnline(false, laptop, phone);
    laptop.player.home().rename(game, "Our game");
    phone.player.home().toggleFavourite(game);
    setOnline(true, laptop, phone);

    for (SimulatedTab tab : List.of(laptop, phone)) {
      tab.player.home().toggle();
      world.run(1000);
      int row = tab.page.column("home", "games", "title").indexOf("Our game");
      assertThat(tab.page.column("home", "games", "favourite").get(row)).isEqualTo("true");
    }
  }

  @Test
  void twoSavesWithOneNameAreBothKept() throws Exception {
    SimulatedTab phone = pair();
    setOnline(false, laptop, phone);
    laptop.player.saving().save("Boss");
    playAndPause(phone, 2);
    phone.player.saving().save("Boss");
    setOnline(true, laptop);
    setOnline(true, phone);

    assertThat(rows(laptop, "states")).containsExactlyInAnyOrder("Boss", "Boss (Phone)");
    assertThat(phone.said).anyMatch(text -> text.contains("is now “Boss (Phone)”"));
  }

  @Test
  void aDeviceThatWasAwayBringsNothingBackAndItsDeletionTakesNothingNew() throws Exception {
    laptop.player.saving().save("Old");
    laptop.player.saving().save("Renewed");
    SimulatedTab phone = pair();
    setOnline(false, phone);
    delete(laptop, "Old");
    laptop.player.saving().save("Renewed");
    delete(phone, "Renewed");
    setOnline(true, phone);

    assertThat(rows(laptop, "states")).containsExactly("Renewed");
    assertThat(rows(phone, "states")).containsExactly("Renewed");
  }

  @Test
  void aWipedDeviceGetsEverythingBackFromTheLinkAndDeletesNothing() throws Exception {
    laptop.player.saving().save("Castle");
    openGame(laptop, 2);
    playAndPause(laptop, 12);
    startSyncing();
    laptop.kill();
    Profile before = laptop.profile.copy();

    laptop = joined("Laptop");
    assertThat(laptop.sync.cards("title")).containsExactly("Continue Game2");
    assertThat(laptop.profile.entries.keySet())
        .containsAll(before.entries.subMap("content/", "content0").keySet());
    assertThat(Reach.of(world, console, laptop.profile)).contains(playedUpTo(before));
  }

  @Test
  void answersThatAreLostMakeNoForkAndTwoTabsMakeOneDevice() throws Exception {
    startSyncing();
    SimulatedTab second = SimulatedTab.open(world, console, laptop.profile, "");
    openGame(second, 2);
    second.player.playback().togglePause();
    laptop.profile.losing = 0.3;
    long left = playAndPause(laptop, 120).hash;
    laptop.profile.losing = 0;
    setOnline(true, laptop);

    SimulatedTab phone = joined("Phone");
    assertThat(chooseAndLook(phone, "Continue").hash).isEqualTo(left);
    assertThat(laptop.said).noneMatch(text -> text.contains("device"));
    assertThat(second.page.column("sync", "devices", "name"))
        .containsExactlyInAnyOrder("Laptop (this device)", "Phone");
  }

  @Test
  void aRelayThatIsRestoredFromABackupGetsWhatItLacks() throws Exception {
    startSyncing();
    Path backup = Files.createDirectory(folder.resolve("backup"));
    relay.close();
    Files.copy(
        folder.resolve("data").resolve(LibraryDatabase.FILE), backup.resolve(LibraryDatabase.FILE));
    relay.restartWith(folder.resolve("data"));
    laptop.player.saving().save("After the backup");
    long left = playAndPause(laptop, 15).hash;
    settle();
    relay.restartWith(backup);
    settle();

    SimulatedTab phone = joined("Phone");
    assertThat(chooseAndLook(phone, "Continue").hash).isEqualTo(left);
    assertThat(rows(phone, "states")).containsExactly("After the backup");
  }

  @Test
  void aRemovedDeviceStopsSyncingAndKeepsItsGames() throws Exception {
    SimulatedTab phone = pair();
    int row = laptop.page.column("sync", "devices", "name").indexOf("Phone");
    laptop.sync.app.removeDevice(laptop.page.column("sync", "devices", "id").get(row));
    laptop.sync.choose("Remove");
    laptop.player.saving().save("Private");
    settle();

    assertThat(phone.said).anyMatch(text -> text.startsWith("This device was removed"));
    assertThat(phone.sync.text("on")).isEmpty();
    assertThat(rows(phone, "states")).isEmpty();
    assertThat(rows(phone, "history")).containsExactly("Mine");
    assertThat(laptop.page.column("sync", "devices", "name")).hasSize(1);
  }

  @Test
  void deletingEverythingLeavesEachDeviceItsGamesAndTheLinkNothing() throws Exception {
    SimulatedTab phone = pair();
    laptop.sync.app.destroy();
    laptop.sync.choose("Delete everything");
    settle();

    assertThat(laptop.sync.text("on")).isEmpty();
    assertThat(phone.sync.text("trouble")).contains("no library with that link");
    assertThat(joined("Tablet").sync.heading()).isEqualTo("The sync link could not be opened");
    assertThat(rows(laptop, "history")).containsExactly("Mine");
    assertThat(rows(phone, "history")).containsExactly("Mine");
  }

  @Test
  void aFullLibrarySaysSoLosesNothingAndCatchesUpWhenThereIsRoom() throws Exception {
    relay.policy = Policy.STANDARD.with(Limit.LIBRARY_MIB, 1);
    startSyncing();
    byte[] bios = new byte[1_200_000];
    new Random(1).nextBytes(bios);
    laptop
        .storage()
        .write(
            "none",
            new byte[0],
            Map.of("preference/bios", bios),
            Replies.orElse(false, written -> {}));
    long left = playAndPause(laptop, 12).hash;
    settle();
    assertThat(laptop.sync.text("status")).isEqualTo("Not everything is synced.");
    assertThat(laptop.sync.text("trouble")).contains("1 MiB", "stays in this browser");
    assertThat(laptop.said).containsOnlyOnce(laptop.sync.text("trouble"));
    SimulatedTab phone = joined("Phone");
    assertThat(chooseAndLook(phone, "Continue").hash).isEqualTo(left);

    relay.policy = Policy.STANDARD;
    world.run(80_000);
    assertThat(laptop.sync.text("trouble")).isEmpty();
    assertThat(phone.player.preferences().bios()).isEqualTo(bios);
  }

  @Test
  void withoutGameFilesTheSaveWaitsUntilItsGameIsOpened() throws Exception {
    relay.takesGames = false;
    startSyncing();
    SimulatedTab phone = joined("Phone");
    phone.sync.choose("Continue");
    assertThat(phone.said).contains("Game1 is not stored here. Open its file first.");

    openGame(phone, 1);
    assertThat(console.pastOf(phone.state().hash)).contains(laptop.state().hash);
  }

  @Test
  void theKeyGuardsMakingALibraryButNotJoiningOne() throws Exception {
    relay.policy = new Policy("sesame", true, Map.of());
    laptop.sync.app.create("");
    settle();
    assertThat(laptop.sync.text("needsKey")).isEqualTo("true");
    laptop.sync.app.create("barley");
    settle();
    assertThat(laptop.sync.text("error")).isEqualTo("That is not this relay's key.");
    laptop.sync.app.create(" sesame ");
    settle();
    link = laptop.sync.text("link");

    assertThat(joined("Phone").sync.cards("title")).containsExactly("Continue Game1");
  }

  @Test
  void aLinkThatIsCutShortIsNamedAsSuch() {
    startSyncing();
    link = link.substring(0, link.length() - 1);

    assertThat(joined("Phone").sync.heading()).isEqualTo("That is not a whole sync link");
  }

  @Test
  void aSharedGameIsContinuedTogetherOnTheOtherDevice() throws Exception {
    startSyncing();
    laptop.player.together().invite();
    world.run(2000);
    SimulatedTab friend = SimulatedTab.open(world, console, new Profile(world), laptop.fragment());
    friend.player.together().join();
    world.run(3000);
    laptop.play(15);
    long together = laptop.state().hash;
    laptop.play(10);
    friend.kill();
    laptop.kill();

    SimulatedTab phone = joined("Phone");
    phone.sync.choose("Continue Game1 together");
    assertThat(phone.isInLobby()).isTrue();
    assertThat(console.pastOf(phone.state().hash)).contains(together);
  }

  private SimulatedTab device(String name) {
    Profile profile = new Profile(world);
    profile.name = name;
    profile.libraries = relay;
    // Tabs have random ids, so no two devices share one.
    return new SimulatedTab(world, console, profile, name, "");
  }

  private void startSyncing() {
    laptop.sync.app.create("");
    settle();
    assertThat(laptop.sync.text("status")).isEqualTo(SYNCED);
    link = laptop.sync.text("link");
  }

  private SimulatedTab joined(String name) {
    SimulatedTab tab = device(name);
    tab.sync.app.join(link);
    settle();
    return tab;
  }

  /** A phone that has continued the laptop's game and has paused it. */
  private SimulatedTab pair() throws BadInputException {
    startSyncing();
    SimulatedTab phone = joined("Phone");
    chooseAndLook(phone, "Continue");
    settle();
    return phone;
  }

  private void openGame(SimulatedTab tab, int number) {
    tab.drop(Map.of(number + ".toy", console.game(number).file()));
    world.run(2000);
  }

  private TrailGame.Trail playAndPause(SimulatedTab tab, int seconds) throws BadInputException {
    if (tab.sync.heading().equals("Go on where you left off")) {
      chooseAndLook(tab, "Continue");
    }
    if (tab.shows("paused")) {
      tab.player.playback().togglePause();
    }
    tab.player.controls().key("KeyX", true);
    world.run(300);
    tab.play(seconds);
    tab.player.playback().togglePause();
    tab.sync.app.hurry();
    tab.player.storeNow();
    world.run(1000);
    return tab.state();
  }

  /** Takes a card, and pauses the game before it has run a frame. */
  private TrailGame.Trail chooseAndLook(SimulatedTab tab, String card) throws BadInputException {
    tab.sync.held = true;
    tab.sync.choose(card);
    if (!tab.shows("paused")) {
      tab.player.playback().togglePause();
    }
    tab.sync.held = false;
    tab.player.cover(false);
    return tab.state();
  }

  /** A page that opens on the newest play has nothing to offer. */
  private long hashAfterContinuing(SimulatedTab tab) throws BadInputException {
    return (tab.sync.heading().isEmpty() ? tab.state() : chooseAndLook(tab, "Continue")).hash;
  }

  private long playedUpTo(Profile profile) throws BadInputException {
    SimulatedTab tab = new SimulatedTab(world, console, profile.copy(), "visitor", "");
    tab.kill();
    return console.pastOf(tab.state().hash).get(5);
  }

  private void setOnline(boolean online, SimulatedTab... tabs) {
    for (SimulatedTab tab : tabs) {
      tab.profile.online = online;
      tab.sync.app.retry();
    }
    settle();
  }

  private void delete(SimulatedTab tab, String save) {
    tab.player.saves().delete(tab.page.idOf("shelf", "states", save));
    world.run(1000);
    tab.player.questions().answer(tab.page.column("question", "rows", "id").get(0));
    world.run(1000);
  }

  private static List<String> rows(SimulatedTab tab, String list) {
    return tab.page.column("shelf", list, "title");
  }

  private void settle() {
    world.run(20_000);
  }
}
