package twinpad.web.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.ByteWriter;
import twinpad.web.ProbeRom;
import twinpad.web.Zips;
import twinpad.web.store.MemoryStorage;

/** Drops other programs' files, cut off or corrupt, on a player whose game has progress. */
class DamagedFilesTest {
  private static final int TRIES = 12;
  private static final String FM2_FRAMES = "|0|.......A|||\n".repeat(20);

  private final Random random = new Random(15);
  private final MemoryStorage storage = new MemoryStorage();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "probe.7z",
        "probe-64.zip",
        "probe-lzma.zip",
        "Probe.nes.gz",
        "Probe.unf",
        "Probe.srm",
        "Probe.ips",
        "Probe.fm3",
        "Probe.bk2",
        "Probe.mmo",
        "probe.fceux",
        "probe.fceumm",
        "probe.nestopia"
      })
  void aFileThatKnowsItsLengthIsRefusedWhenCutOff(String name) throws Exception {
    byte[] file = sample(name);
    FakeTab tab = pausedGame();
    for (int i = 0; i < TRIES; i++) {
      // The signature stays. A state can end in padding, and a project in its editor's data.
      byte[] cut = Arrays.copyOf(file, 8 + random.nextInt(file.length - 24));
      assertThat(isRefused(tab, name, cut)).as("cut to %d bytes", cut.length).isTrue();
    }
    assertThat(isRefused(tab, name, file)).as("the whole file").isFalse();
  }

  /** Not every format can tell. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "probe.7z",
        "probe-64.zip",
        "probe-lzma.zip",
        "Probe.nes.gz",
        "Probe.unf",
        "Probe.srm",
        "Probe.ips",
        "Probe.cht",
        "Probe.fm3",
        "Probe.bk2",
        "Probe.mmo",
        "probe.fceux",
        "probe.fceumm",
        "probe.nestopia"
      })
  void aCorruptFileThatIsRefusedChangesNothing(String name) throws Exception {
    byte[] file = sample(name);
    FakeTab tab = pausedGame();
    int refusals = 0;
    for (int i = 0; i < TRIES; i++) {
      byte[] corrupt = file.clone();
      for (int flips = 0; flips < 8; flips++) {
        corrupt[random.nextInt(Math.min(file.length, 200))] ^= (byte) (1 + random.nextInt(255));
      }
      if (isRefused(tab, name, corrupt)) {
        refusals++;
      } else {
        tab = pausedGame();
      }
    }
    assertThat(refusals).isPositive();
  }

  /** A refusal must be one sentence or more, and leave the game and all that is stored alone. */
  private boolean isRefused(FakeTab tab, String name, byte[] file) {
    Map<String, byte[]> before = new TreeMap<>(storage.entries);
    int frame = tab.frame();
    tab.player.notices().clear();
    tab.open(name, file);
    if (!tab.page.column("notices", "rows", "tone").contains("problem")) {
      return false;
    }
    assertThat(tab.page.notices()).singleElement().asString().matches("[A-Z].* .*\\.");
    tab.play(4000);
    assertThat(storage.entries).containsExactlyEntriesOf(before);
    assertThat(tab.frame()).isEqualTo(frame);
    return true;
  }

  private FakeTab pausedGame() throws Exception {
    storage.entries.clear();
    FakeTab tab = new FakeTab(storage);
    tab.open("Probe.nes", ProbeRom.bytes());
    tab.pressA(1);
    tab.player.playback().togglePause();
    tab.play(4000);
    return tab;
  }

  private static byte[] sample(String name) throws IOException {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "7z", "zip" -> resource(name);
      case "gz" -> gzip(ProbeRom.bytes());
      case "unf" -> unif();
      case "srm" -> retroArch(ProbeRom.save(8192, 3));
      case "cht" -> text("cheats = 1\ncheat0_code = 07F0:5A\ncheat0_enable = true");
      case "ips" -> patch();
      case "fm3" ->
          text("version 3\nlength 20\nport0 1\nport1 0\n" + FM2_FRAMES + "\3\0\0\0MARKERX");
      case "bk2" -> zip("Header.txt", "Platform NES", "Input Log.txt", "LogKey:\n|..|.......A|\n");
      case "mmo" ->
          zip(
              "GameSettings.txt",
              "emu.consoleType Nes\nnes.port1.type NesController",
              "Input.txt",
              "|..|.......A\n");
      default -> state(name);
    };
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = DamagedFilesTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static byte[] state(String name) throws IOException {
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(Path.of("../golden/states", name + ".gz")))) {
      return in.readAllBytes();
    }
  }

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(file)) {
      out.write(content);
    }
    return file.toByteArray();
  }

  private static byte[] retroArch(byte[] save) throws IOException {
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(chunk)) {
      out.write(save);
    }
    return new ByteWriter()
        .raw(text("#RZIPv\1#"))
        .i32(0x20000)
        .i64(save.length)
        .i32(chunk.size())
        .raw(chunk.toByteArray())
        .toArray();
  }

  private static byte[] unif() {
    byte[] rom = ProbeRom.twin(1);
    return new ByteWriter()
        .raw(Arrays.copyOf(text("UNIF"), 32))
        .raw(text("MAPR"))
        .i32(9)
        .raw(text("NROM-128\0"))
        .raw(text("PRG0"))
        .i32(rom.length - 16)
        .raw(Arrays.copyOfRange(rom, 16, rom.length))
        .toArray();
  }

  /** One record of 64 bytes at $1000. */
  private static byte[] patch() {
    return text("PATCH\0\20\0\0\100" + "x".repeat(64) + "EOF");
  }

  private static byte[] zip(String settingsName, String settings, String logName, String log) {
    return Zips.of(new TreeMap<>(Map.of(settingsName, text(settings), logName, text(log))));
  }

  private static byte[] text(String text) {
    return text.getBytes(UTF_8);
  }
}
