package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.packed.Packed;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.testing.Damage;

/**
 * The states are those of the real programs, taken after about 60 frames of {@link ReadbackRom}.
 */
class ForeignStatesTest {
  private static final List<String> EMULATORS = List.of("fceux", "fceumm", "nestopia");
  private static final Importer IMPORTER = new ForeignFormats(Packed::unpack);

  /** Addresses in readback.s. */
  private static final int FRAMES = 0x00;

  private static final int IRQS = 0x01;
  private static final int FOUND = 0x10;
  private static final int FOUND_RAM = 0x24;
  private static final int FOUND_SOUND = 0x25;

  static Stream<Arguments> samples() {
    return EMULATORS.stream()
        .flatMap(
            emulator ->
                ReadbackRom.RESUMED_BOARDS.stream().map(mapper -> Arguments.of(emulator, mapper)));
  }

  static List<String> emulators() {
    return EMULATORS;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aStateGoesOnAsIfTwinpadHadPlayedFromPowerOn(String emulator, int mapper) throws Exception {
    NesGame game = game(mapper);
    Machine resumed = Upload.of("", state(emulator, mapper)).state(game);
    int taken = ram(resumed, FRAMES);
    assertThat(taken).isBetween(40, 70);
    Machine own = runTo(game.powerOn(), taken);
    int irqsAhead = ram(resumed, IRQS) - ram(own, IRQS);

    // Before the later writes and the end of a note, and after both.
    for (int frame : new int[] {taken + 3, 150}) {
      runTo(own, frame);
      runTo(resumed, frame);
      assertThat(Arrays.copyOfRange(resumed.memory("ram"), FOUND, FOUND_RAM))
          .isEqualTo(Arrays.copyOfRange(own.memory("ram"), FOUND, FOUND_RAM));
      assertThat(ram(resumed, FOUND_SOUND)).isEqualTo(frame < 127 ? 3 : 1);
      assertThat(Arrays.mismatch(resumed.pixels(), own.pixels())).isEqualTo(-1);
      assertThat((byte) (ram(resumed, IRQS) - ram(own, IRQS) - irqsAhead))
          .isBetween((byte) -1, (byte) 1);
    }
    if (game.hasBattery()) {
      assertThat(ram(resumed, FOUND_RAM)).isEqualTo(0x5A);
    }
  }

  @ParameterizedTest
  @MethodSource("emulators")
  void onAnotherBoardTheStateIsRefusedWithTheReasonAndItsBatterySaveIsKept(String emulator)
      throws Exception {
    NesGame game = game(ReadbackRom.OTHER_BOARD);
    byte[] state = state(emulator, ReadbackRom.OTHER_BOARD);
    assertThatThrownBy(() -> Upload.of("", state).state(game))
        .hasMessageContainingAll("cannot resume", "mapper 26");
    assertThat(IMPORTER.batteryIn(state, game)).hasSize(8192).startsWith(0x5A);
  }

  @ParameterizedTest
  @MethodSource("emulators")
  void anotherGamesStateIsRefusedAndGivesNoBatterySave(String emulator) throws Exception {
    byte[] state = state(emulator, 4);
    assertThatThrownBy(() -> Upload.of("", state).state(game(1)))
        .hasMessageContaining("for another game");
    assertThat(IMPORTER.batteryIn(state, game(1))).isEmpty();
  }

  @Test
  void aStateWithoutAChecksumGoesByItsNameInAnySlot() throws Exception {
    byte[] state = state("fceumm", 4);
    for (String name :
        List.of("Readback.state", "readback.state3", "Readback.fc0", "Readback (1).state")) {
      assertThat(Upload.of(name, state).isFor(game(4))).as(name).isTrue();
    }
    assertThat(Upload.of("Other.state", state).isFor(game(4))).isFalse();
    assertThat(Upload.of("Other.state", state("nestopia", 4)).isFor(game(4))).isTrue();
  }

  @Test
  void aCompressedStateGivesTheSameMachine() throws Exception {
    byte[] retroArch = state("fceumm", 4);
    byte[] packed = deflated(retroArch);
    ByteWriter rzip =
        new ByteWriter()
            .raw("#RZIPv\1#".getBytes(UTF_8))
            .i32(0x20000)
            .i32(retroArch.length)
            .i32(0)
            .i32(packed.length)
            .raw(packed);
    assertThat(converted(rzip.toArray())).isEqualTo(converted(retroArch));

    byte[] fceux = state("fceux", 4);
    byte[] body = deflated(Arrays.copyOfRange(fceux, 16, fceux.length));
    assertThat(
            converted(
                new ByteWriter()
                    .raw(Arrays.copyOf(fceux, 12))
                    .i32(body.length)
                    .raw(body)
                    .toArray()))
        .isEqualTo(converted(fceux));
  }

  /** The header may name a variant with other chips than the other emulator took the board for. */
  @ParameterizedTest
  @MethodSource("samples")
  void everyVariantOfABoardResumesOrRefuses(String emulator, int mapper) throws Exception {
    Upload upload = Upload.of("", state(emulator, mapper));
    byte[] rom = ReadbackRom.of(mapper);
    rom[7] |= 8;
    rom[11] = (byte) (rom[5] == 0 ? 7 : 0);
    for (int submapper = 0; submapper < 8; submapper++) {
      rom[8] = (byte) (submapper << 4);
      rom[10] = (byte) (submapper % 2 == 0 ? 0 : 0x70);
      try {
        Machine machine = upload.state(NesGame.open("Readback.nes", rom));
        assertThat(ram(machine, FRAMES)).isBetween(40, 70);
        machine.advance(0, false);
      } catch (BadInputException refusal) {
        assertThat(submapper).as(refusal.getMessage()).isPositive();
      }
    }
  }

  @Property(tries = 600, seed = "15")
  void aDamagedStateIsRefusedOrRuns(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    int mapper = ReadbackRom.RESUMED_BOARDS.get(random.nextInt(ReadbackRom.RESUMED_BOARDS.size()));
    NesGame game = game(mapper);
    byte[] file = state(EMULATORS.get(random.nextInt(EMULATORS.size())), mapper);
    // Most of a state is memory, where damage tests nothing. Registers follow a name and a length.
    for (int at = 8; at < file.length; at++) {
      boolean named =
          Character.isUpperCase(file[at - 8])
              && Character.isUpperCase(file[at - 7])
              && file[at - 1] == 0;
      if (named && random.nextInt(20) == 0) {
        file[Math.min(file.length - 1, at - 1 + random.nextInt(6))] = (byte) random.nextInt();
      }
    }
    byte[] damaged =
        random.nextInt(4) == 0 ? Damage.cut(file, random) : Damage.flipped(file, random);
    try {
      assertThat(IMPORTER.batteryIn(damaged, game).length).isIn(0, 8192);
      Machine machine = Upload.of("", damaged).state(game);
      machine.advance(0, true);
      assertThat(machine.frame()).isOne();
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).startsWith("T").endsWith(".");
    }
  }

