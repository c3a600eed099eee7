package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;

/** A snapshot that knows its game, because a script may hand it to any console. */
public final class GameSnapshot {
  private final Game game;
  private final Snapshot snapshot;

  GameSnapshot(Machine machine) {
    game = machine.game();
    snapshot = Snapshot.of(machine);
  }

  @JSExport
  public String hash() {
    return Snapshot.format(snapshot.hash());
  }

  void capture(Machine machine) throws BadInputException {
    requireSameGame(machine);
    snapshot.capture(machine);
  }

  void restore(Machine machine) throws BadInputException {
    requireSameGame(machine);
    snapshot.restore(machine);
  }

  @SuppressWarnings("ReferenceEquality") // The usual case then costs no comparison of digests.
  private void requireSameGame(Machine machine) throws BadInputException {
    if (machine.game() != game && !machine.game().id().equals(game.id())) {
      throw new BadInputException("This snapshot is of another game, or of other settings.");
    }
  }
}
