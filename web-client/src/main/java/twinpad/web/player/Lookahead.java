package twinpad.web.player;

import twinpad.nes.Nes;
import twinpad.state.Snapshot;
import twinpad.web.output.Screen;

/** A second console that runs ahead of a game without touching it, for its picture alone. */
final class Lookahead {
  private final Nes scout;

  private final Screen screen;

  Lookahead(Nes nes, Screen screen) {
    this.screen = screen;
    scout = nes.game().powerOn();
  }

  /** The console after so many frames from this state, with this input held. */
  Nes run(Snapshot state, long input, int frames) {
    screen.dress(scout);
    state.restore(scout);
    for (int left = frames; left > 0; left--) {
      scout.advance(input, left == 1);
    }
    return scout;
  }
}
