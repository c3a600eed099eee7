package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.ppu.Palette;

class VsSystemTest {
  private static final int RP2C04_0001 = 2;
  private static final int RC2C05_02 = 9;

  /** {@code hardware} is byte 13 of the header, and {@code controls} byte 15. */
  static TestRom rom(int mapper, int hardware, int controls) {
    return new TestRom(mapper, 0).sizes(32, 16).set(7, 1).set(13, hardware).set(15, controls);
  }

  @Test
  void theSwitchesAndTheServiceButtonShareThePortsWithThePads() throws BadInputException {
    NesGame game =
        rom(99, 0, 4)
            .program(new Program().store(0x4016, 1, 0).copy(0x4016, 0).copy(0x4017, 1))
            .open()
            .withSetting(Setting.DIP_SWITCHES, 0b1000_0110);
    assertThat(ramAfter(game, game.buttons().service() | 1)).startsWith(0b0001_0101, 0b1000_0100);
  }

  /** The program counts the frames in which it sees each slot's switch. */
  @Test
  void aCoinThatIsHeldOrGuessedDropsOnce() throws BadInputException {
    Program program =
        new Program()
            .nmiStartsHere()
            .absolute(0xAD, 0x4016)
            .raw(0x0A, 0x0A, 0x90, 2, 0xE6, 1, 0x0A, 0x90, 2, 0xE6, 0, 0x40)
            .resetStartsHere()
            .store(0x2000, 0x80);
    NesGame game = rom(99, 0, 4).program(program).open();
    for (int held : new int[] {1, 30}) {
      Nes nes =
          TestRom.after(
              TestRom.after(game.powerOn(), 3, 0),
              held,
              game.addControls(0, 1, game.buttons().coin(1)));
      assertThat(TestRom.after(nes, 10, 0).dump(Memory.RAM)).startsWith(0, 4);
    }
  }

  /** The first player holds A and Start, which is the cabinet's button 1. */
  @ParameterizedTest
  @CsvSource({
    "0x00, 4, 10100000, 00000000",
    "0x00, 5, 00100000, 10000000",
    "0x40, 5, 00110000, 10010000"
  })
  void theSticksAreWiredAsTheGameExpects(int hardware, int controls, String first, String second)
      throws BadInputException {
    assertThat(reports(rom(99, hardware, controls), new Program(), 0x09))
        .containsExactly(first, second);
  }

  /** On this PPU $08 is white and $30 is black. */
  @ParameterizedTest
  @CsvSource({"0x08, 00001011", "0x30, 00001001"})
  void theGunAnswersAsAPadAndSeesThePpusOwnColours(int backdrop, String report)
      throws BadInputException {
    Program program = new Program().storeVideo(0x3F00, backdrop).store(0x2006, 0, 0).awaitVblank();
    for (int i = 0; i < 3; i++) {
      program.delay(256);
    }
    // That is 13 lines into the picture.
    assertThat(reports(rom(99, RP2C04_0001, 7), program, InputWord.zapper(100, 5, true)).get(0))
        .isEqualTo(report);
  }

  /**
   * The NESdev wiki has the 2C04s' colours $00 as 755, 000, 507 and 430; those are $35, $0F, $14
   * and $18 of a 2C03.
   */
  @ParameterizedTest
  @CsvSource({"0, 0x00", "2, 0x35", "3, 0x0F", "4, 0x14", "5, 0x18", "9, 0x00"})
  void eachPpuHasItsOwnOrderOfColours(int ppu, int shown) throws BadInputException {
    Nes nes =
        rom(99, ppu, 4)
            .program(new Program().storeVideo(0x3F00, 0).store(0x2006, 0, 0))
            .open()
            .powerOn();
    nes.setPalette(Palette.indices());
    assertThat(TestRom.after(nes, 2, 0).pixels()).containsOnly(shown);
  }

  @Test
  void a2C05SignsItsStatusAndTakesItsControlAtTheSecondAddress() throws BadInputException {
    Program program =
        new Program()
            .nmiStartsHere()
            .raw(0xE6, 1, 0x40)
            .resetStartsHere()
            .copy(0x2002, 0)
            .store(0x2001, 0x80);
    assertThat(ramAfter(rom(99, RC2C05_02, 4).program(program).open(), 0)).startsWith(0x3D, 2);
  }

  /** The values are the ones that the games compare with. */
  @ParameterizedTest
  @CsvSource({
    "0x10, 5E00 5E01 5E01 5E01 5E01 5E01, B4",
    "0x20, 5E01 5E00 5E01 5E01, BF",
    "0x30, 54FF 578F, 89",
    "0x30, 54FF 54FF 5567, 3E",
    "0x00, 5E00 5E01, 5E"
  })
  void aProtectionChipGivesItsAnswers(int hardware, String reads, String last)
      throws BadInputException {
    Program program = new Program();
    for (String address : reads.split(" ", -1)) {
      program.copy(Integer.parseInt(address, 16), 0);
    }
    assertThat(ramAfter(rom(206, hardware, 4).program(program).open(), 0))
        .startsWith(Integer.parseInt(last, 16));
  }

  @Test
  void theThirdOutputPinSelectsTheChrRom() throws BadInputException {
    Program program = new Program().store(0x4016, 4).storeVideo(0).copy(0x2007, 0).copy(0x2007, 0);
    assertThat(ramAfter(rom(99, 0, 4).program(program).open(), 0)).startsWith(8);
  }

  @Test
  void thereAreFourScreensWhateverTheMapperSelects() throws BadInputException {
    Nes nes =
        TestRom.after(
            rom(1, 0, 4).program(new Program().storeVideo(0x2C00, 7)).open().powerOn(), 1, 0);
    assertThat(nes.dump(Memory.NAMETABLES)[0xC00]).isEqualTo((byte) 7);
  }

  @Test
  void aGameForTwoScreensIsRefusedByName() {
    for (TestRom rom : List.of(rom(99, 0x50, 4), new TestRom(99, 0).oldHeader().sizes(64, 32))) {
      assertThatThrownBy(() -> NesGame.open("Tennis.nes", rom.file()))
          .hasMessageStartingWith("Tennis is for the Vs. DualSystem");
    }
  }

  private static List<String> reports(TestRom rom, Program program, int controls)
      throws BadInputException {
    program.store(0x4016, 1, 0);
    for (int read = 0; read < 8; read++) {
      program.copy(0x4016, read).copy(0x4017, 8 + read);
    }
    byte[] ram = ramAfter(rom.program(program).open(), controls);
    StringBuilder bits = new StringBuilder();
    for (int address = 0; address < 16; address++) {
      bits.append(ram[address] & 1);
    }
    return List.of(bits.substring(0, 8), bits.substring(8));
  }

  private static byte[] ramAfter(NesGame game, int controls) {
    return TestRom.after(game.powerOn(), 3, game.addControls(0, 0, controls)).dump(Memory.RAM);
  }
}
