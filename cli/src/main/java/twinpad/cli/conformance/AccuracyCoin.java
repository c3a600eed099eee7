package twinpad.cli.conformance;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.Hex;
import twinpad.nes.InputWord;
import twinpad.nes.Memory;
import twinpad.nes.Nes;

/**
 * A run of all of AccuracyCoin's tests.
 *
 * @param finished whether the ROM has come to its screen of results
 * @param failures each failed test's result address, by which its source names it, and error code
 */
record AccuracyCoin(boolean finished, int passed, List<String> failures) {
  static final String FILE_NAME = "AccuracyCoin.nes";

  /** How many tests commit c82fc7a has. Later ones have more. */
  static final int TESTS = 141;

  private static final int START = 0x08;
  private static final int MENU_FRAME = 120;
  private static final int FRAMES = 5000;

  /** A result's low bits are 1 for a pass and 2 for a failure, under the error code. */
  private static final int RESULTS = 0x400;

  static AccuracyCoin run(Nes nes) {
    for (int frame = 0; frame < FRAMES; frame++) {
      nes.advance(
          InputWord.pads(frame >= MENU_FRAME && frame < MENU_FRAME + 5 ? START : 0, 0), false);
    }
    byte[] ram = nes.dump(Memory.RAM);
    int passed = 0;
    List<String> failures = new ArrayList<>();
    for (int address = RESULTS; address < RESULTS + 0x100; address++) {
      if ((ram[address] & 3) == 1) {
        passed++;
      } else if (ram[address] != 0) {
        failures.add(
            "$"
                + Hex.digits(address, 4)
                + ", error "
                + Integer.toString((ram[address] & 0xFF) >> 2, 36));
      }
    }
    return new AccuracyCoin(Screens.inCoinFont(nes).contains("tests passed"), passed, failures);
  }

  /** A test that never ran counts too. */
  int total() {
    return Math.max(TESTS, passed + failures.size());
  }
}
