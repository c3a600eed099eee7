package twinpad.web.player;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.nes.Nes;
import twinpad.state.Snapshot;
import twinpad.web.input.Controls;
import twinpad.web.output.FrameClock;
import twinpad.web.store.Battery;

/** A game that is played in this tab alone. */
final class Solo {
  private final Services services;
  private final Nes nes;
  private final @Nullable Battery battery;
  private final FrameClock clock = new FrameClock();
  private final RecentHashes hashes = new RecentHashes();
  private final Snapshot snapshot;
  private boolean paused;

  Solo(Services services, Nes nes, @Nullable Battery battery) {
    this.services = services;
    this.nes = nes;
    this.battery = battery;
    snapshot = Snapshot.of(nes);
  }

  Nes nes() {
    return nes;
  }

  @Nullable Battery battery() {
    return battery;
  }

  boolean paused() {
    return paused;
  }

  void setPaused(boolean pause) {
    paused = pause;
  }

  /** Runs the frames that are due by this time, and says when the next one is. */
  double runUntil(double time) {
    if (paused) {
      services.sound.rest();
      return Double.POSITIVE_INFINITY;
    }
    int frames = clock.due(time, nes.game().framesPerSecond());
    for (int i = 0; i < frames; i++) {
      runFrame();
    }
    if (frames > 0) {
      services.browser.devices().draw(nes.pixels());
    }
    return clock.nextFrameAt();
  }

  private void runFrame() {
    long input = 0;
    for (int seat = 0; seat < Controls.SEATS; seat++) {
      input = nes.game().addControls(input, seat, services.controls.read(seat));
    }
    nes.advance(input, true);
    services.sound.play(nes);
    snapshot.capture(nes);
    hashes.add(nes.frame(), snapshot.hash());
  }

  void store() {
    if (battery != null) {
      battery.keep(nes);
    }
  }

  Map<Integer, Long> recentHashes() {
    return hashes.toMap();
  }
}
