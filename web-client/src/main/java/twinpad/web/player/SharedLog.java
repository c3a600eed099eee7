package twinpad.web.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Sha256;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.saves.Autosave;
import twinpad.saves.Slot;
import twinpad.state.Snapshot;
import twinpad.timeline.Timeline;
import twinpad.web.store.Keeper;
import twinpad.web.store.Replies;

/**
 * A shared game's confirmed frames, as a timeline of their own. It is stored apart from the solo
 * saves, and carries on through reloads, rewinds and later evenings.
 */
final class SharedLog {
  private static final int NAME_DIGITS = 12;

  private final Services services;
  private @Nullable Timeline timeline;

  /** The last shared game that this browser stored, which the lobby's may turn out to continue. */
  private @Nullable Timeline earlier;

  private @Nullable Keeper keeper;

  SharedLog(Services services) {
    this.services = services;
  }

  @Nullable Timeline timeline() {
    return timeline;
  }

  void readEarlier(NesGame game, Runnable ready) {
    Consumer<Timeline> read =
        stored -> {
          earlier = stored;
          ready.run();
        };
    services.shelf.refresh(
        () -> {
          Slot slot = services.shelf.newest(game.id().digest(), Slot.Kind.SHARED);
          if (slot == null) {
            ready.run();
          } else {
            Autosave.resume(services.saves, slot, game, Replies.of(read, cause -> ready.run()));
          }
        });
  }

  /** The confirmed frames now follow from this state. */
  void anchor(Machine start, String secret) {
    Snapshot state = Snapshot.of(start);
    if (!joins(timeline, start, state.hash())) {
      timeline = joins(earlier, start, state.hash()) ? earlier : fresh(start, state);
    }
    earlier = null;
    if (keeper == null) {
      // Each tab and lobby has a slot of its own, so no evening overwrites another.
      byte[] owner = (secret + services.browser.site().tabId()).getBytes(UTF_8);
      String name = Sha256.of(owner).hex().substring(0, NAME_DIGITS);
      keeper = new Keeper(services.saves, services.storageTrouble);
      keeper.open((NesGame) start.game(), Slot.Kind.SHARED, name, () -> {});
    }
  }

  private static Timeline fresh(Machine start, Snapshot state) {
    Machine own = start.game().powerOn();
    state.restore(own);
    return Timeline.startingAt(own);
  }

  /** Moves a timeline to the start's frame, and says whether it passes through that state. */
  private static boolean joins(@Nullable Timeline candidate, Machine start, long hash) {
    if (candidate == null || !candidate.machine().game().id().equals(start.game().id())) {
      return false;
    }
    if (candidate.frame() != start.frame()
        && candidate.seekCost(start.frame()) <= Indexing.LONGEST_SEEK) {
      candidate.seek(start.frame());
    }
    boolean passes = Snapshot.of(candidate.machine()).hash() == hash;
    if (passes) {
      candidate.cut();
    }
    return passes;
  }

  void confirm(long input) {
    if (timeline != null) {
      timeline.record(input, false);
    }
  }

  void index() {
    if (timeline != null) {
      Indexing.work(timeline, services.browser, Indexing.SPARE_MILLIS);
    }
  }

  /** Lends the machine as it was at a frame. Returns false if that part is not indexed yet. */
  boolean lookAt(int frame, Consumer<Machine> action) {
    if (timeline == null
        || (timeline.seekCost(frame) > Indexing.LONGEST_SEEK && timeline.indexedTo() < frame)) {
      return false;
    }
    Snapshot present = Snapshot.of(timeline.machine());
    timeline.seek(frame);
    action.accept(timeline.machine());
    present.restore(timeline.machine());
    return true;
  }

  void store() {
    if (timeline != null && keeper != null) {
      keeper.keep(timeline, services.screen::thumbnail, services.browser.date(), true);
    }
  }
}
