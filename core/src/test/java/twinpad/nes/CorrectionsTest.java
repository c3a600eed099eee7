package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.machine.Machine;
import twinpad.nes.revision.Correction;
import twinpad.nes.revision.Revision;

/**
 * Each correction, on both engines: the first revision keeps the former result, and the latest
 * gives the one in the hardware's documents. A program leaves its results in RAM, from $10 on.
 */
class CorrectionsTest {
  private static final long RESET = InputWord.add(0, 0, InputWord.RESET_BUTTON);
  private static final int RESULT = 0x10;

  private static Nes run(TestRom rom, Revision revision, int frames) throws BadInputException {
    NesGame game = rom.open().withModel(ConsoleModel.NES).withRevision(revision);
    Nes reference = game.powerOn();
    reference.useReferenceEngine(true);
    Nes fast = TestRom.after(game.powerOn(), frames, 0);
    assertThat(NamedState.of(TestRom.after(reference, frames, 0))).isEqualTo(NamedState.of(fast));
    return fast;
  }

  private static int result(int mapper, Program program, Revision revision)
      throws BadInputException {
    return run(new TestRom(mapper, 0).program(program), revision, 8).dump(Memory.RAM)[RESULT]
        & 0xFF;
  }

  private static Program countingNmis() {
    return new Program().nmiStartsHere().raw(0xE6, RESULT, 0x40).resetStartsHere();
  }

  /** An even number of cycles, at least 16. */
  private static Program pause(Program program, int cycles) {
    int left = cycles;
    for (; left >= 1300; left -= 1276) {
      program.delay(255);
    }
    int turns = (left - 1) / 5 - ((left - 1) / 5 + 1) % 2;
    program.delay(turns);
    for (left -= 5 * turns + 1; left > 0; left -= 2) {
      program.raw(0xEA);
    }
    return program;
  }

  /** The wiki has writes ignored for about 29,658 cycles. */
  @ParameterizedTest
  @CsvSource({"29640, false", "29680, true"})
  void thePpuIgnoresItsControlRegisterUntilTheEndOfTheFirstVblank(int cycles, boolean taken)
      throws BadInputException {
    Program program = pause(countingNmis(), cycles - 6).store(0x2000, 0x80);

    assertThat(result(0, program, Revision.LATEST) > 0).isEqualTo(taken);
    assertThat(result(0, program, Revision.FIRST)).isPositive();
  }

  @Test
  void duringTheWarmUpTheAddressStaysButOamAndDataWork() throws BadInputException {
    TestRom rom =
        new TestRom(0, 0)
            .sizes(32, 0)
            .program(new Program().storeVideo(0x2005, 0x5A).store(0x2004, 0x77));

    Nes latest = run(rom, Revision.LATEST, 1);

    assertThat(latest.dump(Memory.NAMETABLES)[5]).isZero();
    assertThat(latest.dump(Memory.CHR)[0]).isEqualTo((byte) 0x5A);
    assertThat(latest.dump(Memory.OAM)[0]).isEqualTo((byte) 0x77);
    assertThat(run(rom, Revision.FIRST, 1).dump(Memory.NAMETABLES)[5]).isEqualTo((byte) 0x5A);
  }

  /**
   * The wiki has the first vblank about 27,384 cycles after a reset, a line after the frame ends.
   */
  @Test
  void resetTakesTheBeamToTheTopAndWarmsUpAgain() throws BadInputException {
    Program program = pause(countingNmis(), 20_000).store(0x2000, 0x80);
    Nes nes = run(new TestRom(0, 0).program(program), Revision.LATEST, 3);

    nes.advance(RESET, false);

    assertThat(nes.workload().cycles()).isCloseTo(27_384 - 114, within(15));
    assertThat(TestRom.after(nes, 3, 0).dump(Memory.RAM)[RESULT]).isZero();
  }

