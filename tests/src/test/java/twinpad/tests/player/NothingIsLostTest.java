package twinpad.tests.player;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;

/** {@code -Dseeds=10000} runs more seeds, and {@code -DfirstSeed=N -Dseeds=1} repeats one. */
class NothingIsLostTest {
  private static final int ACTIONS = 60;

  @Test
  void whateverPlayersDoTheirPlayCanBeReachedAndEveryMessageIsTrue() {
    int first = Integer.getInteger("firstSeed", 0);
    int seeds = Integer.getInteger("seeds", 300);
    int stretches = 0;
    for (int seed = first; seed < first + seeds; seed++) {
      RandomPlayers players = new RandomPlayers(seed);
      try {
        for (int i = 0; i < ACTIONS; i++) {
          players.act();
        }
        stretches += players.assertNothingIsLost();
      } catch (AssertionError | RuntimeException | BadInputException failure) {
        throw new AssertionError("Seed " + seed + ":\n" + String.join("\n", players.log), failure);
      }
    }
    System.out.println(seeds + " seeds kept " + stretches + " stretches of play.");
    assertThat(stretches).isGreaterThanOrEqualTo(seeds - 1);
  }
}
