package twinpad.tests.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.bytes.BadInputException;
import twinpad.tests.netplay.World;

/** {@code -Dseeds=10000} runs more seeds, and {@code -DfirstSeed=N -Dseeds=1} repeats one. */
class NothingIsLostTest {
  private static final int ACTIONS = 60;
  private static final int FIRST_SEED = Integer.getInteger("firstSeed", 0);

  @Test
  void whateverPlayersDoTheirPlayCanBeReachedAndEveryMessageIsTrue() {
    int seeds = Integer.getInteger("seeds", 100);
    int stretches = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
      stretches += run(new RandomPlayers(seed), seed);
    }
    System.out.println(seeds + " seeds kept " + stretches + " stretches of play.");
    assertThat(stretches).isGreaterThanOrEqualTo(seeds - 1);
  }

  @Test
  void withSyncItCanBeReachedOnBothDevices(@TempDir Path folder) throws IOException {
    int seeds = Integer.getInteger("seeds", 8);
    int stretches = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
      World world = new World(seed);
      try (SimulatedLibraries relay = new SimulatedLibraries(world, folder.resolve("" + seed))) {
        stretches += run(new RandomPlayers(world, relay), seed);
      }
    }
    System.out.println(seeds + " seeds synced " + stretches + " stretches of play.");
    assertThat(stretches).isGreaterThanOrEqualTo(seeds - 1);
  }

  /** Returns how many stretches of play were looked for. */
  private static int run(RandomPlayers players, int seed) {
    try {
      for (int i = 0; i < ACTIONS; i++) {
        players.act();
      }
      return players.assertNothingIsLost();
    } catch (AssertionError | RuntimeException | BadInputException failure) {
      throw new AssertionError("Seed " + seed + ":\n" + String.join("\n", players.log), failure);
    }
  }
}
