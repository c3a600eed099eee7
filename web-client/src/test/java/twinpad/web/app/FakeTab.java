package twinpad.web.app;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.nes.rom.CartridgeTable;
import twinpad.netplay.Channel;
import twinpad.saves.Storage;
import twinpad.web.ProbeRom;
import twinpad.web.nes.NesConsole;
import twinpad.web.output.Devices;
import twinpad.web.platform.Browser;
import twinpad.web.store.MemoryStorage;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.RecordingPage;

/** A player in a browser that has a hand-wound clock and no network. */
class FakeTab implements Browser, Devices, Browser.Socket {
  final RecordingPage page = new RecordingPage();
  final PlayerApp player;
  int pixel;
  long samplesQueued;
  private final MemoryStorage storage;
  private final Random random;
  private double now;

  FakeTab(MemoryStorage storage) throws IOException, BadInputException {
    this.storage = storage;
    random = new Random(++storage.visits);
    player =
        new PlayerApp(this, new NesConsole(Packed::unpack, CartridgeTable::bundledFile), builtIn());
    player.start("", () -> {});
    storage.answerAll();
  }

  private static NesGame builtIn() throws IOException, BadInputException {
    return NesGame.open("Brink.nes", Files.readAllBytes(Path.of("../static/game/builtin.nes")));
  }

  static String builtInId() throws IOException, BadInputException {
    return builtIn().id().digest().hex();
  }

  /** Lets time pass as the Worker's loop would, with no display. */
  void play(double millis) {
    play(millis, 0);
  }

  /** Lets time pass as the Worker's loop would. */
  void play(double millis, double displayHertz) {
    double end = now + millis;
    double timerAt = now;
    double refreshAt = displayHertz == 0 ? Double.POSITIVE_INFINITY : now;
    while (Math.min(timerAt, refreshAt) < end) {
      now = Math.min(timerAt, refreshAt);
      if (now == timerAt) {
        timerAt += player.tick();
      } else {
        player.displayRefreshes(now);
        refreshAt += 1000 / displayHertz;
      }
      storage.answerAll();
    }
    now = end;
  }

  void sleep(double millis) {
    now += millis;
  }

  void open(String name, byte[] file) {
    open(Map.of(name, file));
  }

  void open(Map<String, byte[]> files) {
    files.forEach(player.files()::add);
    player.files().open();
    storage.answerAll();
    play(200);
  }

  void save(String name) {
    player.saving().save(name);
    storage.answerAll();
  }

  /** Loads the row of Saves that has this title. */
  void load(String title) {
    player.saves().load(page.idOf("shelf", "history", title));
    play(200);
  }

  void browse() {
    player.home().toggle();
    storage.answerAll();
  }

  void tap(String code) {
    player.controls().key(code, true);
    play(50);
    player.controls().key(code, false);
    play(50);
  }

  void pressA(int presses) {
    for (int i = 0; i < presses; i++) {
      tap("KeyX");
    }
  }

  /** Clicks the answer, or the notice's button, that has this label. */
  void choose(String label) {
    int answer = page.column("question", "rows", "label").indexOf(label);
    if (answer >= 0) {
      player.questions().answer(page.column("question", "rows", "id").get(answer));
    } else {
      int notice = page.column("notices", "rows", "action").indexOf(label);
      player.notices().accept(page.column("notices", "rows", "id").get(notice));
    }
    play(200);
  }

  int frame() {
    player.diagnose();
    return ((Number) page.value("diagnostics", "frame")).intValue();
  }

  /** The presses that the probe ROM shows. */
  int count() {
    return ProbeRom.countShownBy(pixel);
  }

  @Override
  public Site site() {
    return new Site(
        "jvm", "http://localhost:8080/", "http://localhost:8080/", "tab", true, true, false, false);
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
    return storage;
  }

  @Override
  public Socket newSocket() {
    return this;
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
    return now;
  }

  @Override
  public long date() {
    return 1_800_000_000_000L + (long) now;
  }

  @Override
  public byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }

  @Override
  public void draw(Machine machine) {
    int[] pixels = machine.pixels();
    pixel = pixels[ProbeRom.CENTRE];
  }

  @Override
  public void queueSound(float[] samples, int count) {
    samplesQueued += count;
  }

  @Override
  public void restSound() {}

  @Override
  public void sizeSoundQueue(int start, int limit) {}

  @Override
  public void connect(String url, Runnable opened, Consumer<byte[]> received, Runnable closed) {}

  @Override
  public void send(byte[] message) {}

  @Override
  public void disconnect() {}
}
