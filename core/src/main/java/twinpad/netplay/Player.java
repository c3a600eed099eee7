package twinpad.netplay;

import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.protocol.Notice;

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
