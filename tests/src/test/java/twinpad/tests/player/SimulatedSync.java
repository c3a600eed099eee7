package twinpad.tests.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import twinpad.saves.Reply;
import twinpad.saves.Storage;
import twinpad.tests.netplay.World;
import twinpad.web.sync.SyncApp;
import twinpad.web.sync.SyncPlatform;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.View;

/** Sync's Worker beside a {@link SimulatedTab}, joined to it as the page's scripts do. */
final class SimulatedSync implements SyncPlatform, SyncPlatform.TabPlayer {
  private static final int LONGEST_TRIP = 80;

  final SyncApp app;

  /** The game waits as if the dialog were still open, so that a test can look at its frame. */
  boolean held;

  private final World world;
  private final SimulatedTab tab;
  private final Profile profile;

  SimulatedSync(World world, SimulatedTab tab) {
    this.world = world;
    this.tab = tab;
    profile = tab.profile;
    app = new SyncApp(this);
    profile.listeners.add(keys -> after(1, () -> app.stored(String.join(" ", keys))));
    app.start(() -> {});
  }

  /** A text of the panel; empty if it has none. */
  String text(String key) {
    return Objects.toString(tab.page.value("sync", key), "");
  }

  /** The dialog's heading; empty while it is closed. */
  String heading() {
    return Objects.toString(tab.page.value("syncQuestion", "heading"), "");
  }

  List<String> cards(String key) {
    return tab.page.column("syncQuestion", "cards", key);
  }

  /** Presses the dialog's one card or button that mentions this. */
  void choose(String text) {
    List<String> ids = new ArrayList<>(tab.page.column("syncQuestion", "buttons", "id"));
    ids.removeIf(label -> !label.contains(text));
    for (int i = 0; i < cards("id").size(); i++) {
      if ((cards("title").get(i) + cards("detail").get(i)).contains(text)) {
        ids.add(cards("id").get(i));
      }
    }
    assertThat(ids).as("%s in “%s” %s", text, heading(), cards("detail")).hasSize(1);
    app.answer(ids.get(0));
    world.run(3000);
  }

  @Override
  public Whereabouts whereabouts() {
    return new Whereabouts(tab.site().publicUrl(), tab.id, profile.name);
  }

  @Override
  public TabPlayer player() {
    return this;
  }

  @Override
  public void show(View view, Model model) {
    tab.page.show(view, model);
    tab.player.cover(held || !heading().isEmpty());
  }

  @Override
  public Storage storage() {
    return tab.storage();
  }

  @Override
  public void post(byte[] call, Reply<byte[]> reply) {
    boolean arrives = profile.online;
    // A request that has left still arrives when its tab has closed.
    world.after(
        world.random.nextInt(LONGEST_TRIP),
        () -> {
          byte[] answer = arrives ? profile.libraries.answer(call) : null;
          boolean heard = arrives && profile.online && world.random.nextDouble() >= profile.losing;
          after(
              world.random.nextInt(LONGEST_TRIP),
              heard ? () -> reply.done(answer) : () -> reply.failed("There is no answer."));
        });
  }

  @Override
  public void after(int millis, Runnable action) {
    world.after(millis, tab.whileAlive(action));
  }

  @Override
  public double now() {
    return world.now();
  }

  @Override
  public byte[] randomBytes(int count) {
    return tab.randomBytes(count);
  }

  @Override
  public void slotsChanged() {
    tab.player.saves().synced();
  }

  @Override
  public void biosChanged() {
    tab.player.preferences().reload();
  }

  @Override
  public void goOn(String id, boolean paused) {
    tab.player.saves().goOn(id, paused);
  }

  @Override
  public void goOnTogether(String id) {
    tab.player.saves().resumeSession(id);
  }

  @Override
  public void tell(String news) {
    tab.player.notices().news(news);
  }
}
