package twinpad.api;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;

/**
 * An {@link Emulator}'s whole state in memory, with the recording that led to it. It can be
 * restored any number of times, in any order, and into any emulator of the same game.
 */
public final class SavePoint {
  Game game;
  Snapshot state;
  @Nullable InputChain past;

  SavePoint(Machine machine, @Nullable InputChain past) {
    game = machine.game();
    state = Snapshot.of(machine);
    this.past = past;
  }

  /** {@return the state hash, as {@link Emulator#hash} gives it} */
  public String hash() {
    return Snapshot.format(state.hash());
  }

  /** Whether the state fits the machine as it is set up. */
  @SuppressWarnings("ReferenceEquality") // The usual case then costs no comparison of digests.
  boolean fits(Machine machine) throws BadInputException {
    if (machine.game() == game || machine.game().id().equals(game.id())) {
      return true;
    }
    if (!machine.game().id().digest().equals(game.id().digest())) {
      throw new BadInputException("This snapshot is of another game.");
    }
    return false;
  }

  void capture(Machine machine, @Nullable InputChain newPast) throws BadInputException {
    if (fits(machine)) {
      state.capture(machine);
    } else {
      state = Snapshot.of(machine);
    }
    game = machine.game();
    past = newPast;
  }
}
