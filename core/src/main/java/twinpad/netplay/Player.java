package twinpad.netplay;

import org.jspecify.annotations.Nullable;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.protocol.Notice;
import twinpad.timeline.Movie;

/** The page or the command line, as a {@link NetplayClient} asks it things and tells it things. */
public interface Player {
  /** What the player holds for this frame, which lies a few frames ahead of the picture. */
  int controls(int frame);

  /** Asks for the player's own copy. Answer now or later with {@link NetplayClient#provideGame}. */
  void findGame(GameId id, String title);

  /** Where play starts, if this player is the host. The machine is only read. */
  default Machine present(Game game) {
    return game.powerOn();
  }

  /** The movie that ends on the {@link #present} frame, if the shared game is to continue one. */
  default @Nullable Movie past() {
    return null;
  }

  /**
   * Whether this player can follow the lobby to another game. If not, the host cannot change it.
   */
  default boolean changesGames() {
    return false;
  }

  /** The lobby turns to another game. The client's movie and machines last until this returns. */
  default void leavingGame() {}

  /** The machine has made a new frame's picture and sound. Frames that are re-run never come. */
  default void shown(Machine machine) {}

  /** The machine has run a frame, for the first time or again. */
  default void advanced(Machine machine) {}

  /** The confirmed frames now follow from this state. The machine is only to be read, and now. */
  default void anchored(Machine start) {}

  /** {@code input} led to {@code frame} and its state hash, and will never be taken back. */
  default void confirmed(int frame, long input, long hash) {}

  default void noticed(Notice notice) {}

  default void desynced(Desync evidence) {}
}
