package twinpad.nes.controllers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.InputWord;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Program;
import twinpad.nes.Setting;
import twinpad.nes.TestRom;
import twinpad.nes.revision.Revision;

class ControllersTest {
  private static final long FOUR_PADS = 0x08_04_02_01L;

  /** What 25 reads of each port give on one data line, the first read leftmost. */
  private static List<String> poll(Controllers controllers, long input, int line)
      throws BadInputException {
    return poll(controllers, 0, input, line);
  }

  /** {@code pins} is written to $4016 after the strobe. */
  private static List<String> poll(Controllers controllers, int pins, long input, int line)
      throws BadInputException {
    Program program = new Program().store(0x4016, 1, pins);
    for (int read = 0; read < 25; read++) {
      program.copy(0x4016, read).copy(0x4017, 0x20 + read);
    }
    Nes nes = new TestRom(0, 0).program(program).open().withControllers(controllers).powerOn();
    byte[] ram = TestRom.after(nes, 1, input).dump(Memory.RAM);
    StringBuilder bits = new StringBuilder();
    for (int address = 0; address < 0x40; address++) {
      bits.append((ram[address] >> line) & 1);
    }
    return List.of(bits.substring(0, 25), bits.substring(0x20, 0x20 + 25));
  }

  @Test
  void aPadSendsItsEightButtonsAndThenOnes() throws BadInputException {
    assertThat(poll(Controllers.PADS, FOUR_PADS, 0))
        .containsExactly("10000000" + "1".repeat(17), "01000000" + "1".repeat(17));
    assertThat(poll(Controllers.PADS, FOUR_PADS, 1)).containsOnly("0".repeat(25));
  }

  @Test
  void theFourScoreSendsTwoPadsAndASignatureOnEachPort() throws BadInputException {
    assertThat(poll(Controllers.FOUR_SCORE, FOUR_PADS, 0))
        .containsExactly(
            "10000000" + "00100000" + "00010000" + "1", "01000000" + "00010000" + "00100000" + "1");
  }

  @Test
  void theFamicomsExtraPadsUseTheSecondDataLine() throws BadInputException {
    assertThat(poll(Controllers.FAMICOM_FOUR, FOUR_PADS, 1))
        .containsExactly("00100000" + "1".repeat(17), "00010000" + "1".repeat(17));
  }

  /** The program counts the turns of a loop, of about a ninth of a line, in which it sees light. */
  @ParameterizedTest
  @CsvSource({"0x30, 100, 100, true", "0x0F, 100, 100, false", "0x30, 100, -1, false"})
  void theZapperSeesABrightSpotForSomeLinesEvenInABlindFrame(
      int backdrop, int x, int y, boolean lit) throws BadInputException {
    Program program = new Program().awaitWarmUp().storeVideo(0x3F00, backdrop).store(0x2006, 0, 0);
    int loop = program.here();
    program
        .copy(0x4017, 0x11)
        .raw(0x29, 0x08)
        .branchTo(0xD0, loop)
        .raw(0xE6, 0x10)
        .absolute(0x4C, loop);
    Nes nes = TestRom.after(new TestRom(0, 0).set(15, 8).program(program).open().powerOn(), 2, 0);
    nes.advance(InputWord.add(0, 1, InputWord.zapper(x, y, true)), false);
    assertThat(nes.dump(Memory.RAM)[0x10] & 0xFF).isBetween(lit ? 100 : 0, lit ? 200 : 0);
    assertThat(nes.dump(Memory.RAM)[0x11] & 0x10).as("trigger").isNotZero();
  }

  @Test
  void theFirstSeatThatAimsHasTheZapper() {
    long input =
        InputWord.add(
            InputWord.add(0, 0, InputWord.zapper(1, 2, false)),
            1,
            InputWord.zapper(4, 8, true) | 0x80);
    assertThat(InputWord.aim(InputWord.shared(input))).isEqualTo(2 * 256 + 1);
    assertThat(InputWord.pad(input, 1)).isEqualTo(0x80);
  }

  @Test
  void aReplayDeviceAnswersEachStrobeWithItsNextTwoBytes() throws BadInputException {
    Program program =
        new Program()
            .store(0x4016, 1, 0)
            .copy(0x4016, 0)
            .store(0x4016, 1, 0)
            .copy(0x4016, 1)
            .copy(0x4017, 2);
    Nes nes = TestRom.running(program);
    nes.attachReplayDevice(new ReplayDevice(new byte[] {(byte) 0x80, 0, 0x01, (byte) 0x80}));
    assertThat(TestRom.after(nes, 1, 0).dump(Memory.RAM)).startsWith(0x41, 0x40, 0x41);
  }

  /**
   * Sensor 2 is the first that the mat sends on D3, and 12 the third on D4. Side A mirrors each
   * row.
   */
  @ParameterizedTest
  @CsvSource({"POWER_PAD_B, 10000000, 0010", "POWER_PAD_A, 00010000, 0100"})
  void thePowerPadSendsItsSensorsOnTwoLines(Controllers mat, String low, String high)
      throws BadInputException {
    NesGame game = new TestRom(0, 0).open().withControllers(mat);
    long input =
        game.addControls(
            game.addControls(0, 0, game.buttons().step(1)), 1, game.buttons().step(11));
    assertThat(poll(mat, input, 3).get(1)).isEqualTo(low + "1".repeat(17));
    assertThat(poll(mat, input, 4).get(1)).isEqualTo(high + "1".repeat(21));
  }

