package twinpad.nes.rom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.machine.GameId;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Setting;
import twinpad.nes.TestDisk;
import twinpad.nes.TestRom;
import twinpad.testing.Damage;

class DiskImageTest {
  private final byte[] image = TestDisk.image();
  private final byte[] bios = TestDisk.bios();

  @Test
  void everyFormOfADiskAndOfItsBiosIsTheSameGame() throws Exception {
    GameId id = TestDisk.open().id();
    byte[] trimmed = Arrays.copyOf(image, DiskImage.SIDE_SIZE + 200);
    for (byte[] file : List.of(headed(image, 2), headed(image, 0), trimmed, gzip(image))) {
      assertThat(TestDisk.open(file, bios).id()).isEqualTo(id);
    }
    byte[] wrapped = new TestRom(0, 0).oldHeader().file();
    System.arraycopy(bios, 0, wrapped, 0x6010, bios.length);
    for (byte[] file : List.of(wrapped, gzip(bios))) {
      assertThat(TestDisk.open(image, file).id()).isEqualTo(id);
    }
    assertThat(DiskBios.recognises(wrapped)).isTrue();
  }

  @Test
  void aGamesFileOpensWithNothingElseAndKeepsItsSettings() throws BadInputException {
    NesGame game = TestDisk.open().withSetting(Setting.MANUAL_SIDES, 1);
    NesGame received = NesGame.open("Probe", game.file()).withSetup(game.id().setup());
    assertThat(received.id()).isEqualTo(game.id());
    assertThat(received.setting(Setting.MANUAL_SIDES)).isOne();
    assertThat(received.diskSides()).isEqualTo(2);
    assertThat(received.file()).isEqualTo(game.file());
  }

  @Test
  void eachRefusalSaysWhatIsNeeded() {
    assertThatThrownBy(() -> NesGame.open("a.fds", image))
        .isInstanceOf(MissingBiosException.class)
        .hasMessageContaining("disksys.rom");
    assertThatThrownBy(() -> NesGame.open("disksys.rom", bios))
        .hasMessageContaining("BIOS, and no game");
    byte[] erased = new byte[bios.length];
    Arrays.fill(erased, (byte) 0xFF);
    assertThatThrownBy(() -> TestDisk.open(image, erased))
        .hasMessageContaining("not the Disk System's BIOS");
    assertThatThrownBy(() -> TestDisk.open(headed(image, 3), bios))
        .hasMessageContaining("cut off in side 3");
    assertThatThrownBy(() -> TestDisk.open(Arrays.copyOf(image, 200), bios))
        .hasMessageContaining("cut off in side 1");
    assertThatThrownBy(() -> TestDisk.open(Arrays.copyOf(image, 1 << 17), bios))
        .hasMessageContaining(".qd");
    assertThatThrownBy(() -> TestDisk.open(Arrays.copyOf(image, 8 * DiskImage.SIDE_SIZE), bios))
        .hasMessageContaining("the limit is 7");
  }

  /** The patch makes the first file of side B three bytes longer. */
  @ParameterizedTest
  @CsvSource({"0, 0", "0, 16", "16, 0", "16, 16"})
  void aPatchAppliesWhicheverOfTheTwoHasTheHeader(int ours, int theirs) throws BadInputException {
    int size = DiskImage.SIDE_SIZE + 71;
    byte[] expected = image.clone();
    expected[size] = (byte) (image[size] + 3);
    System.arraycopy(image, size + 11, expected, size + 14, 100);
    ByteWriter patch = new ByteWriter().raw("PATCH".getBytes(UTF_8));
    for (int i = 0; i < image.length; i++) {
      if (expected[i] != image[i]) {
        int at = i + theirs;
        patch.u8(at >> 16).u8(at >> 8).u8(at).u8(0).u8(1).u8(expected[i]);
      }
    }
    patch.raw("EOF".getBytes(UTF_8));
    NesGame patched =
        TestDisk.open(ours == 0 ? image : headed(image, 2), bios)
            .withPatch("fix.ips", patch.toArray());
    assertThat(patched.powerOn().battery()).isEqualTo(expected);
    assertThat(NesGame.open("Patched", patched.file()).id()).isEqualTo(patched.id());
  }

  @Property(tries = 60, seed = "20")
  void aDamagedDiskOrBiosIsRefusedOrRuns(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] file = random.nextBoolean() ? image.clone() : headed(image, 2);
    for (int i = random.nextInt(4); i > 0; i--) {
      file[random.nextInt(400)] = (byte) random.nextInt();
    }
    int length = random.nextInt(400) + (random.nextBoolean() ? 0 : DiskImage.SIDE_SIZE);
    try {
      Nes nes =
          TestDisk.open(
                  random.nextBoolean() ? file : Arrays.copyOf(file, length),
                  random.nextInt(4) > 0
                      ? bios
                      : random.nextBoolean()
                          ? Damage.cut(bios, random)
                          : Damage.flipped(bios, random))
              .powerOn();
      while (nes.frame() < 40) {
        nes.advance(0, false);
      }
      assertThat(nes.battery().length % DiskImage.SIDE_SIZE).isZero();
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).startsWith("This ").endsWith(".");
    }
  }

  private static byte[] headed(byte[] sides, int count) {
    return new ByteWriter()
        .raw("FDS\u001A".getBytes(UTF_8))
        .u8(count)
        .raw(new byte[11])
        .raw(sides)
        .toArray();
  }

  private static byte[] gzip(byte[] file) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(file);
    }
    return packed.toByteArray();
  }
}
