package twinpad.cli.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import twinpad.nes.InputWord;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.Region;

/**
 * A test ROM of a public repository, and where it leaves its verdict.
 *
 * @param verdict {@code status} for blargg's protocol at $6000, {@code ram:ADDRESS} for a result
 *     code in which 1 is a pass, or {@code text:A|B} for one of these texts on the screen; {@code
 *     coin:A|B} is the same in the font of 100thCoin's ROMs
 */
record HardwareTest(String repository, String path, Region region, int frames, String verdict) {
  private static final byte[] SIGNATURE = {(byte) 0xDE, (byte) 0xB0, 0x61};
  private static final int RUNNING = 0x80;
  private static final int WANTS_RESET = 0x81;

  /** The protocol asks for at least 100 ms before Reset is pressed. */
  private static final int RESET_DELAY_FRAMES = 30;

  static List<HardwareTest> all() throws IOException {
    try (InputStream in = HardwareTest.class.getResourceAsStream("hardware-tests.tsv")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> line.split("\t", -1))
          .map(
              cells ->
                  new HardwareTest(
                      cells[0],
                      cells[1],
                      Region.valueOf(cells[2]),
                      Integer.parseInt(cells[3]),
                      cells[4]))
          .toList();
    }
  }

  /** Runs the test, and returns what the ROM says is wrong. */
  Optional<String> run(Nes nes) {
    int waited = 0;
    for (int frame = 0; frame < frames; frame++) {
      waited = status(nes) == WANTS_RESET ? waited + 1 : 0;
      boolean reset = waited > 0 && waited % RESET_DELAY_FRAMES == 0;
      nes.advance(InputWord.add(0, 0, reset ? InputWord.RESET_BUTTON : 0), false);
    }
    String argument = verdict.substring(verdict.indexOf(':') + 1);
    if (verdict.startsWith("ram:")) {
      int code = nes.dump(Memory.RAM)[Integer.parseInt(argument, 16)] & 0xFF;
      return code == 1 ? Optional.empty() : Optional.of("result code " + code);
    }
    if (!verdict.equals("status")) {
      String screen = verdict.startsWith("coin:") ? Screens.inCoinFont(nes) : Screens.inAscii(nes);
      boolean shown = Arrays.stream(argument.split("\\|", -1)).anyMatch(screen::contains);
      return shown && !screen.contains("failed")
          ? Optional.empty()
          : Optional.of("the screen does not say " + argument);
    }
    return status(nes) == 0 ? Optional.empty() : Optional.of("status " + status(nes));
  }

  private static int status(Nes nes) {
    byte[] ram = nes.dump(Memory.PRGRAM);
    boolean signed = ram.length > 0 && Arrays.equals(ram, 1, 4, SIGNATURE, 0, 3);
    return signed ? ram[0] & 0xFF : RUNNING;
  }
}
