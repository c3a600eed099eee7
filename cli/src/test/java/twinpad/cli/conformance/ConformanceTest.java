package twinpad.cli.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.cli.Clones;
import twinpad.cli.Shell;

class ConformanceTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "100thCoin, AccuracyCoin, AccuracyCoin.nes, 141",
    "christopherpow, nes-test-roms, ., 178",
    "merehap, reznez, tests/roms/apu_test_2, 11",
    "100thCoin, INC2007Alignment, ., 2"
  })
  void everyTestOfAPublicSuitePasses(String owner, String name, String roms, int count)
      throws Exception {
    Clones.checkOut(owner, name, roms, folder);

    String scores = new Shell(folder).succeeds("conformance ~/checkout").out();

    assertThat(scores).isEqualToIgnoringNewLines(name + ": " + count + "/" + count);
  }

  @Test
  void aRunOfAccuracyCoinThatStopsEarlyFails() throws Exception {
    byte[] rom = Arrays.copyOf(new byte[] {'N', 'E', 'S', 0x1A, 1}, 16 + 0x4000);
    // Marks 70 results as passed, and rests.
    byte[] program = HexFormat.of().parseHex("a901a2469d0004cad0fa4c0ac0");
    System.arraycopy(program, 0, rom, 16, program.length);
    rom[rom.length - 3] = (byte) 0xC0;
    Shell shell = new Shell(folder);
    shell.write("AccuracyCoin.nes", rom);

    Shell.Result result = shell.run("conformance ~");

    assertThat(result.out())
        .contains("did not come to its screen of results", "AccuracyCoin: 70/141");
    assertThat(result.status()).isEqualTo(1);
  }
}
