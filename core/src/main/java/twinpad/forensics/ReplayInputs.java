package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.state.NamedState;

/** What one trace holds for replaying to a frame: the last keyframe before it, and the inputs. */
final class ReplayInputs {
  /** Keyframes are far closer than this, unless a trace is faulty. */
  private static final int MAX_REPLAY = 1 << 20;

  private final int target;
  private final List<Long> inputs = new ArrayList<>();
  private Entry.@Nullable State base;
  @Nullable GameId game;

  /** The input that led to the frame, and the one that follows it. */
  @Nullable Long lastInput;

  long nextInput;

  ReplayInputs(int target) {
    this.target = target;
  }

  void keyframe(Entry.State keyframe) {
    if (keyframe.frame() < target) {
      base = keyframe;
      inputs.clear();
    }
  }

  void input(int frame, long word) {
    boolean follows = base != null && frame == base.frame() + inputs.size();
    if (follows && frame < target && inputs.size() < MAX_REPLAY) {
      inputs.add(word);
    }
    if (frame == target - 1) {
      lastInput = word;
    } else if (frame == target) {
      nextInput = word;
    }
  }

  /** A machine that has run from the keyframe to the frame and drawn it; null if none can. */
  @Nullable Machine replay(Game anyCopy) throws BadInputException {
    if (base == null || base.frame() + inputs.size() != target) {
      return null;
    }
    Machine machine = load(base.state(), anyCopy);
    for (int i = 0; i < inputs.size(); i++) {
      machine.advance(inputs.get(i), i == inputs.size() - 1);
    }
    return machine;
  }

  /** A new machine in this state, with the trace's settings. */
  Machine load(NamedState state, Game anyCopy) throws BadInputException {
    Machine machine = (game == null ? anyCopy : anyCopy.withSetup(game.setup())).powerOn();
    state.loadInto(machine);
    return machine;
  }
}
