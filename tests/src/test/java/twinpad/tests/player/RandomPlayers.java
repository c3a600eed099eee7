package twinpad.tests.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import twinpad.bytes.BadInputException;
import twinpad.tests.netplay.World;
import twinpad.web.commands.Exports;

/**
 * Two people with a browser each, who do whatever the page allows, in any order and without waiting
 * for it. It notes the play that they are owed: a state from each stretch of over ten seconds.
 */
final class RandomPlayers {
  private static final int OWED_AFTER_SECONDS = 11;

  /** How long a frame may take to reach storage. */
  private static final int STORED_AFTER_SECONDS = 5;

  private static final double SETTLE_MILLIS = 2000;

  private record Owed(Profile profile, long state, SimulatedTab tab) {}

  private interface Action {
    void run(SimulatedTab tab) throws BadInputException;
  }

  final List<String> log = new ArrayList<>();

  private final World world;
  private final Random random;
  private final TrailConsole console = new TrailConsole();
  private final List<Profile> profiles;
  private final List<SimulatedTab> tabs = new ArrayList<>();
  private final List<Owed> owed = new ArrayList<>();

  /** What was played since its tab last showed that all is saved. */
  private final List<Owed> warnedOf = new ArrayList<>();

  private final List<Map.Entry<String, byte[]>> files = new ArrayList<>();
  private final List<Map.Entry<String, Action>> actions = new ArrayList<>();

  /** The relay whose one library both browsers share; null if they do not sync. */
  private final SimulatedLibraries libraries;

  RandomPlayers(long seed) {
    this(new World(seed), null);
  }

  RandomPlayers(World world, SimulatedLibraries libraries) {
    this.world = world;
    this.libraries = libraries;
    random = world.random;
    profiles = List.of(new Profile(world), new Profile(world));
    profiles.forEach(profile -> profile.libraries = libraries);
    profiles.get(1).tabsOpened = 1000;
    profiles.forEach(profile -> watch(SimulatedTab.open(world, console, profile, "")));
    for (int number = 0; number < TrailConsole.GAMES - 1; number++) {
      files.add(Map.entry("Game" + number + ".toy", console.game(number).file()));
    }
    files.add(Map.entry("other.patch", new byte[] {0, TrailConsole.GAMES - 1}));
    files.add(Map.entry("header.patch", new byte[] {0, 1}));

    offer(10, "play", this::playLong);
    offer(3, "play briefly", tab -> tab.play(1 + random.nextInt(6)));
    offer(2, "save", tab -> tab.player.saving().save("Save " + random.nextInt(2)));
    offer(1, "quick save", tab -> tab.player.saving().quickSave());
    offer(1, "quick load", tab -> tab.player.saves().quickLoad());
    offer(4, "load", tab -> anyRow(tab).ifPresent(tab.player.saves()::load));
    offer(2, "load and undo", this::loadAndUndo);
    offer(2, "undo", tab -> tab.player.saves().undoLoad());
    offer(1, "delete", this::delete);
    offer(1, "open Saves", tab -> tab.player.saves().refresh());
    offer(1, "library", this::useLibrary);
    offer(3, "export", this::export);
    offer(4, "drop", this::drop);
    offer(1, "cheat", tab -> change(tab, () -> tab.player.settings().addCheats("")));
    offer(1, "region", tab -> tab.player.settings().setRegion(""));
    offer(1, "take", tab -> tab.player.exports().toggleTake());
    offer(1, "scrub", tab -> tab.player.playback().scrub(anyFrame(tab)));
    offer(1, "pause", tab -> tab.player.playback().togglePause());
    offer(2, "play from here", this::playFromHere);
    offer(1, "undo the cut", tab -> tab.player.playback().undoCut());
    offer(2, "take an offer", this::takeOffer);
    offer(2, "host", tab -> tab.player.together().invite());
    offer(1, "resume together", tab -> anyRow(tab).ifPresent(tab.player.saves()::resumeSession));
    offer(3, "join", this::join);
    offer(2, "leave", tab -> tab.player.together().leave());
    offer(2, "second tab", this::openTab);
    offer(2, "reload", tab -> watch(close(tab).reload()));
    offer(
        1,
        "kill",
        tab -> {
          close(tab).kill();
          openTab(tab);
        });
    offer(1, "storage fails", tab -> tab.profile.failing = random.nextBoolean() ? 1 : 0.3);
    offer(2, "storage recovers", tab -> tab.profile.failing = 0);
    if (libraries != null) {
      pair();
      offer(3, "offline", tab -> tab.profile.online = false);
      offer(4, "online", tab -> tab.profile.online = true);
      offer(1, "answers get lost", tab -> tab.profile.losing = random.nextInt(2) * 0.3);
      offer(1, "clock jumps", tab -> tab.profile.clockError = random.nextInt() * 100L);
    }
  }

