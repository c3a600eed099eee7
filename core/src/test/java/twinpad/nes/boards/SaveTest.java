package twinpad.nes.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.TestRom;

/** What boards keep: guarded RAM, EEPROM and flash. */
class SaveTest {
  private static Bench withBattery(String board) throws BadInputException {
    return new Bench(Bench.rom(board).sizes(512, 0).set(6, 2));
  }

  @ParameterizedTest
  @CsvSource({
    "1, E000<00, E000<10, 6000, 8192",
    "4, A001=80, A001=00, 6000, 8192",
    "4.1, 8000=20 A001=30, 8000=00, 7000, 1024",
    "18, 9002=03, 9002=00, 6000, 8192",
    "24, B003=80, B003=00, 6000, 8192",
    "68, F000=10, F000=00, 6000, 8192",
    "69, 8000=08 A000=C0, A000=40, 6000, 8192",
    "80, 7EF8=A3, 7EF8=00, 7F00, 128",
    "85, E000=80, E000=00, 6000, 8192",
    "153, 800D=20, 800D=00, 6000, 8192",
    "210.1, C000=01, C000=00, 6000, 8192",
  })
  void ramAnswersOnlyWhileEnabled(String board, String on, String off, String address, int size)
      throws BadInputException {
    Bench bench = withBattery(board).write(on + " " + address + "=42");
    assertThat(bench.read(Integer.parseInt(address, 16))).isEqualTo(0x42);
    assertThat(bench.write(off + " " + address + "=43").read(Integer.parseInt(address, 16)))
        .isEqualTo(Bench.OPEN_BUS);
    assertThat(bench.cartridge.saveData()).hasSize(size).startsWith(0x42);
  }

  @ParameterizedTest
  @CsvSource({
    "4, A001=80, A001=C0",
    "5, 5102=02 5103=01, 5103=00",
    "19, F800=40, F800=41",
    "82, 7EF7=CA, 7EF7=00"
  })
  void protectedRamKeepsItsContent(String board, String open, String protect)
      throws BadInputException {
    assertThat(
            withBattery(board)
                .write(open + " 6000=42 " + protect + " 6000=43")
                .cartridge
                .saveData())
        .startsWith(0x42);
  }

  @Test
  void anMmc6GameWithAnOldHeaderCanStillWriteItsRam() throws BadInputException {
    assertThat(new Bench(Bench.rom("4").oldHeader()).write("8000=20 A001=F0 7000=42").read(0x7000))
        .isEqualTo(0x42);
  }

  @Test
  void aVrc2WithoutRamRemembersOneBit() throws BadInputException {
    TestRom rom = Bench.rom("23.3");
    rom.header[10] = 0;
    assertThat(new Bench(rom).write("6000=FF").read(0x6100)).isEqualTo(Bench.OPEN_BUS | 1);
  }

  @Test
  void namcoSoundRamIsPartOfTheSave() throws BadInputException {
    Bench bench = withBattery("19").write("F800=80 4800=11 4800=22 F800=01");
    assertThat(bench.read(0x4800)).isEqualTo(0x22);
    assertThat(Arrays.copyOfRange(bench.cartridge.saveData(), 0x2000, 0x2002))
        .containsExactly(0x11, 0x22);
  }

  @Test
  void a24c02IsWrittenAndReadOverI2c() throws BadInputException {
    Bench bench = withBattery("16.5");
    transfer(bench, 0xA0, 0x10, 0xC3, 0x5A);
    assertThat(Arrays.copyOfRange(bench.cartridge.saveData(), 0x10, 0x12))
        .containsExactly(0xC3, 0x5A);
    transfer(bench, 0xA0, 0x11);
    transfer(bench, 0xA1);
    assertThat(exchange(bench, 0xFF)).isEqualTo((0x5A << 1) | 1);
  }

  @Test
  void anX24c01TakesItsAddressAndDirectionInOneByte() throws BadInputException {
    Bench bench = withBattery("159");
    transfer(bench, 0b1000000_0, 0xC1);
    assertThat(bench.cartridge.saveData()).hasSize(128).startsWith(0, 0x83);
    transfer(bench, 0b1000000_1);
    assertThat(exchange(bench, 0xFF) >> 1).isEqualTo(0xC1);
  }

