package twinpad.web.session.solo;

import twinpad.machine.Machine;
import twinpad.state.Snapshot;
import twinpad.web.output.Screen;

/** A second console that runs ahead of a game without touching it, for its picture alone. */
final class Lookahead {
  private final Machine scout;

  private final Screen screen;

  Lookahead(Machine machine, Screen screen) {
    this.screen = screen;
    scout = machine.game().powerOn();
  }

  boolean fits(Machine machine) {
    return scout.game().id().equals(machine.game().id());
  }

  /** The console after so many frames from this state, with this input held. */
  Machine run(Snapshot state, long input, int frames) {
    screen.dress(scout);
    state.restore(scout);
    for (int left = frames; left > 0; left--) {
      scout.advance(input, left == 1);
    }
    return scout;
  }
}
