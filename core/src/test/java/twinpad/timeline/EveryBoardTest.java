package twinpad.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.testing.ToyMachine.hash;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;

class EveryBoardTest {
  private static final int PAGE = 256;
  private static final int PRG_SIZE = 128 << 10;

  /**
   * In every page of the ROM, so that it starts under any banking. It copies its loop to RAM. There
   * it keeps rendering on, and writes and reads back pseudo-random bytes all over $4100-$FFFF.
   */
  private static final byte[] PROGRAM =
      HexFormat.of()
          .parseHex(
              "78" // sei
                  + "a240" // ldx #64
                  + "bd0fff" // copy: lda $FF0F,x
                  + "9d0003" // sta $0300,x
                  + "ca10f7" // dex, bpl copy
                  + "4c0003" // jmp $0300
                  + "a9188d0120" // loop: lda #$18, sta $2001
                  + "a9088d0020" // lda #$08, sta $2000: sprites at $1000, so that A12 moves
                  + "a5000a0a386500" // lda $00, times five plus one
                  + "8500" // sta $00
                  + "65018501a8" // adc $01, sta $01, tay
                  + "65028502" // adc $02, sta $02
                  + "c94190e0" // cmp #$41, bcc loop
                  + "8505" // sta $05
                  + "a5009104" // lda $00, sta ($04),y
                  + "b10445038503" // lda ($04),y, eor $03, sta $03
                  + "4c0003"); // jmp loop

  @ParameterizedTest
  @MethodSource("twinpad.nes.EnginesTest#mappers")
  void aFreshMachineThatLoadsASaveAgreesOnEveryLaterFrame(int mapper) throws BadInputException {
    NesGame game = NesGame.open("board.nes", rom(mapper));
    Nes straight = game.powerOn();
    for (int round = 0; round < 3; round++) {
      Nes loaded = (Nes) StateFile.read(StateFile.write(straight), game);
      for (int frame = 0; frame < 2; frame++) {
        straight.advance(0, true);
        loaded.advance(0, true);
        assertThat(hash(loaded)).isEqualTo(hash(straight));
        assertThat(Arrays.mismatch(loaded.pixels(), straight.pixels())).isNegative();
      }
    }
    assertThat(straight.dump(Memory.RAM)[5] & 0xFF).as("it ran").isGreaterThan(0x40);
  }

  /** A NES 2.0 file with 128 KiB each of PRG and CHR, whose banks all differ, and PRG RAM. */
  private static byte[] rom(int mapper) {
    byte[] rom = new byte[16 + 2 * PRG_SIZE];
    new Random(mapper).nextBytes(rom);
    byte[] header = {'N', 'E', 'S', 0x1A, 8, 16, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0};
    header[6] = (byte) (mapper << 4);
    header[7] = (byte) ((mapper & 0xF0) | 8);
    header[8] = (byte) (mapper >> 8);
    System.arraycopy(header, 0, rom, 0, header.length);
    for (int page = 16; page < 16 + PRG_SIZE; page += PAGE) {
      System.arraycopy(PROGRAM, 0, rom, page, PROGRAM.length);
      rom[page + 0xFC] = 0;
      rom[page + 0xFD] = (byte) 0xFF;
    }
    return rom;
  }
}
