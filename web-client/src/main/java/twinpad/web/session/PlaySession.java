package twinpad.web.session;

import java.util.Optional;
import java.util.function.Function;
import twinpad.bytes.BadInputException;
import twinpad.machine.Buttons;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;
import twinpad.web.library.Line;
import twinpad.web.viewmodel.Model;

/**
 * What the page can do with the game that is on the screen. It has a solo form and a shared one.
 * The defaults are for what only makes sense alone, whose buttons a shared game turns off.
 */
public interface PlaySession {
  /** Runs what is due by this time, and says when to come back. */
  double runUntil(double time);

  /** {@code always} also stores a game whose battery RAM has not changed. */
  void store(boolean always);

  /** The line that is played. A shared game has none until it starts. */
  Optional<Line> line();

  /** Of a shared game, this holds the confirmed frames only, and stands at their end. */
  Timeline timeline() throws BadInputException;

  /** What "Download the movie" gives. */
  Movie movie() throws BadInputException;

  /** A bit for each player at this screen who is in the game. */
  int localPlayers();

  /** False while the player looks at the past, and the page is to follow each step. */
  boolean isLive();

  Model playback();

  /** What "Copy diagnostics" copies. It holds no name and no lobby's secret. */
  Model diagnostics();

  void togglePause();

  void rewind(boolean held);

  /** Only looks: nothing is cut until {@link #playFromHere}. */
  void scrub(int frame);

  void playFromHere() throws BadInputException;

  /** Presses Reset or Power. */
  void press(Function<Buttons, Integer> button);

  String quickSaveName();

  /** Runs {@code saveHere}, or has everyone in the game save on one frame. */
  void quickSave(Runnable saveHere);

  /** Forgets the frame that was picked by scrubbing a game that plays on. */
  default void unmark() {}

  default void hurry(boolean held) {}

  default void setSpeed(double speed) {}

  default void stepForward() {}

  default void stepBack() {}

  default void undoCut() throws BadInputException {}
}
