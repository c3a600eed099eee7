package twinpad.forensics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.state.NamedState;

/**
 * All that traces can tell of one moment. A state counts as a peer's only if it has the hash that
 * the peer reported, whether it was kept, replayed or worked out.
 */
public final class Evidence {
  private static final int LATER_FRAMES = 4;

  private final Moment moment;
  private final @Nullable Game game;
  private final HashPage page;
  private final List<ReplayInputs> replayInputs = new ArrayList<>();
  private final Map<Long, NamedState> states = new LinkedHashMap<>();
  private final Map<Long, Machine> replays = new HashMap<>();
  private final Set<Long> workedOut = new HashSet<>();

  /** The next few frames of this epoch at which a state was kept. */
  final TreeSet<Integer> laterFrames = new TreeSet<>();

  Evidence(List<TraceSource> sources, Peers peers, Moment moment, @Nullable Game game)
      throws BadInputException {
    this.moment = moment;
    this.game = game;
    page = new HashPage(moment.order());
    for (int i = 0; i < sources.size(); i++) {
      replayInputs.add(new ReplayInputs(moment.frame()));
    }
    Pass pass = new Pass(sources, peers);
    Collector collector = new Collector();
    while (pass.step(collector)) {
      if (pass.settled() > moment.order() && laterFrames.size() == LATER_FRAMES) {
        break;
      }
    }
    if (game != null) {
      replay(game);
    }
    workOut();
  }

  public Row row() {
    return page.row(0);
  }

  /** The peer's state, or null if the evidence does not give it. */
  public @Nullable NamedState stateOf(int peer) {
    return states.get(hashOf(peer));
  }

  /** Whether the peer's state was found from its hash, as one word away from another state. */
  public boolean isWorkedOut(int peer) {
    return workedOut.contains(hashOf(peer));
  }

  /** The machine that a replay has brought to the peer's state, with its picture; or null. */
  public @Nullable Machine replayOf(int peer) {
    return replays.get(hashOf(peer));
  }

  /**
   * A machine that has drawn the frame after the peer's state, or null. A state holds no picture,
   * so this is the nearest one for a state that no replay reaches.
   */
  public @Nullable Machine nextFrameOf(int peer) throws BadInputException {
    NamedState state = stateOf(peer);
    if (state == null || game == null) {
      return null;
    }
    ReplayInputs inputs = replayInputs.get(peer < replayInputs.size() ? peer : 0);
    Machine machine = inputs.load(state, game);
    machine.advance(inputs.nextInput, true);
    return machine;
  }

  /** Whether a replay from a keyframe arrives at the peer's hash. */
  public boolean isReplayed(int peer) {
    return replayOf(peer) != null;
  }

  /** The input that took the writer of a trace to this frame. */
  @Nullable Long inputOf(int peer) {
    return peer < replayInputs.size() ? replayInputs.get(peer).lastInput : null;
  }

  private @Nullable Long hashOf(int peer) {
    return row().hashes().get(peer);
  }

  private void replay(Game anyCopy) throws BadInputException {
    for (ReplayInputs inputs : replayInputs) {
      boolean itsGame = inputs.game != null && inputs.game.digest().equals(anyCopy.id().digest());
      Machine machine = itsGame ? inputs.replay(anyCopy) : null;
      if (machine != null) {
        NamedState state = NamedState.of(machine);
        states.put(state.hash(), state);
        replays.put(state.hash(), machine);
      }
    }
  }

  private void workOut() {
    List<NamedState> certain = new ArrayList<>(states.values());
    for (Long hash : row().hashes().values()) {
      for (int i = 0; i < certain.size() && !states.containsKey(hash); i++) {
        NamedState neighbour = certain.get(i).neighbourWith(hash);
        if (neighbour != null) {
          states.put(hash, neighbour);
          workedOut.add(hash);
        }
      }
    }
  }

  private final class Collector implements Cursor.Listener {
    @Override
    public void start(int trace, int epoch, Entry.Start start) {
      if (epoch <= moment.epoch() || replayInputs.get(trace).game == null) {
        replayInputs.get(trace).game = start.game();
      }
    }

    @Override
    public void hash(int peer, Moment at, long hash, boolean own) {
      if (at.order() == moment.order()) {
        page.put(peer, 0, hash, own);
      }
    }

    @Override
    public void input(int trace, Moment at, long word) {
      if (at.epoch() == moment.epoch()) {
        replayInputs.get(trace).input(at.frame(), word);
      }
    }

    @Override
    public void state(int trace, Moment at, Entry.State kept) {
      if (at.epoch() != moment.epoch()) {
        return;
      }
      if (at.frame() == moment.frame()) {
        states.put(kept.state().hash(), kept.state());
      } else if (at.frame() > moment.frame()) {
        laterFrames.add(at.frame());
        if (laterFrames.size() > LATER_FRAMES) {
          laterFrames.pollLast();
        }
      } else if (!kept.atDesync()) {
        replayInputs.get(trace).keyframe(kept);
      }
    }
  }
}
