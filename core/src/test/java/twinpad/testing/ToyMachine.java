package twinpad.testing;

import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.state.Derived;
import twinpad.state.Snapshot;
import twinpad.state.StateVisitor;

/** Mixes every input into its state for good, so that any wrong frame shows ever after. */
public class ToyMachine implements Machine {
  /** Like a console's work RAM, only the start of the memory is busy. */
  private static final int BUSY_BYTES = 2048;

  public final byte[] ram;
  public int mixer = 1;

  /** Output: what the last visible frame showed, and how many frames this object has run. */
  @Derived public int picture;

  @Derived public int framesRun;

  private final ToyGame game;
  private int frame;

  public ToyMachine(ToyGame game) {
    this.game = game;
    ram = new byte[game.memorySize()];
  }

  public static long hash(Machine machine) {
    return Snapshot.of(machine).hash();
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
    mixer = mixer * 1_664_525 + Long.hashCode(input * 0x9E3779B97F4A7C15L) + 1_013_904_223;
    mixer += game.setup().length();
    ram[(mixer >>> 8) % Math.min(ram.length, BUSY_BYTES)] += (byte) (mixer >>> 24);
    frame++;
    framesRun++;
    picture = visible ? mixer : picture;
  }

  @Override
  public boolean lagged() {
    return frame % 10 == 0;
  }

  @Override
  public void visit(StateVisitor state) {
    frame = state.upTo("frame", frame, Integer.MAX_VALUE);
    state.part("cpu", cpu -> mixer = cpu.i32("mixer", mixer));
    state.bytes("ram", ram);
  }
}