  private void pair() {
    tabs.get(0).sync.app.create("");
    world.run(SETTLE_MILLIS);
    tabs.get(1).sync.app.join(tabs.get(0).sync.text("link"));
    world.run(SETTLE_MILLIS);
  }

  /** Takes any card of sync's dialog, or its way out. */
  private void answerSync(SimulatedTab tab) {
    if (libraries != null && !tab.sync.heading().isEmpty()) {
      String card = random.nextInt(3) == 0 ? "" : anyOf(tab.sync.cards("id")).orElse("");
      log.add("  " + tab.id + " answers “" + tab.sync.heading() + "” with " + card);
      tab.sync.app.answer(card);
    }
  }

  /** Whether what is deleted or cut in one browser is gone from the other. */
  private boolean shareSaves(Profile one, Profile other) {
    return libraries != null || one == other;
  }

  /** With the games at rest, sync comes to an end and leaves both browsers with the same saves. */
  private void assertSyncEnds() {
    for (SimulatedTab tab : tabs) {
      tab.profile.online = true;
      tab.profile.losing = 0;
      tab.sync.held = true;
      tab.player.together().leave();
      tab.player.cover(true);
    }
    world.run(120_000);
    int moves = libraries.moves;
    world.run(30_000);
    assertThat(libraries.moves).as("moves of heads while nobody plays").isEqualTo(moves);
    assertThat(tabs)
        .allSatisfy(tab -> assertThat(tab.sync.text("status")).isEqualTo("Everything is synced."));
  }

