package twinpad.tests.player;

import java.util.Map;
import java.util.SplittableRandom;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.state.StateVisitor;

/**
 * A game whose state is a hash of all the input that has led to it, so a state names its whole
 * past. It runs at few frames a second, so that long play is cheap. Its file is one byte, its
 * number.
 */
record TrailGame(int number, int setting, Map<Long, Long> parents) implements Game {
  static final int RATE = 10;
  static final int BATTERY_SIZE = 128;

  @Override
  public GameId id() {
    return new GameId(Sha256.of(file()), Bytes.copyOf(new byte[] {(byte) setting}));
  }

  @Override
  public String title() {
    return "Game" + number;
  }

  @Override
  public byte[] file() {
    return new byte[] {(byte) number};
  }

  @Override
  public Game withSetup(Bytes setup) {
    return new TrailGame(number, setup.toArray()[0], parents);
  }

  TrailGame toggled(int bit) {
    return new TrailGame(number, setting ^ bit, parents);
  }

  @Override
  public double framesPerSecond() {
    return RATE;
  }

  @Override
  public long addControls(long input, int seat, int controls) {
    return input | ((controls & 0xFFL) << (8 * seat));
  }

  @Override
  public boolean hasBattery() {
    return true;
  }

  @Override
  public Trail powerOn() {
    return new Trail(this);
  }

  /** Each frame tells the game's {@code parents} which state it came from. */
  static final class Trail implements Machine {
    private final TrailGame game;
    private final byte[] battery = new byte[BATTERY_SIZE];
    private int frame;
    long hash;

    private Trail(TrailGame game) {
      this.game = game;
      hash = game.number;
    }

    @Override
    public Game game() {
      return game;
    }

    @Override
    public int frame() {
      return frame;
    }

    @Override
    public void advance(long input, boolean visible) {
      long next =
          new SplittableRandom(hash + 31 * input + 1009L * game.setting + 65537L * battery[1])
              .nextLong();
      game.parents.put(next, hash);
      hash = next;
      battery[0] += (byte) (input & 1);
      frame++;
    }

    @Override
    public byte[] battery() {
      return battery.clone();
    }

    @Override
    public void loadBattery(byte[] save) {
      System.arraycopy(save, 0, battery, 0, BATTERY_SIZE);
    }

    @Override
    public void visit(StateVisitor state) {
      frame = state.upTo("frame", frame, Integer.MAX_VALUE);
      hash =
          ((long) state.i32("high", (int) (hash >> 32)) << 32)
              | Integer.toUnsignedLong(state.i32("low", (int) hash));
      state.bytes("battery", battery);
    }
  }
}
