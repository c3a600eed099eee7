package twinpad.relay.lobby;

import java.util.concurrent.atomic.LongAdder;

/** Counts of what has happened in all of a relay's lobbies. Any thread may add to them. */
public final class Totals {
  public final LongAdder messages = new LongAdder();

  /** One for each frame of each player. */
  public final LongAdder inputs = new LongAdder();

  /** As the players report them. */
  public final LongAdder stalledFrames = new LongAdder();

  public final LongAdder desyncs = new LongAdder();
}