  @Property(tries = 200, seed = "15")
  void aStateOfMesenGivesItsBatterySaveUnlessItIsDamaged(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    byte[] save = new byte[8192];
    save[0] = 7;
    byte[] fields =
        new ByteWriter()
            .raw("mapper.saveRam\0".getBytes(UTF_8))
            .i32(save.length)
            .raw(save)
            .toArray();
    byte[] packed = deflated(fields);
    byte[] state =
        new ByteWriter()
            .raw("MSS".getBytes(UTF_8))
            .raw(new byte[28])
            .i32(0)
            .i32(0)
            .u8(1)
            .i32(fields.length)
            .i32(packed.length)
            .raw(packed)
            .toArray();
    NesGame game = game(4);
    assertThat(IMPORTER.batteryIn(state, game)).isEqualTo(save);
    byte[] damaged =
        random.nextBoolean() ? Damage.cut(state, random) : Damage.flipped(state, random);
    assertThatThrownBy(() -> Upload.of("", damaged).state(game))
        .isInstanceOf(BadInputException.class);
  }

  private static byte[] converted(byte[] state) throws Exception {
    return StateFile.write(Upload.of("", state).state(game(4)));
  }

  private static Machine runTo(Machine machine, int frames) {
    for (int tries = 0; ram(machine, FRAMES) != frames; tries++) {
      assertThat(tries).as("frames that the game has not counted").isLessThan(200);
      machine.advance(0, true);
    }
    return machine;
  }

  private static int ram(Machine machine, int address) {
    return machine.memory("ram")[address] & 0xFF;
  }

  private static NesGame game(int mapper) throws IOException, BadInputException {
    return NesGame.open("Readback.nes", ReadbackRom.of(mapper));
  }

  private static byte[] state(String emulator, int mapper) throws IOException {
    Path sample = ReadbackRom.FOLDER.resolve(mapper + "." + emulator + ".gz");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(sample))) {
      return in.readAllBytes();
    }
  }

  private static byte[] deflated(byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
      out.write(content);
    }
    return packed.toByteArray();
  }
}
