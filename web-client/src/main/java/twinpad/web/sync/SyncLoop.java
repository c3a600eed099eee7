package twinpad.web.sync;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;

/** When the rounds of one membership run, and how sync stands. */
final class SyncLoop {
  /** How often a tab that is seen asks for other devices' changes. */
  private static final int POLL_MILLIS = 5_000;

  /**
   * The least time between the rounds that play causes. It is under that between automatic saves.
   */
  private static final int PLAY_MILLIS = 2_000;

  /** A hidden tab leaves another tab's changes to that one for so long. */
  private static final int DEFERENCE_MILLIS = 7_000;

  /** After a pause, a save is sent at once if it is written within this time. */
  private static final int HURRY_MILLIS = 2_000;

  private static final int MOMENT_MILLIS = 250;
  private static final int FIRST_RETRY_MILLIS = 1_000;
  private static final int LAST_RETRY_MILLIS = 30_000;

  /** Devices that have not met for this long may have played unaware of each other. */
  private static final int APART_MILLIS = 15_000;

  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final String SYNCING = "Syncing…";

  final Membership membership;
  final LibraryReplica replica;
  final Handover handover;

  private final SyncPlatform platform;
  private final Runnable changed;
  private final Errand errand;

  private final Set<String> reported = new HashSet<>();

  private String status = SYNCING;
  private String trouble = "";
  private @Nullable Why refusal;
  private boolean stopped;
  private boolean running;
  private boolean visible = true;
  private boolean justJoined;
  private boolean playing;
  private double dueAt = NEVER;
  private int alarms;
  private double startedAt = -NEVER;
  private double inTouchUntil = -NEVER;
  private double hurryUntil = -NEVER;
  private int retryMillis = FIRST_RETRY_MILLIS;

  SyncLoop(SyncPlatform platform, Membership membership, boolean justJoined, Runnable changed) {
    this.platform = platform;
    this.membership = membership;
    this.justJoined = justJoined;
    this.changed = changed;
    replica = new LibraryReplica(platform, membership);
    handover = new Handover(replica, membership, platform.player(), this::forget);
    errand = new Errand(() -> !stopped, this::failed);
  }

  String status() {
    return status;
  }

  String trouble() {
    return trouble;
  }

  /** Why the last round failed; null if it did not. */
  @Nullable Why refusal() {
    return refusal;
  }

  /** While it is, what is here is only a part of what is coming. */
  boolean isExchanging() {
    return running;
  }

  void stop() {
    stopped = true;
  }

  void setVisible(boolean seen) {
    visible = seen;
    if (seen) {
      // A tab that was frozen has heard of no writes.
      replica.local.doubtAll();
      inTouchUntil = -NEVER;
      retry();
    }
  }

  void retry() {
    replica.retrySetbacks();
    runIn(0);
  }

  /** The game has stopped, and the device may be put away at any moment. */
  void hurry() {
    hurryUntil = platform.now() + HURRY_MILLIS;
    playing = false;
    status = refusal == null ? SYNCING : status;
    runIn(MOMENT_MILLIS);
  }

  /** One transaction, of any tab, has written these keys. */
  void stored(List<String> keys) {
    boolean item = false;
    boolean bySync = false;
    for (String key : keys) {
      replica.local.doubt(key);
      item |= ItemKind.of(key) != null;
      bySync |= key.startsWith(Membership.LEDGERS);
    }
    double now = platform.now();
    if (!item || refusal != null) {
      return;
    }
    if (now < hurryUntil) {
      runIn(0);
    } else if (!visible) {
      if (!bySync) {
        runIn(DEFERENCE_MILLIS);
      }
    } else {
      playing |= !bySync && keys.contains(replica.local.open().key);
      runIn(Math.max(0, startedAt + PLAY_MILLIS - now));
    }
  }

  private void forget(StoredItem fork) {
    replica.local.replace(
        fork, StoredItem.NOTHING, errand.part(changedMeanwhile -> {}), this::hurry);
  }

  private void runIn(double millis) {
    double time = platform.now() + millis;
    if (time < dueAt) {
      dueAt = time;
      setAlarm();
    }
  }

  private void setAlarm() {
    int alarm = ++alarms;
    if (dueAt != NEVER && !running) {
      platform.after(
          (int) Math.max(0, dueAt - platform.now()),
          () -> {
            if (alarm == alarms && !stopped) {
              run();
            }
          });
    }
  }

  private void run() {
    running = true;
    dueAt = NEVER;
    startedAt = platform.now();
    replica.look(
        errand,
        () -> {
          boolean wasApart = platform.now() > inTouchUntil;
          if (wasApart) {
            handover.meet(justJoined);
          }
          justJoined = false;
          replica.settle(wasApart, errand, this::count, result -> finished(result, wasApart));
        });
  }

  private void count(int left) {
    if (left > 2) {
      status = "Syncing: " + left + " to go…";
      changed.run();
    }
  }

  private void finished(LibraryReplica.RoundResult result, boolean wasApart) {
    boolean done = result.left() == 0;
    if (done || !wasApart) {
      inTouchUntil = platform.now() + APART_MILLIS;
    }
    refusal = null;
    retryMillis = FIRST_RETRY_MILLIS;
    report(result.trouble());
    if (playing && result.left() <= 2) {
      status = "Syncing as you play.";
    } else if (done && dueAt > platform.now() + MOMENT_MILLIS) {
      status = trouble.isEmpty() ? "Everything is synced." : "Not everything is synced.";
    } else if (result.left() <= 2) {
      status = SYNCING;
    }
    playing = false;
    endRound(!done ? MOMENT_MILLIS : visible ? POLL_MILLIS : NEVER);
  }

  private void failed(Refused failure) {
    boolean offline = failure.text().equals(RelayLibrary.UNREACHABLE);
    refusal = failure.why();
    inTouchUntil = -NEVER;
    status =
        offline
            ? "Offline. Your games are kept here, and will sync when the relay can be reached."
            : "Not synced. Your games are kept here.";
    if (failure.why() == Why.UNKNOWN) {
      report(failure.text());
    } else {
      trouble = offline ? "" : failure.text();
    }
    int wait = retryMillis;
    retryMillis = Math.min(2 * wait, LAST_RETRY_MILLIS);
    endRound(wait);
  }

  /** Trouble that will not pass by itself is also said once, since the panel may be closed. */
  private void report(String lasting) {
    trouble = lasting;
    if (!lasting.isEmpty() && reported.add(lasting)) {
      platform.player().tell(lasting);
    }
  }

  private void endRound(double nextInMillis) {
    running = false;
    dueAt = Math.min(dueAt, platform.now() + nextInMillis);
    setAlarm();
    changed.run();
  }
}
