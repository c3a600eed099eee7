package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import twinpad.machine.Machine;

class ChangeIndexTest {
  @Test
  void everyWayOfWritingRamIsNotedByTheFastEngine() throws Exception {
    Program program =
        new Program()
            .awaitWarmUp()
            .raw(0xA2, 0xFF, 0x9A) // ldx #$FF, txs
            .raw(0xA9, 0x03, 0xA2, 0x01, 0xA0, 0x02) // lda #3, ldx #1, ldy #2
            .raw(0x85, 0x11, 0x86, 0x12, 0x84, 0x13) // sta, stx and sty in the zero page
            .raw(0xE6, 0x14, 0x95, 0x14) // inc $14, sta $14,x
            .raw(0x8D, 0x00, 0x04, 0x99, 0x00, 0x04) // sta $0400, sta $0400,y
            .raw(0x91, 0x10, 0x81, 0x0F) // sta ($10),y and sta ($0F,x), through $0300
            .raw(0x48, 0x08); // pha, php
    NesGame game = ChangeIndex.attachedTo(new TestRom(0, 0).program(program).open());
    Machine nes = game.powerOn();
    for (int frame = 0; frame < 10; frame++) {
      nes.advance(0, false);
    }
    ChangeIndex index = ChangeIndex.of(game);
    assertThat(IntStream.range(0, 0x800).filter(place -> index.mayHaveChanged(place, 0, 10)))
        .containsExactly(0x11, 0x12, 0x13, 0x14, 0x15, 0x1FE, 0x1FF, 0x300, 0x302, 0x400, 0x402);
  }
}