  @Test
  void theDatachKeepsBothEepromsAndTakesASaveOfItsOwnAlone() throws BadInputException {
    Bench bench = withBattery("157");
    transfer(bench, 0xA0, 0x00, 0xC3);
    // The cartridge's chip has a clock of its own: a start, address 0, and a byte of ones.
    bench.write("800D=40 8000=08 800D=00 8000=00");
    for (int bit = 0; bit < 18; bit++) {
      bench.write((bit < 8 ? "800D=00" : "800D=40") + " 8000=08 8000=00");
    }
    byte[] save = bench.cartridge.saveData();
    assertThat(new int[] {save.length, save[0] & 0xFF, save[256] & 0xFF})
        .containsExactly(384, 0xC3, 0xFF);
    assertThat(bench.cartridge.widened(new byte[256])).hasSize(384);
  }

  @Test
  void racerMateKeepsTheUpperHalfOfItsChrRam() throws BadInputException {
    Bench bench = withBattery("168");
    bench.write("8000=08").cartridge.writeVideo(0x1000, 0x42);
    bench.write("8000=07").cartridge.writeVideo(0x1001, 0x43);
    assertThat(bench.cartridge.saveData()).hasSize(0x8000).startsWith(0x42).doesNotContain(0x43);
  }

  /** A start condition, then bytes that the chip must acknowledge. */
  private static void transfer(Bench bench, int... bytes) {
    bench.write("800D=40 800D=60 800D=20 800D=00");
    for (int value : bytes) {
      assertThat(exchange(bench, value) & 1).as("acknowledge").isZero();
    }
  }

  /** Sends a byte and lets go for a ninth clock. Returns the nine bits that the chip sent. */
  private static int exchange(Bench bench, int value) {
    int received = 0;
    for (int bit = 8; bit >= 0; bit--) {
      int data = ((((value << 1) | 1) >> bit) & 1) << 6;
      bench.write(0x800D, data);
      bench.write(0x800D, data | 0x20);
      received = (received << 1) | ((bench.read(0x6000) >> 4) & 1);
      bench.write(0x800D, data);
    }
    return received;
  }

  @Test
  void unrom512ErasesAndProgramsItsFlashAndTheSaveIsTheWholeChip() throws BadInputException {
    String unlock = "C000=01 9555=AA C000=00 AAAA=55 ";
    Bench bench = withBattery("30").write(unlock + "C000=01 9555=80 " + unlock + "C000=05 9000=30");
    assertThat(List.of(bench.read(0x9000), bench.read(0xA000))).containsExactly(0xFF, 5 * 16 + 8);
    bench.write(
        unlock
            + "C000=01 9555=A0 C000=05 9000=F3 9000=00 "
            + unlock
            + "C000=01 9555=A0 C000=05 9000=3F");
    assertThat(bench.read(0x9000)).isEqualTo(0x33);

    byte[] save = bench.cartridge.saveData();
    Bench later = withBattery("30");
    later.cartridge.loadSaveData(save);
    assertThat(save).hasSize(512 * 1024);
    assertThat(later.write("C000=05").read(0x9000)).isEqualTo(0x33);
    assertThat(later.cartridge.fits(new byte[save.length])).isFalse();
  }

  @Test
  void gtromsFlashTellsItsMakeUntilItIsReset() throws BadInputException {
    Bench bench = withBattery("111").write("D555=AA AAAA=55 D555=90");
    assertThat(List.of(bench.read(0x8000), bench.read(0x8001))).containsExactly(0xBF, 0xB7);
    assertThat(bench.write("8000=F0").prg()).isEqualTo("0 1 2 3");
  }

  @ParameterizedTest
  @CsvSource({"5, 0, 0", "1, 2, 8192"})
  void anotherEmulatorsSaveOfTheOneChipWithABatteryGoesToThatChip(
      int mapper, int ramBanks, int offset) throws BadInputException {
    Nes nes = new TestRom(mapper, 0).oldHeader().set(6, 2).set(8, ramBanks).open().powerOn();
    byte[] save = new byte[8192];
    save[0] = 7;
    nes.loadBattery(save);
    assertThat(nes.dump(Memory.PRGRAM)[offset]).isEqualTo((byte) 7);
  }
}