  private void offer(int weight, String name, Action action) {
    actions.addAll(Collections.nCopies(weight, Map.entry(name, action)));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private <T> Optional<T> anyOf(List<T> choices) {
    return choices.isEmpty() ? Optional.empty() : Optional.of(any(choices));
  }

  void act() throws BadInputException {
    SimulatedTab tab = any(tabs);
    Map.Entry<String, Action> action = any(actions);
    log.add(
        (int) world.now() + " " + profiles.indexOf(tab.profile) + tab.id + " " + action.getKey());
    action.getValue().run(tab);
    world.run(random.nextBoolean() ? random.nextInt(60) : random.nextInt(1500));
    for (SimulatedTab each : tabs) {
      anyOf(each.page.column("question", "rows", "id")).ifPresent(each.player.questions()::answer);
      answerSync(each);
    }
  }

  /** Returns how many stretches of play were looked for. */
  int assertNothingIsLost() throws BadInputException {
    profiles.forEach(profile -> profile.failing = 0);
    world.run(STORED_AFTER_SECONDS * 1000);
    if (libraries != null) {
      assertSyncEnds();
    }
    for (SimulatedTab tab : tabs) {
      assertThat(isWarned(tab)).as("a warning outlasts the failure").isFalse();
      tab.kill();
    }
    for (Profile profile : profiles) {
      Set<Long> reached = Reach.of(world, console, profile);
      assertThat(
              owed.stream()
                  .filter(
                      play -> shareSaves(play.profile, profile) && !reached.contains(play.state))
                  .map(Owed::state))
          .as("lost play")
          .isEmpty();
    }
    return owed.size();
  }

  private void watch(SimulatedTab tab) {
    tab.onNotice =
        text -> {
          log.add("  " + profiles.indexOf(tab.profile) + tab.id + " says: " + text);
          Messages.check(tab, text);
        };
    tab.said.forEach(tab.onNotice);
    tabs.add(tab);
  }

  private void openTab(SimulatedTab beside) {
    if (tabs.stream().filter(tab -> tab.profile == beside.profile).count() < 2) {
      watch(
          SimulatedTab.open(
              world, console, beside.profile, random.nextBoolean() ? "" : beside.fragment()));
    }
  }

  /** A tab that says that it is not saving may take with it what it has said so of. */
  private SimulatedTab close(SimulatedTab tab) {
    if (isWarned(tab)) {
      owed.removeIf(play -> play.tab == tab && warnedOf.contains(play));
    }
    tabs.remove(tab);
    return tab;
  }

  private static boolean isWarned(SimulatedTab tab) {
    return tab.page.notices().stream().anyMatch(text -> text.contains("not being saved"));
  }

  private static boolean isPlaying(SimulatedTab tab) {
    return (tab.sync == null || tab.sync.heading().isEmpty())
        && tab.shows("on")
        && !tab.shows("looking")
        && !tab.shows("paused");
  }

  private void playLong(SimulatedTab tab) throws BadInputException {
    tab.player.home().close();
    if (tab.shows("paused")) {
      tab.player.playback().togglePause();
    }
    world.run(SETTLE_MILLIS);
    if (!isPlaying(tab)) {
      return;
    }
    String stage = tab.stage();
    long start = tab.state().hash;
    tab.play(OWED_AFTER_SECONDS + STORED_AFTER_SECONDS + 1);
    List<Long> past =
        isPlaying(tab) && stage.equals(tab.stage()) ? console.pastOf(tab.state().hash) : List.of();
    int frames = past.indexOf(start);
    if (frames >= (OWED_AFTER_SECONDS + STORED_AFTER_SECONDS) * TrailGame.RATE) {
      Owed play =
          new Owed(tab.profile, past.get(frames - OWED_AFTER_SECONDS * TrailGame.RATE), tab);
      log.add("  owed " + play.state);
      owed.add(play);
      if (isWarned(tab) || tab.profile.failing > 0) {
        warnedOf.add(play);
      }
    }
  }

  private Optional<String> anyRow(SimulatedTab tab) {
    return anyOf(
        Stream.of("states", "history", "cards")
            .flatMap(list -> tab.page.column("shelf", list, "id").stream())
            .toList());
  }

  private int anyFrame(SimulatedTab tab) {
    return tab.shows("on")
        ? random.nextInt(1 + ((Number) tab.page.value("playback", "last")).intValue())
        : 0;
  }

  /** "Loaded" means that the save is on the screen, and its Undo that what came before is. */
  private void loadAndUndo(SimulatedTab tab) throws BadInputException {
    world.run(SETTLE_MILLIS);
    Optional<String> row = anyOf(tab.page.column("shelf", "states", "id"));
    if (row.isEmpty() || tab.isInLobby() || !isPlaying(tab)) {
      return;
    }
    tab.play(2);
    long before = tab.state().hash;
    byte[] save = downloadRow(tab, row.get());
    int said = tab.said.size();
    tab.player.saves().load(row.get());
    world.run(SETTLE_MILLIS);
    if (save != null
        && tab.said.subList(said, tab.said.size()).stream()
            .anyMatch(text -> text.startsWith("Loaded"))) {
      assertThat(console.pastOf(tab.state().hash))
          .as("after a load")
          .contains(console.read(save).hash);
      tab.player.saves().undoLoad();
      world.run(SETTLE_MILLIS);
      if (tabs.stream().filter(other -> shareSaves(other.profile, tab.profile)).count() == 1) {
        assertThat(console.pastOf(tab.state().hash)).as("after its undo").contains(before);
      }
    }
  }

  private byte[] downloadRow(SimulatedTab tab, String row) {
    return tab.download(
        () -> {
          tab.player.saves().download(row);
          world.run(SETTLE_MILLIS);
        });
  }

  private void delete(SimulatedTab tab) throws BadInputException {
    Optional<String> row = anyRow(tab);
    byte[] file = row.map(id -> downloadRow(tab, id)).orElse(null);
    if (file != null) {
      long state = console.read(file).hash;
      if (row.get().contains("/LINE/")) {
        owed.removeIf(
            play ->
                shareSaves(play.profile, tab.profile)
                    && (console.pastOf(state).contains(play.state)
                        || console.pastOf(play.state).contains(state)));
      }
      tab.player.saves().delete(row.get());
      world.run(SETTLE_MILLIS);
    }
  }

  private void useLibrary(SimulatedTab tab) {
    tab.player.home().toggle();
    world.run(500);
    anyOf(tab.page.column("home", "games", "id"))
        .ifPresent(random.nextInt(4) == 0 ? tab.player.home()::remove : tab.player.home()::play);
  }

  private void export(SimulatedTab tab) {
    Exports exports = tab.player.exports();
    any(List.<Runnable>of(exports::state, exports::battery, exports::movie, exports::archive))
        .run();
    world.run(500);
    tab.page.downloads.forEach((name, file) -> files.add(Map.entry(name, file)));
  }

  private void drop(SimulatedTab tab) {
    Map<String, byte[]> batch = new HashMap<>();
    for (int left = any(List.of(1, 1, 1, 2, 4)); left > 0; left--) {
      Map.Entry<String, byte[]> file = any(files);
      batch.put(file.getKey(), file.getValue());
    }
    log.add("  " + batch.keySet());
    tab.drop(batch);
  }

  /** A setting that is changed in the recent past cuts those few seconds off. */
  private void change(SimulatedTab tab, Runnable setting) throws BadInputException {
    world.run(SETTLE_MILLIS);
    if (tab.shows("alone") && tab.shows("looking")) {
      int frame = tab.state().frame();
      tab.player.playback().scrub(Integer.MAX_VALUE);
      forgiveTakingBack(tab, frame, 10);
      tab.player.playback().scrub(frame);
    }
    setting.run();
  }

  /** Alone this is a cut on purpose. Together, only the last ten seconds can be cut. */
  private void playFromHere(SimulatedTab tab) throws BadInputException {
    world.run(SETTLE_MILLIS);
    if (tab.shows("on")) {
      int frame = anyFrame(tab);
      tab.player.playback().scrub(Integer.MAX_VALUE);
      forgiveTakingBack(tab, frame, tab.shows("alone") ? Integer.MAX_VALUE : 10);
      tab.player.playback().scrub(frame);
      tab.player.playback().playFromHere();
    }
  }

  private void forgiveTakingBack(SimulatedTab tab, int frame, int atMostSeconds)
      throws BadInputException {
    TrailGame.Trail end = tab.state();
    int frames = Math.max(0, end.frame() - frame);
    if (frames / TrailGame.RATE <= atMostSeconds) {
      List<Long> past = console.pastOf(end.hash);
      List<Long> cut = past.subList(0, Math.min(frames + 1, past.size()));
      owed.removeIf(
          play ->
              cut.contains(play.state)
                  && (shareSaves(play.profile, tab.profile) || !tab.shows("alone")));
    }
  }

  private void takeOffer(SimulatedTab tab) {
    anyOf(
            tab.page.column("notices", "rows", "action").stream()
                .filter(label -> !label.isEmpty() && !label.equals("Download a save"))
                .toList())
        .ifPresent(tab::accept);
  }

  private void join(SimulatedTab tab) {
    anyOf(tabs.stream().filter(other -> other != tab && other.isInLobby()).toList())
        .ifPresent(
            host -> {
              tab.player.together().visit(host.fragment());
              any(List.<Runnable>of(
                      tab.player.together()::join,
                      tab.player.together()::join,
                      tab.player.together()::watch))
                  .run();
            });
  }
}
