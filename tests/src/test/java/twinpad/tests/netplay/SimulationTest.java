package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationTest {
  private static final int TEN_MINUTES = 600_000;

  /** {@code -Dseeds=10000} runs more, and {@code -Dseed=N} starts from another. */
  @Test
  void everyTroubledEveningEndsWithEqualStates() {
    long first = Long.getLong("seed", 0);
    List<String> failures = new ArrayList<>();
    for (long seed = first; seed < first + Long.getLong("seeds", 200); seed++) {
      try {
        new Evening(seed).play();
      } catch (AssertionError | RuntimeException failure) {
        failures.add("\nseed " + seed + ": " + failure + " at " + failure.getStackTrace()[0]);
      }
    }
    assertThat(failures).isEmpty();
  }

  @Test
  void tenMinutesOfDelayJitterAndStallsEndWithEqualStates() {
    World world = new World(1);
    List<Peer> players = world.startPlaying(2, 120, 40);
    for (int time = 0; time < TEN_MINUTES; time += 5000) {
      players.get(world.random.nextInt(2)).route.stall(world.random.nextInt(800));
      world.run(5000);
    }

    world.assertAllAgree();
    assertThat(players.get(0).hashes).isEqualTo(players.get(1).hashes).hasSizeGreaterThan(33_000);
    for (Peer player : players) {
      assertThat(player.client.rollbacks()).isGreaterThan(1000);
      assertThat(player.client.desyncs()).isZero();
    }
  }

  /** The round trip between the players, and then between each player and the relay. */
  @ParameterizedTest
  @CsvSource({"150, 30", "300, 30"})
  void aLongRoundTripHoldsFullSpeedOnLittleBandwidth(int roundTrip, int jitter) {
    World world = new World(2);
    Peer player = world.startPlaying(2, roundTrip, jitter).get(1);
    world.run(TEN_MINUTES);

    double stalled = player.client.stalledFrames() / player.framesShown;
    double speed = player.framesShown / (TEN_MINUTES / 1000.0);
    double bytesPerSecond = player.route.bytesSent / (TEN_MINUTES / 1000.0);
    System.out.printf(
        "%d ms round trip: %.3f%% stalled, %.2f frames and %.0f bytes a second, delay %d%n",
        roundTrip, 100 * stalled, speed, bytesPerSecond, player.client.view().delay());
    assertThat(stalled).isLessThan(0.01);
    assertThat(speed).isGreaterThan(0.99 * ToyGame.FRAMES_PER_SECOND);
    assertThat(bytesPerSecond).isLessThan(3000);
  }
}
