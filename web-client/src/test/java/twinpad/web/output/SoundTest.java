package twinpad.web.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.machine.Machine;

class SoundTest implements Devices {
  private static final int RATE = 48_000;

  private final Sound sound = new Sound(this);
  private int limitMillis;

  @Test
  void theQueueGrowsWithEachUnderrunUpToAFifthOfASecondAndShrinksWhenTheDeviceIsCalm() {
    sound.device(RATE, 10, true);
    assertThat(limitMillis).isEqualTo(50);

    sound.measured(1000, 2000, 1);
    assertThat(limitMillis).isEqualTo(65);
    for (int underruns = 2; underruns <= 40; underruns++) {
      sound.measured(1000, 2000, underruns);
    }
    assertThat(limitMillis).isEqualTo(200);

    for (int quarterSeconds = 0; quarterSeconds < 4 * 6 * 60; quarterSeconds++) {
      sound.measured(1000, 2000, 40);
    }
    assertThat(limitMillis).isEqualTo(50);
  }

  @Override
  public void sizeSoundQueue(int start, int limit) {
    limitMillis = limit * 1000 / RATE;
  }

  @Override
  public void draw(Machine machine) {}

  @Override
  public void queueSound(float[] samples, int count) {}

  @Override
  public void restSound() {}
}
