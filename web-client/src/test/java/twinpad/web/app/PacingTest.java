package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.web.ProbeRom;

class PacingTest extends PlayerTest {

  @ParameterizedTest
  @ValueSource(doubles = {0, 30, 59.94, 120, 144, 165})
  void theGameRunsAtTheConsolesSpeedOnAnyDisplay(double hertz) {
    int before = tab.frame();
    tab.play(30_000, hertz);
    assertThat((double) (tab.frame() - before)).isCloseTo(30 * 60.0988, within(1.1));
  }

  @Test
  void aPalGameRunsAtFiftyFramesASecond() {
    tab.open("Probe (Europe).nes", ProbeRom.bytes());
    tab.choose("Restart with this copy");
    int before = tab.frame();
    tab.play(10_000, 60);
    assertThat(tab.frame() - before).isCloseTo(500, within(1));
    assertThat(tab.page.value("game", "region")).isEqualTo("PAL");
  }

  @Test
  void theGameDoesNotRaceAfterTheComputerHasSlept() {
    int before = tab.frame();
    tab.sleep(3_600_000);
    tab.play(1000);
    assertThat(tab.frame() - before).isCloseTo(60, within(1));
  }

  @ParameterizedTest
  @CsvSource({"44100,0.998", "48000,1.002", "96000,1"})
  void theSoundQueueHoldsItsLevelWhenTheLoudspeakersClockIsOff(int rate, double speed) {
    tab.player.sound().device(rate, 10, true);
    double played = -0.030 * rate;
    for (int report = 0; report < 120; report++) {
      tab.play(250);
      played += rate * speed / 4;
      double level = tab.samplesQueued - played;
      tab.player.sound().measured(level, (int) level, 0);
      // The level is sampled at any phase of the frames, so it swings by half of one each way.
      assertThat(level * 1000 / rate).isBetween(12.0, 50.0);
    }
  }

  @Test
  void aFrameAllocatesNothingUnlessItLeavesAKeyframe() {
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    tab.player.sound().device(48_000, 10, true);
    tab.player.preferences().setRunAhead("2");
    tab.play(500);
    int start = tab.frame();
    int allocating = 0;
    for (int frame = 0; frame < 320; frame++) {
      tab.sleep(1000 / 60.0988);
      long before = thread.getCurrentThreadAllocatedBytes();
      tab.player.displayRefreshes(tab.now());
      allocating += thread.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }
    assertThat(tab.frame() - start).isCloseTo(320, within(1));
    assertThat(allocating).isLessThanOrEqualTo(16);
  }

  @Test
  void aPausedGameSleepsAndOwesNoFramesWhenItGoesOn() {
    tab.play(100);
    tab.player.playback().togglePause();
    int frame = tab.frame();

    assertThat(tab.player.tick()).isGreaterThanOrEqualTo(100);
    tab.sleep(90);
    tab.player.playback().togglePause();

    assertThat(tab.player.tick()).isLessThan(20);
    assertThat(tab.frame()).isEqualTo(frame + 1);
  }
}
