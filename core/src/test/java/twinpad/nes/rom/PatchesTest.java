package twinpad.nes.rom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Checksum;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.TestRom;
import twinpad.testing.Damage;

class PatchesTest {
  private static final int HEADER = 16;

  private final byte[] rom = new TestRom(2, 0).oldHeader().sizes(32, 0).file();

  /** Three of its four changes are to $FF, which the bytes a header away already hold. */
  private final byte[] patched = rom.clone();

  PatchesTest() {
    for (int kibibyte = 1; kibibyte <= 3; kibibyte++) {
      patched[HEADER + 1024 * kibibyte] = (byte) 0xFF;
    }
    patched[HEADER + 5000] = 42;
  }

  private static byte[] make(String format, byte[] source, byte[] target) {
    ByteWriter out = new ByteWriter().raw(format.getBytes(UTF_8));
    if (format.equals("PATCH")) {
      for (int i = 0; i < target.length; i++) {
        if (i >= source.length || source[i] != target[i]) {
          out.u8(i >> 16).u8(i >> 8).u8(i).raw(new byte[] {0, 0, 0, 1, target[i]});
        }
      }
      return out.raw("EOF".getBytes(UTF_8)).toArray();
    }
    number(number(out, source.length), target.length);
    if (format.equals("BPS1")) {
      number(out, 0);
    }
    int done = 0;
    for (int i = Arrays.mismatch(source, target); i < target.length; i++) {
      if (source[i] != target[i] && format.equals("UPS1")) {
        number(out, i - done).u8(source[i] ^ target[i]).u8(0);
        done = i + 2;
      } else if (source[i] != target[i]) {
        number(number(out, (i - done - 1) << 2), 1).u8(target[i]);
        done = i + 1;
      }
    }
    if (format.equals("BPS1")) {
      number(number(out, ((target.length - done - 1) << 2) | 2), done << 1);
    }
    return sealed(
        out.i32(Checksum.crc32(source, source.length))
            .i32(Checksum.crc32(target, target.length))
            .i32(0)
            .toArray());
  }

  private static ByteWriter number(ByteWriter out, int value) {
    return value < 0x80 ? out.u8(value | 0x80) : number(out.u8(value & 0x7F), (value >> 7) - 1);
  }

  private static byte[] sealed(byte[] patch) {
    ByteBuffer.wrap(patch)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(patch.length - 4, Checksum.crc32(patch, patch.length - 4));
    return patch;
  }

  private static byte[] headerless(byte[] file) {
    return Arrays.copyOfRange(file, HEADER, file.length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"PATCH", "BPS1", "UPS1"})
  void aPatchForEitherKindOfDumpAppliesToAnyCopyOfTheGame(String format) throws BadInputException {
    NesGame expected = NesGame.open("Game.nes", patched);
    for (byte[] patch :
        List.of(make(format, rom, patched), make(format, headerless(rom), headerless(patched)))) {
      for (byte[] copy :
          List.of(
              rom, Arrays.copyOf(rom, rom.length + 128), new TestRom(2, 0).sizes(32, 0).file())) {
        NesGame game = NesGame.open("Game.nes", copy).withPatch("hacks/Fix.ips", patch);
        assertThat(game.id()).isEqualTo(expected.id());
        assertThat(game.title()).isEqualTo("Game + Fix");
        assertThat(NesGame.open("Sent.nes", game.file()).id()).isEqualTo(expected.id());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"BPS1", "UPS1"})
  void checksumsCatchTheWrongGameAndADamagedPatch(String format) throws BadInputException {
    byte[] patch = make(format, rom, patched);
    assertThatThrownBy(() -> NesGame.open("Other.nes", patched).withPatch("Fix", patch))
        .hasMessageContaining("another game");
    NesGame game = NesGame.open("Game.nes", rom);
    patch[patch.length - 8]++;
    assertThatThrownBy(() -> game.withPatch("Fix", patch)).hasMessageContaining("its checksum");
    assertThatThrownBy(() -> game.withPatch("Fix", sealed(patch)))
        .hasMessageContaining("the patched game's checksum");
  }

  @Test
  void aPatchCanGrowTheGameAndKeepsThePlayersRegion() throws BadInputException {
    byte[] larger = new TestRom(2, 0).oldHeader().sizes(64, 0).file();
    NesGame game =
        NesGame.open("Game.nes", rom)
            .withRegion(Region.DENDY)
            .withPatch("More", make("PATCH", rom, larger));
    assertThat(game.id()).isEqualTo(NesGame.open("Game.nes", larger).withRegion(Region.DENDY).id());
  }

  @Property(tries = 600, seed = "1")
  void aDamagedPatchGivesAGameOrARefusal(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] whole = make(List.of("PATCH", "BPS1", "UPS1").get(random.nextInt(3)), rom, patched);
    byte[] patch =
        random.nextInt(4) == 0 ? Damage.cut(whole, random) : Damage.flipped(whole, random);
    try {
      boolean reseal = whole[0] != 'P' && patch.length > 4;
      assertThat(
              NesGame.open("Game.nes", rom)
                  .withPatch("Fix", reseal ? sealed(patch) : patch)
                  .powerOn()
                  .frame())
          .isZero();
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageEndingWith(".");
    }
  }
}