  @Test
  void anOldStateGoesOnWarmUnlessItIsAtPowerOn() throws BadInputException {
    TestRom rom = new TestRom(0, 0).program(pause(countingNmis(), 28_000).store(0x2000, 0x80));

    Machine cold = run(rom, Revision.FIRST, 0).underLatestRevision();
    Machine warm = run(rom, Revision.FIRST, 1).underLatestRevision();

    assertThat(TestRom.after((Nes) cold, 3, 0).dump(Memory.RAM)[RESULT]).isZero();
    assertThat(TestRom.after((Nes) warm, 3, 0).dump(Memory.RAM)[RESULT]).isPositive();
  }

  /**
   * With empty nametables, the fetches of line 0 read $2000-$241F, attributes, and row 0 of tile 0.
   * A write on a dot that latches takes its own value as the low byte of the address.
   */
  @Test
  void aWriteDuringRenderingLandsWhereTheFetchesPoint() throws BadInputException {
    Set<String> landings = new TreeSet<>();
    for (int cycles = 2380; cycles < 2396; cycles += 2) {
      for (int oddCycles = 0; oddCycles < 2; oddCycles++) {
        Program program = new Program().awaitWarmUp().store(0x2000, 0x10).store(0x2001, 0x08);
        pause(program, cycles)
            .raw(oddCycles == 0 ? new int[0] : new int[] {0xA5, 0})
            .store(0x2007, 0x5A);
        TestRom rom = new TestRom(0, 0).sizes(32, 0).program(program);
        assertThat(landings(run(rom, Revision.FIRST, 3))).isEmpty();
        List<String> landed = landings(run(rom, Revision.LATEST, 3));
        assertThat(landed).hasSize(1);
        landings.addAll(landed);
      }
    }
    assertThat(landings)
        .containsExactly("1000", "1008", "105a", "205a", "235a", "attribute", "tile");
  }

  private static List<String> landings(Nes nes) {
    byte[] video =
        new ByteWriter().raw(nes.dump(Memory.CHR)).raw(nes.dump(Memory.NAMETABLES)).toArray();
    return IntStream.range(0, video.length)
        .filter(address -> video[address] == 0x5A)
        .mapToObj(
            address ->
                address >> 5 == 0x100
                    ? "tile"
                    : address >> 3 == 0x478 ? "attribute" : Integer.toHexString(address))
        .toList();
  }

  /** The results of alignment 1 in INC2007Alignment's table, without and with the index. */
  @ParameterizedTest
  @CsvSource({"0xEE, 0x111, 0x11, 0x112", "0xFE, 0x112, 0x12, 0x113"})
  void incrementingTheDataPortWritesThreeBytes(int opcode, int first, int firstValue, int second)
      throws BadInputException {
    Program program =
        new Program()
            .awaitWarmUp()
            .storeVideo(0x2000, 0x55)
            .storeVideo(0x2000)
            .absolute(0xAD, 0x2007);
    TestRom rom = new TestRom(0, 0).program(program.storeVideo(0x2110).absolute(opcode, 0x2007));

    byte[] latest = run(rom, Revision.LATEST, 3).dump(Memory.NAMETABLES);
    byte[] former = run(rom, Revision.FIRST, 3).dump(Memory.NAMETABLES);

    assertThat(new int[] {latest[first], latest[second], latest[0x156]})
        .containsExactly(firstValue, 0x56, 0x56);
    assertThat(new int[] {former[first], former[second], former[0x156]})
        .containsExactly(0x56, 0x56, 0);
  }

  /**
   * A second write to $4017 comes so many cycles after the first, which puts its clock in the cycle
   * after a step of the sequence. The length counter starts at 10, and the first write clocks it if
   * it chooses five steps.
   */
  @ParameterizedTest
  @CsvSource({
    "0x00, 7458, 9, 10",
    "0x00, 14914, 9, 9",
    "0x00, 29830, 8, 7",
    "0x00, 29832, 7, 7",
    "0x80, 29830, 7, 8",
    "0x80, 37282, 7, 6"
  })
  void aWrittenClockMergesOnlyWithTheSameClockOfTheSequence(
      int mode, int cycles, int latest, int former) throws BadInputException {
    Program program = new Program().store(0x4015, 1).store(0x4003, 0).store(0x4017, mode);
    pause(program, cycles - 6).store(0x4017, 0x80).delay(2).store(0x4000, 0x20);
    TestRom rom = new TestRom(0, 0).program(program);

    assertThat(length(run(rom, Revision.LATEST, 2))).isEqualTo("[" + latest + "]");
    assertThat(length(run(rom, Revision.FIRST, 2))).isEqualTo("[" + former + "]");
  }

