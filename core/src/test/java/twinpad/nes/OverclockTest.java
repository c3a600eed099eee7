package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.ppu.Palette;

class OverclockTest {
  @ParameterizedTest
  @CsvSource({"NTSC, 262, 113.667", "PAL, 312, 106.5625"})
  void extraLinesGiveTheCpuMoreCyclesAndTheFrameNoMoreSound(
      Region region, int lines, double lineCycles) throws BadInputException {
    NesGame plain = new TestRom(0, 0).program(new Program()).open().withRegion(region);
    Nes usual = TestRom.after(plain.powerOn(), 3, 0);
    Nes faster = TestRom.after(plain.withSetting(Setting.EXTRA_LINES, 1000).powerOn(), 3, 0);
    assertThat((double) faster.workload().cycles())
        .isCloseTo((lines + 1000) * lineCycles, within(4.0));
    assertThat(faster.sampleCount()).isCloseTo(usual.sampleCount(), within(1));
    assertThat(faster.game().id()).isNotEqualTo(plain.id());
    assertThat(faster.game().withSetting(Setting.EXTRA_LINES, 0).id()).isEqualTo(plain.id());
  }

  /**
   * The NMI starts a counter that fires after 10,000 cycles, which is on line 67, and greys the
   * rest.
   */
  @Test
  void aSplitThatACycleCounterTimesStaysOnItsLine() throws BadInputException {
    Program program =
        new Program()
            .nmiStartsHere()
            .store(0x2001, 0)
            .store(0x8000, 14)
            .store(0xA000, 0x10)
            .store(0x8000, 15)
            .store(0xA000, 0x27)
            .store(0x8000, 13)
            .store(0xA000, 0x81)
            .raw(0x40);
    program.irqStartsHere().store(0x2001, 1).store(0xA000, 0).raw(0x40);
    program
        .resetStartsHere()
        .store(0x4017, 0x40)
        .awaitWarmUp()
        .storeVideo(0x3F00, 0x16)
        .store(0x2006, 0, 0)
        .store(0x2000, 0x80)
        .raw(0x58);
    NesGame game = new TestRom(69, 0).program(program).open();
    for (int extra : new int[] {0, 100}) {
      Nes nes = game.withSetting(Setting.EXTRA_LINES, extra).powerOn();
      nes.setPalette(Palette.indices());
      int[] pixels = TestRom.after(nes, 6, 0).pixels();
      assertThat(List.of(pixels[66 * 256], pixels[69 * 256])).containsExactly(0x16, 0x10);
    }
  }

  @Test
  void aGameGoesOnWithAnotherNumberOfLines() throws BadInputException {
    NesGame plain = new TestRom(0, 0).program(new Program()).open();
    Machine faster =
        TestRom.after(plain.powerOn(), 2, 0)
            .continuedAs(plain.withSetting(Setting.EXTRA_LINES, 500));
    faster.advance(0, true);
    assertThat(StateFile.read(StateFile.write(faster), plain).continuedAs(plain).frame())
        .isEqualTo(3);
  }

  @Test
  void aSettingOfALaterReleaseIsRefused() throws BadInputException {
    NesGame game = new TestRom(0, 0).open();
    byte[] setup = new ByteWriter().raw(game.id().setup().toArray()).varint(1L << 60).toArray();
    assertThatThrownBy(() -> game.withSetup(Bytes.copyOf(setup)))
        .hasMessageContaining("does not know");
  }
}
