package twinpad.tests.player;

import java.net.Socket;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.netplay.Channel;
import twinpad.relay.lobby.connection.Inbox;
import twinpad.relay.lobby.connection.Link;
import twinpad.saves.Storage;
import twinpad.tests.netplay.World;
import twinpad.web.app.PlayerApp;
import twinpad.web.output.Devices;
import twinpad.web.platform.Browser;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.RecordingPage;
import twinpad.web.viewmodel.View;

/** The page's Java in a tab of a {@link Profile}, on the world's clock and with its relay. */
final class SimulatedTab implements Browser, Devices {
  private static final double NETWORK_MILLIS = 15;
  private static final String URL = "http://relay.example/";

  final Profile profile;
  final String id;
  final PlayerApp player;
  final RecordingPage page;

  /** Null if the relay keeps no libraries. */
  final SimulatedSync sync;

  /** Every notice that the tab has shown, in order. */
  final List<String> said = new ArrayList<>();

  boolean writeHasFailed;

  /** Storage has answered it with the work of another tab, where it expected its own. */
  boolean metAnotherTab;

  /** Hears each notice at the moment when it appears. */
  Consumer<String> onNotice = text -> {};

  private final World world;
  private final TrailConsole console;
  private final List<RelaySocket> sockets = new ArrayList<>();
  private boolean alive = true;
  private boolean started;

  SimulatedTab(World world, TrailConsole console, Profile profile, String id, String fragment) {
    this.world = world;
    this.console = console;
    this.profile = profile;
    this.id = id;
    page =
        new RecordingPage() {
          @Override
          public void show(View view, Model model) {
            List<String> before = column("notices", "rows", "id");
            super.show(view, model);
            List<String> ids = column("notices", "rows", "id");
            if (view == View.NOTICES
                && !ids.isEmpty()
                && !before.contains(ids.get(ids.size() - 1))) {
              said.add(notices().get(ids.size() - 1));
              onNotice.accept(notices().get(ids.size() - 1));
            }
          }
        };
    player = new PlayerApp(this, console, console.game(0));
    player.start(
        fragment,
        () -> {
          started = true;
          tick();
        });
    while (!started) {
      world.run(10);
    }
    sync = profile.libraries == null ? null : new SimulatedSync(world, this);
  }

  static SimulatedTab open(World world, TrailConsole console, Profile profile, String fragment) {
    return new SimulatedTab(world, console, profile, "tab" + ++profile.tabsOpened, fragment);
  }

  private void tick() {
    world.after(player.tick(), whileAlive(this::tick));
  }

  Runnable whileAlive(Runnable action) {
    return () -> {
      if (alive) {
        action.run();
      }
    };
  }

  void kill() {
    alive = false;
    sockets.forEach(RelaySocket::disconnect);
  }

  SimulatedTab reload() {
    kill();
    return new SimulatedTab(world, console, profile, id, fragment());
  }

  /** What the address bar holds. */
  String fragment() {
    return Objects.toString(page.value("address", "fragment"), "");
  }

  void drop(Map<String, byte[]> files) {
    new TreeMap<>(files).forEach(player.files()::add);
    player.files().open();
  }

  /** Holds other buttons every half second, so that no two stretches of play are alike. */
  void play(double seconds) {
    for (int i = 0; i < seconds * 2; i++) {
      for (String key : List.of("KeyX", "KeyZ", "Enter")) {
        player.controls().key(key, world.random.nextBoolean());
      }
      world.run(500);
    }
    player.controls().release();
  }

  /** Runs a command, and returns the file that it hands over at once; null if there is none. */
  byte[] download(Runnable command) {
    page.downloads.clear();
    command.run();
    return page.downloads.values().stream().findFirst().orElse(null);
  }

  /** The machine on the screen, by "Download the state". */
  TrailGame.Trail state() throws BadInputException {
    return console.read(download(player.exports()::state));
  }

  /** A flag of the timeline's panel, as the page would show it next. */
  boolean shows(String flag) {
    player.commanded();
    player.tick();
    return Boolean.TRUE.equals(page.value("playback", flag));
  }

  boolean isInLobby() {
    return Boolean.TRUE.equals(page.value("lobby", "inLobby"));
  }

  String stage() {
    player.diagnose();
    return (String) page.value("diagnostics", "stage");
  }

  void accept(String label) {
    player
        .notices()
        .accept(
            page.column("notices", "rows", "id")
                .get(page.column("notices", "rows", "action").indexOf(label)));
  }

  @Override
  public Browser.Site site() {
    return new Browser.Site("jvm", URL, URL, id, true, true, false, false);
  }

  @Override
  public Page page() {
    return page;
  }

  @Override
  public Devices devices() {
    return this;
  }

  @Override
  public Storage storage() {
    return profile.storageOf(this);
  }

  @Override
  public Socket newSocket() {
    sockets.add(new RelaySocket());
    return sockets.get(sockets.size() - 1);
  }

  @Override
  public Channel openChannel(String servers, boolean offers, Channel.Listener listener) {
    return null;
  }

  @Override
  public void probeRelay(Consumer<Browser.Reach> found) {
    found.accept(Browser.Reach.SILENT);
  }

  @Override
  public double now() {
    return world.now();
  }

  @Override
  public long date() {
    return 1_800_000_000_000L + profile.clockError + (long) world.now();
  }

  @Override
  public byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    world.random.nextBytes(bytes);
    return bytes;
  }

  @Override
  public void draw(Machine machine) {}

  @Override
  public void queueSound(float[] samples, int count) {}

  @Override
  public void restSound() {}

  @Override
  public void sizeSoundQueue(int start, int limit) {}

  private final class RelaySocket implements Socket {
    private Inbox inbox;

    @Override
    public void connect(String url, Runnable opened, Consumer<byte[]> received, Runnable closed) {
      disconnect();
      Inbox[] own = new Inbox[1];
      Consumer<Runnable> deliver =
          event ->
              world.after(
                  NETWORK_MILLIS,
                  () -> {
                    if (own[0].equals(inbox)) {
                      event.run();
                    }
                  });
      own[0] =
          world.relay.connect(
              new Link() {
                @Override
                public String address() {
                  return "address" + world.random.nextInt();
                }

                @Override
                public void send(byte[] message) {
                  deliver.accept(() -> received.accept(message));
                }

                @Override
                public void close() {
                  deliver.accept(closed);
                }
              });
      inbox = own[0];
      deliver.accept(opened);
    }

    @Override
    public void send(byte[] message) {
      Inbox current = inbox;
      if (current != null) {
        byte[] copy = message.clone();
        world.after(NETWORK_MILLIS, () -> current.receive(copy));
      }
    }

    @Override
    public void disconnect() {
      if (inbox != null) {
        world.after(NETWORK_MILLIS, inbox::closed);
      }
      inbox = null;
    }
  }
}