  private static String length(Nes nes) {
    return NamedState.of(nes).get("apu.pulse1.length.count");
  }

  /** The IRQ becomes pending on line 100, and is enabled only after what each case does. */
  @ParameterizedTest
  @MethodSource
  void mmc5FiresAPendingIrqWhenItIsEnabledOnlyWithinItsFrame(
      String when, UnaryOperator<Program> meanwhile, int irqs) throws BadInputException {
    Program program =
        new Program().irqStartsHere().raw(0xE6, RESULT).store(0x5204, 0).nmiStartsHere().raw(0x40);
    program
        .resetStartsHere()
        .store(0x4017, 0x40)
        .awaitWarmUp()
        .store(0x5203, 100)
        .store(0x2001, 0x18);
    meanwhile.apply(pause(program, 16_000)).raw(0x58).store(0x5204, 0x80).delay(2).raw(0x78);

    assertThat(result(5, program, Revision.LATEST)).as(when).isEqualTo(irqs);
    assertThat(result(5, program, Revision.FIRST)).as(when).isEqualTo(1);
  }

  static Stream<Arguments> mmc5FiresAPendingIrqWhenItIsEnabledOnlyWithinItsFrame() {
    return Stream.of(
        mmc5Case("later in the frame", program -> program, 1),
        mmc5Case("with rendering off", program -> program.store(0x2001, 0).awaitVblank(), 1),
        mmc5Case("after the picture", Program::awaitVblank, 0),
        mmc5Case(
            "after an NMI",
            program -> pause(program.store(0x2001, 0).store(0x2000, 0x80), 20_000),
            0),
        mmc5Case(
            "with rendering on again",
            program -> program.store(0x2001, 0).awaitVblank().store(0x2001, 0x18),
            0));
  }

  private static Arguments mmc5Case(String when, UnaryOperator<Program> meanwhile, int irqs) {
    return Arguments.of(when, meanwhile, irqs);
  }

  @Test
  void theLatestRevisionIsThatOfTheLastCorrection() {
    assertThat(Stream.of(Correction.values()).mapToInt(Correction::revision).max())
        .hasValue(Machine.CORE_VERSION);
  }

  @Test
  void aGameOfANewerReleaseIsRefusedWithTheCause() throws BadInputException {
    NesGame game = new TestRom(0, 0).open();
    byte[] setup = game.id().setup().toArray();
    setup[setup.length - 2]++;

    assertThatThrownBy(() -> game.withSetup(Bytes.copyOf(setup)))
        .hasMessageContaining("newer release");
  }

  /** The reset vector's low byte is zero, so a write there selects nothing. */
  @ParameterizedTest
  @ValueSource(ints = {11, 66, 70, 78, 89, 93, 94, 152, 180, 185})
  void theRomWinsABusConflict(int mapper) throws BadInputException {
    TestRom rom = new TestRom(mapper, 0).sizes(32, 32).program(new Program().store(0xFFFC, 0x10));
    assertThat(rom.file()[16 + 0x7FFC] & 0x10).isZero();
    assertThat(NamedState.of(run(rom, Revision.LATEST, 1)).get("board.latch")).isEqualTo("[0]");
    assertThat(NamedState.of(run(rom, Revision.FIRST, 1)).get("board.latch")).isEqualTo("[16]");
  }

  /**
   * The IRQ handler notes how far a count of cycles, in turns of five, has come. Sprites use the
   * second table.
   */
  private static int turnsUntilIrq(int mapper, int submapper, int table, Revision revision)
      throws BadInputException {
    Program program =
        new Program()
            .irqStartsHere()
            .raw(0x86, RESULT, 0x02)
            .resetStartsHere()
            .store(0x4017, 0x40)
            .awaitWarmUp();
    program
        .store(0x2000, table)
        .store(0x2001, 0x18)
        .store(0xC000, 1)
        .store(0xC001, 0)
        .store(0xE001, 0);
    pause(program, 2000).raw(0x58, 0xA2, 0, 0xE8, 0xD0, -3);
    return run(new TestRom(mapper, submapper).program(program), revision, 4)
            .dump(Memory.RAM)[RESULT]
        & 0xFF;
  }

