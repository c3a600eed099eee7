package twinpad.nes.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;

class IrqTest {
  @ParameterizedTest
  @CsvSource({
    "16.5, 800B=10 800C=01 800A=01, 273, 800A=00",
    "16.4, 600B=10 600C=00 600A=01, 17, 600A=00",
    "18, E000=04 E001=03 E002=02 E003=01 F000=00 F001=01, 4661, F000=00",
    "18, E000=04 E001=03 E002=02 E003=01 F000=00 F001=05, 53, F001=00",
    "19, 5000=F0 5800=FF, 15, 5000=00",
    "23.1, F000=00 F001=0F F002=06, 16, F003=00",
    "24, F000=FD F001=02, 341, F002=00",
    "85.2, E010=FF F000=02, 114, F010=00",
    "64, C000=04 C001=01 E001=00, 23, E000=00",
    "65, 9005=01 9006=02 9004=00 9003=80, 258, 9003=00",
    "67, C800=01 C800=02 D800=10, 259, 8000=00",
    "69, 8000=0E A000=02 8000=0F A000=01 8000=0D A000=81, 259, A000=00",
    "73, 8000=00 9000=00 A000=0F B000=0F C000=02, 256, D000=00",
    "73, 8000=00 9000=0F A000=00 B000=00 C000=06, 16, D000=00",
    "168, F080=FF F000=00, 1024, F080=FF",
  })
  void aCycleCounterFiresOnTimeAndIsAcknowledged(
      String board, String writes, int cycles, String acknowledge) throws BadInputException {
    Bench bench = Bench.of(board).write(writes);
    assertThat(bench.cyclesUntilIrq()).isEqualTo(cycles);
    assertThat(bench.write(acknowledge).board.irq()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "4, C000=05 C001=00 E001=00, 6",
    "4, C000=05 C001=00, -1",
    "48, C000=FA C001=00 C002=00, 6",
    "64, C000=04 C001=00 E001=00, 6",
    "64, C000=05 C001=00 E001=00, 7",
  })
  void aScanlineCounterFiresOnTime(String board, String writes, int rises)
      throws BadInputException {
    assertThat(Bench.of(board).write(writes).risesUntilIrq()).isEqualTo(rises);
  }

  @ParameterizedTest
  @CsvSource({"4, 1", "4.4, -1"})
  void onlyRevisionBOfMmc3KeepsFiringWithAReloadValueOfZero(String board, int rises)
      throws BadInputException {
    Bench bench = Bench.of(board).write("C000=00 C001=00 E001=00");
    assertThat(bench.risesUntilIrq()).isEqualTo(1);
    assertThat(bench.write("E000=00 E001=00").risesUntilIrq()).isEqualTo(rises);
  }

  @Test
  void theChampionshipTimerRunsForSixAndAQuarterMinutes() throws BadInputException {
    Bench bench = Bench.of("105").write("A000<00");
    bench.board.run(0, 0x2800_0000 - 1);
    assertThat(bench.cyclesUntilIrq()).isEqualTo(1);
    assertThat(bench.write("A000<10").board.irq()).isFalse();
  }

  @Test
  void rambo1CountsTheNextLineIfItIsReloadedWhileA12StillPulses() throws BadInputException {
    Bench bench = Bench.of("64").write("C000=04 C001=00 E001=00");
    bench.board.a12Fell();
    assertThat(bench.risesUntilIrq()).isEqualTo(5);
  }

  @Test
  void mcAccCountsTheFirstOfEightFallsFromItsReload() throws BadInputException {
    Bench bench = Bench.of("4.3");
    bench.board.a12Fell();
    bench.write("C000=02 C001=00 E001=00");
    assertThat(List.of(bench.board.fallsUntilIrq(), bench.risesUntilIrq())).containsOnly(17);
  }
}
