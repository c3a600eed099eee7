package bot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import twinpad.api.Emulator;
import twinpad.api.Pad;
import twinpad.api.SavePoint;
import twinpad.bytes.BadInputException;

/**
 * Finds input that wins a match of Brink against the computer, and writes it as a movie. It tries
 * random moves, and goes back in time whenever the computer has won a round.
 */
public final class Bot {
  // From the game's memory.s.
  private static final int OWN_WINS = 0x48;
  private static final int RIVAL_WINS = 0x49;
  private static final int ROUNDS_TO_WIN = 5;

  private static final int FRAMES_PER_MOVE = 12;
  private static final int MOST_MOVES_BACK = 12;
  private static final int[] DIRECTIONS = {0, Pad.UP, Pad.DOWN, Pad.LEFT, Pad.RIGHT};
  private static final int[] ACTIONS = {0, 0, Pad.A, Pad.B};

  private final Emulator nes;

  /** The same seed finds the same movie. */
  private long seed = 1;

  private Bot(Emulator nes) {
    this.nes = nes;
  }

  /** Arguments: the ROM, and the movie to write. */
  public static void main(String[] arguments) throws IOException, BadInputException {
    Emulator nes = Emulator.load(Files.readAllBytes(Path.of(arguments[0])));
    int setbacks = new Bot(nes).win();
    Files.write(Path.of(arguments[1]), nes.saveMovie());
    System.out.println(
        "Won at frame " + nes.frame() + ", after going back " + setbacks + " times.");
  }

  private int win() throws BadInputException {
    hold(0);
    hold(Pad.START);
    Deque<SavePoint> path = new ArrayDeque<>();
    path.push(nes.snapshot());
    int setbacks = 0;
    while (nes.peek(OWN_WINS) < ROUNDS_TO_WIN) {
      hold(DIRECTIONS[random(DIRECTIONS.length)] | ACTIONS[random(ACTIONS.length)]);
      if (nes.peek(RIVAL_WINS) == 0) {
        path.push(nes.snapshot());
      } else {
        setbacks++;
        for (int back = 1 + random(MOST_MOVES_BACK); back > 0 && path.size() > 1; back--) {
          path.pop();
        }
        nes.restore(path.peek());
      }
    }
    return setbacks;
  }

  private void hold(int pad) {
    for (int i = 0; i < FRAMES_PER_MOVE; i++) {
      nes.skipFrame(pad);
    }
  }

  private int random(int bound) {
    seed = seed * 48271 % Integer.MAX_VALUE;
    return (int) (seed % bound);
  }
}
