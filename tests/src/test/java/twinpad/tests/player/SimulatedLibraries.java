package twinpad.tests.player;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;
import twinpad.protocol.sync.SyncCall;
import twinpad.protocol.sync.SyncRequest.MoveHead;
import twinpad.relay.library.Libraries;
import twinpad.relay.library.LibraryDatabase;
import twinpad.relay.lobby.Policy;
import twinpad.tests.netplay.World;

/** The relay's own libraries, in SQLite, on a world's clock. */
final class SimulatedLibraries implements AutoCloseable {
  Policy policy = Policy.STANDARD;
  boolean takesGames = true;

  /** How often a device has asked to move a head. */
  int moves;

  private final World world;
  private LibraryDatabase database;

  SimulatedLibraries(World world, Path folder) throws IOException {
    this.world = world;
    database = LibraryDatabase.open(folder.toString());
  }

  /** Starts the relay again with the data in this folder. */
  void restartWith(Path folder) throws IOException {
    database.close();
    database = LibraryDatabase.open(folder.toString());
  }

  byte[] answer(byte[] message) {
    SyncCall call = Objects.requireNonNull(SyncCall.decode(message));
    moves += call.request() instanceof MoveHead ? 1 : 0;
    try {
      return new Libraries(
              database, policy, takesGames, () -> (long) world.now(), world.random::nextLong)
          .answer(call)
          .encode();
    } catch (SQLException failure) {
      throw new AssertionError(failure);
    }
  }

  @Override
  public void close() {
    database.close();
  }
}
