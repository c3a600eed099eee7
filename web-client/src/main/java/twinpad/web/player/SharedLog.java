package twinpad.web.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Sha256;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.netplay.NetplayClient;
import twinpad.saves.Autosave;
import twinpad.saves.Slot;
import twinpad.state.Snapshot;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;
import twinpad.web.store.Keeper;
import twinpad.web.store.Replies;

/**
 * A shared game's confirmed frames, as a timeline of their own. It follows the netplay client's
 * movie, adds the keyframes for going back, and is stored apart from the solo saves.
 */
final class SharedLog {
  private static final int NAME_DIGITS = 12;

  private final Services services;
  private @Nullable Timeline timeline;

  /** The last shared game that this browser stored, which the lobby's may turn out to continue. */
  private @Nullable Movie earlier;

  private @Nullable Keeper keeper;

  SharedLog(Services services) {
    this.services = services;
  }

  @Nullable Timeline timeline() {
    return timeline;
  }

  void readEarlier(Game game, Runnable ready) {
    Consumer<Timeline> read =
        stored -> {
          earlier = stored.recording();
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
    if (!leadsTo(start)) {
      timeline = Timeline.startingAt(copyOf(start));
    }
    if (keeper == null) {
      // Each tab and lobby has a slot of its own, so no evening overwrites another.
      byte[] owner = (secret + services.browser.site().tabId()).getBytes(UTF_8);
      String name = Sha256.of(owner).hex().substring(0, NAME_DIGITS);
      keeper = new Keeper(services.saves, services.storageTrouble);
      keeper.open(start.game(), Slot.Kind.SHARED, name, () -> {});
    }
  }

  private static Machine copyOf(Machine machine) {
    Machine own = machine.game().powerOn();
    Snapshot.of(machine).restore(own);
    return own;
  }

  /** After a rewind or a repair the timeline passes through the new start, and keeps its past. */
  private boolean leadsTo(Machine start) {
    if (timeline == null
        || !timeline.machine().game().id().equals(start.game().id())
        || !Indexing.reaches(timeline, start.frame())) {
      return false;
    }
    timeline.seek(start.frame());
    timeline.cut();
    return Snapshot.of(timeline.machine()).hash() == Snapshot.of(start).hash();
  }

  /**
   * Gives the client the movie from before a reload, and takes over any past that it has gained.
   */
  void shareThePast(NetplayClient client) throws BadInputException {
    if (timeline == null) {
      return;
    }
    Movie stored = earlier;
    earlier = null;
    if (stored != null) {
      client.recall(stored);
    }
    Movie whole = client.movie();
    if (whole != null && whole.length() > timeline.recording().length()) {
      timeline = Timeline.resuming(whole, timeline.machine());
    }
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
    if (timeline == null || !Indexing.reaches(timeline, frame)) {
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