  /** Sensor 7 is in the middle row, which a clear bit 1 selects, and its column is on D2. */
  @ParameterizedTest
  @CsvSource({"4, 2, 0", "4, 3, 1", "2, 2, 1"})
  void theFamilyTrainerIsScannedRowByRow(int pins, int line, String bit) throws BadInputException {
    NesGame game = new TestRom(0, 0).set(15, 0x0E).open();
    long input = game.addControls(0, 0, game.buttons().step(6));
    assertThat(poll(game.controllers(), pins, input, line).get(1)).isEqualTo(bit.repeat(25));
  }

  /** The right end is $F2. */
  @ParameterizedTest
  @CsvSource({"0x0F, 4, 1, 3", "0x10, 1, 0, 1"})
  void thePaddleSendsItsCountInvertedAndItsButton(
      int device, int knobLine, int buttonPort, int buttonLine) throws BadInputException {
    NesGame game = new TestRom(0, 0).set(15, device).open();
    long input = game.addControls(0, 1, game.buttons().paddle(255, true));
    assertThat(poll(game.controllers(), input, knobLine).get(1)).startsWith("00001101");
    assertThat(poll(game.controllers(), input, buttonLine).get(buttonPort))
        .isEqualTo("1".repeat(25));
  }

  @Test
  void thePaddleStaysWhereItWasLeft() throws BadInputException {
    Program program = new Program().awaitWarmUp().store(0x4016, 1, 0).copy(0x4017, 0);
    NesGame game = new TestRom(0, 0).set(15, 0x0F).program(program).open();
    for (int position : new int[] {0, 255}) {
      Nes nes =
          TestRom.after(
              game.powerOn(), 1, game.addControls(0, 0, game.buttons().paddle(position, false)));
      assertThat(TestRom.after(nes, 4, 0).dump(Memory.RAM)[0] & 0x10)
          .isEqualTo(position == 0 ? 0x10 : 0);
    }
  }

  @Test
  void aGameThatListensOnceAFrameHearsTheMicrophoneComeAndGo() throws BadInputException {
    Program program = new Program().awaitVblank().copy(0x4016, 0).absolute(0x4C, Program.ORIGIN);
    NesGame game = new TestRom(0, 0).program(program).open();
    for (int controls : new int[] {0, game.buttons().microphone()}) {
      Nes nes = game.powerOn();
      Set<Integer> heard = new HashSet<>();
      while (nes.frame() < 8) {
        heard.add(TestRom.after(nes, 1, game.addControls(0, 1, controls)).dump(Memory.RAM)[0] & 4);
      }
      assertThat(heard).isEqualTo(controls == 0 ? Set.of(0) : Set.of(0, 4));
    }
    assertThat(game.withRevision(Revision.FIRST).addControls(0, 0, InputWord.MICROPHONE)).isZero();
  }

  /**
   * The program counts up until it reads A, so the count tells when in the frame the press came.
   */
  @Test
  void scatteredInputArrivesAtAnotherMomentOfEachPictureAndOutlastsASave()
      throws BadInputException {
    Program program = new Program();
    int loop = program.absolute(0x2C, 0x2002).raw(0x10, 4, 0xA9, 0, 0x85, 0x10).here();
    program
        .store(0x4016, 1, 0)
        .absolute(0xAD, 0x4016)
        .raw(0x4A)
        .branchTo(0xB0, loop)
        .raw(0xE6, 0x10)
        .delay(20)
        .absolute(0x4C, Program.ORIGIN);
    NesGame game =
        new TestRom(0, 0).program(program).open().withSetting(Setting.SCATTERED_INPUT, 1);
    Set<Integer> moments = new HashSet<>();
    for (int frames = 2; frames < 8; frames++) {
      Nes nes = TestRom.after(TestRom.after(game.powerOn(), frames, 0), 1, 1);
      int moment = nes.dump(Memory.RAM)[0x10] & 0xFF;
      moments.add(moment);
      Nes loaded = (Nes) StateFile.read(StateFile.write(nes), game);
      assertThat(TestRom.after(loaded, 1, 1).dump(Memory.RAM)[0x10] & 0xFF).isEqualTo(moment);
    }
    // A turn takes 136 cycles. The picture is from cycle 2,500 to 29,780.
    assertThat(moments).hasSize(6).allMatch(turns -> turns > 2500 / 136 && turns < 29_000 / 136);
  }

  /** The pen at (120, 134) is at 120 of 240 across and 128 of 256 down, touching and pressed. */
  @Test
  void theTabletSendsItsPenInvertedAndHighestBitFirst() throws BadInputException {
    Program program = new Program().store(0x4016, 0);
    for (int bit = 0; bit < 18; bit++) {
      program.store(0x4016, 1).copy(0x4017, 0x20).store(0x4016, 3).copy(0x4017, bit);
    }
    NesGame game = new TestRom(96, 0).oldHeader().program(program).open();
    byte[] ram =
        TestRom.after(
                game.powerOn(), 1, game.addControls(0, 0, game.buttons().lightGun(120, 134, true)))
            .dump(Memory.RAM);
    int report = 0;
    for (int bit = 0; bit < 18; bit++) {
      report = (report << 1) | ((~ram[bit] >> 3) & 1);
    }
    assertThat(report).isEqualTo((120 << 10) | (128 << 2) | 3);
    assertThat(ram[0x20] & 0x0C).isEqualTo(4);
  }
}
