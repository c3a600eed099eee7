package twinpad.machine;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.state.Container;
import twinpad.state.Container.Chunk;
import twinpad.state.Fields;

/**
 * A {@code .tpstate}: a game's identity and a machine's fields. Equal machines give equal bytes.
 */
public final class StateFile {
  /** Version 2 differs only in that its game may be of a later revision than the first. */
  private static final Container FORMAT = new Container('S', 2, "save state");

  private static final char GAME = 'G';
  private static final char FIELDS = 'F';

  private StateFile() {}

  public static boolean recognises(byte[] file) {
    return FORMAT.recognises(file);
  }

  public static byte[] write(Machine machine) {
    ByteWriter out = FORMAT.start(machine.game().revision() == Game.FIRST_REVISION ? 1 : 2);
    Container.writeChunk(out, GAME, machine.game().id().toBytes());
    Container.writeChunk(out, FIELDS, Fields.write(machine));
    return out.toArray();
  }

  /** The game that the state belongs to. */
  public static GameId gameOf(byte[] file) throws BadInputException {
    return GameId.read(FORMAT.require(FORMAT.readAll(file), GAME));
  }

  /**
   * A new machine in the stored state, running {@code game} with the stored settings. No existing
   * machine is touched, so a refusal loses nothing.
   */
  public static Machine read(byte[] file, Game game) throws BadInputException {
    List<Chunk> chunks = FORMAT.readAll(file);
    GameId id = GameId.read(FORMAT.require(chunks, GAME));
    if (!id.digest().equals(game.id().digest())) {
      throw new BadInputException(
          "This save state is for another game, not " + game.title() + ". Open that game first.");
    }
    Machine machine = game.withSetup(id.setup()).powerOn();
    Fields.read(FORMAT.require(chunks, FIELDS), machine);
    return machine;
  }
}