  /**
   * A line is 22.7 turns. With tiles from the second table, eight falls take 64 dots and not a
   * line.
   */
  @Test
  void mcAccFiresAfterNineFallsWhereMmc3WaitsForTwoLines() throws BadInputException {
    int mmc3 = turnsUntilIrq(4, 0, 0x08, Revision.LATEST);
    assertThat(turnsUntilIrq(4, 3, 0x08, Revision.FIRST)).isEqualTo(mmc3);
    assertThat(turnsUntilIrq(4, 3, 0x08, Revision.LATEST) - mmc3).isBetween(0, 1);
    assertThat(mmc3 - turnsUntilIrq(4, 3, 0x10, Revision.LATEST))
        .isCloseTo((341 + 261 - 73) / 15, within(1));
  }

  @Test
  void rambo1SkipsTheFirstLineAfterAReloadInVblank() throws BadInputException {
    assertThat(
            turnsUntilIrq(64, 0, 0x08, Revision.LATEST)
                - turnsUntilIrq(64, 0, 0x08, Revision.FIRST))
        .isBetween(22, 23);
  }

  private static byte[] oamAfter(Program program, Region region, Revision revision)
      throws BadInputException {
    return run(
            new TestRom(0, 0).set(12, region == Region.PAL ? 1 : 0).program(program), revision, 5)
        .dump(Memory.OAM);
  }

  @ParameterizedTest
  @CsvSource({"NTSC, 0x13, 0x77", "NTSC, 0x07, 0", "PAL, 0x13, 0"})
  void renderingStartsByCopyingTheRowAtOamaddr(Region region, int address, int first)
      throws BadInputException {
    Program program =
        new Program()
            .awaitWarmUp()
            .store(0x2003, 0x10)
            .store(0x2004, 0x77)
            .store(0x2003, address)
            .store(0x2001, 0x18);
    assertThat(oamAfter(program, region, Revision.LATEST)[0]).isEqualTo((byte) first);
    assertThat(oamAfter(program, region, Revision.FIRST)[0]).isZero();
  }

  @ParameterizedTest
  @CsvSource({"NTSC, true", "PAL, false"})
  void switchingRenderingOffInALineCorruptsOamExceptOnPal(Region region, boolean corrupts)
      throws BadInputException {
    Program program = new Program().awaitWarmUp().store(0x2004, 0x77).store(0x2003, 0);
    int loop = program.here();
    program.store(0x2001, 0x18).delay(7).store(0x2001, 0).absolute(0x4C, loop);
    assertThat(Arrays.copyOfRange(oamAfter(program, region, Revision.FIRST), 8, 256))
        .contains(0x77);
    assertThat(
            Arrays.equals(
                oamAfter(program, region, Revision.LATEST), 8, 256, new byte[248], 0, 248))
        .isNotEqualTo(corrupts);
  }

  /** The handler counts its calls, and stops at 100. Unacknowledged, it is called again at once. */
  @ParameterizedTest
  @ValueSource(ints = {0xC000, 0xC001})
  void tc0690TakesAReloadAsAnAcknowledgement(int register) throws BadInputException {
    Program program =
        new Program()
            .irqStartsHere()
            .store(register, 0x37)
            .raw(0xE6, RESULT, 0xA5, RESULT, 0xC9, 100, 0xF0, -2, 0x40)
            .resetStartsHere()
            .store(0x4017, 0x40)
            .awaitWarmUp();
    program
        .store(0x2000, 8)
        .store(0x2001, 0x18)
        .store(0xC000, 0x37)
        .store(0xC001, 0)
        .store(0xC002, 0)
        .raw(0x58);
    TestRom rom = new TestRom(48, 0).program(program);
    assertThat((int) run(rom, Revision.LATEST, 6).dump(Memory.RAM)[RESULT]).isBetween(2, 6);
    assertThat((int) run(rom, Revision.FIRST, 6).dump(Memory.RAM)[RESULT]).isEqualTo(100);
  }
}
