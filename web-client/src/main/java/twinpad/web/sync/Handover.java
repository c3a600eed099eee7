package twinpad.web.sync;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.sync.SyncAnswer.KnownDevice;
import twinpad.saves.Slot;
import twinpad.web.library.PlayedPlace;
import twinpad.web.library.SaveEntry;
import twinpad.web.viewmodel.Choice;

/** What this tab offers when another device has played: to go on from there, or to choose. */
final class Handover {
  private final LibraryReplica replica;
  private final LocalLibrary local;
  private final RelayLibrary relay;
  private final String device;
  private final SyncPlatform.TabPlayer player;
  private final Consumer<StoredItem> forkDecided;

  /** The digests of the forks and places that the player has answered for in this tab. */
  private final Set<String> answered = new HashSet<>();

  /** What another device had played last when the player came to this one; else empty. */
  private String arrivedKey = "";

  /** The open slot that the player has been moved from, until its tab writes again. */
  private String leftKey = "";

  Handover(
      LibraryReplica replica,
      Membership membership,
      SyncPlatform.TabPlayer player,
      Consumer<StoredItem> forkDecided) {
    this.replica = replica;
    this.player = player;
    this.forkDecided = forkDecided;
    local = replica.local;
    relay = replica.relay;
    device = membership.device();
  }

  /**
   * The devices are in touch again, and nothing has been exchanged yet. Play is not interrupted.
   */
  void meet(boolean justJoined) {
    RelayItem latest = relay.latest("");
    if (latest != null
        && !latest.head.device().equals(device)
        && (justJoined || !local.isAhead(local.open()))) {
      arrivedKey = latest.key;
    }
  }

  @Nullable Prompt prompt() {
    StoredItem open = local.open();
    leftKey = isOvertaken(open) ? leftKey : "";
    StoredItem own = successorOf(open);
    StoredItem arrived = local.item(arrivedKey, ItemKind.PROGRESS);
    StoredItem offered = isOvertaken(arrived) && !answered.contains(arrived.digest) ? arrived : own;
    Prompt fork = choice(open.forkKey(), own);
    if (fork == null && offered != null) {
      fork = choice(offered.forkKey(), own);
    }
    if (fork != null || offered == null || offered.slot == null) {
      return fork;
    }
    Prompt prompt =
        new Prompt(
            "Go on where you left off",
            "This was played on another device.",
            new Choice(
                "Not now",
                () -> {
                  answered.add(offered.digest);
                  stay(own);
                }));
    addCard(prompt, offered, lastWriterOf(offered), () -> {});
    return prompt;
  }

  /** Sync has put it here, and no tab has opened it since. */
  private static boolean isOvertaken(StoredItem item) {
    return item.slot != null
        && item.progress != null
        && (item.progress.isFromElsewhere() || item.slot.kind() != Slot.Kind.LINE);
  }

  /** What the open game must go on with, if not with what its tab has in memory. */
  private @Nullable StoredItem successorOf(StoredItem open) {
    if (open.key.equals(leftKey)
        || open.progress == null
        || open.progress.isLeft()
        || answered.contains(open.key)
        || !(isOvertaken(open) || replica.isInTheWay(open))) {
      return null;
    }
    RelayItem latest = relay.latest(open.forkKey());
    StoredItem successor = latest == null ? open : local.item(latest.key, ItemKind.PROGRESS);
    return successor.isAbsent() ? null : successor;
  }

  private @Nullable Prompt choice(String forkKey, @Nullable StoredItem own) {
    StoredItem fork = local.item(forkKey, ItemKind.FORK);
    List<StoredItem> sides = new ArrayList<>();
    fork.sides().forEach(key -> sides.add(local.item(key, ItemKind.PROGRESS)));
    sides.removeIf(side -> side.progress == null);
    if (sides.size() < 2 || answered.contains(fork.digest)) {
      return null;
    }
    Prompt prompt =
        new Prompt(
            "Two devices have played on",
            "Choose where to go on. Whatever you do not choose stays under Saves.",
            new Choice(
                "Decide later",
                () -> {
                  answered.add(fork.digest);
                  stay(own != null && fork.sides().contains(local.open().key) ? local.open() : own);
                }));
    for (StoredItem side : sides) {
      addCard(
          prompt,
          side,
          authorOf(side),
          () -> {
            answered.add(fork.digest);
            forkDecided.accept(fork);
          });
    }
    return prompt;
  }

  private void addCard(Prompt prompt, StoredItem item, String deviceId, Runnable chosen) {
    if (item.slot != null) {
      SaveEntry entry = PlayedPlace.entryOf(item.slot);
      prompt.addCard(
          entry,
          nameOf(deviceId),
          () -> {
            chosen.run();
            moveOn();
            if (entry.isShared()) {
              player.goOnTogether(entry.id());
            } else {
              player.goOn(entry.id(), false);
            }
          });
    }
  }

  /** The player stays with the open game, but not with a past that has been overtaken. */
  private void stay(@Nullable StoredItem successor) {
    moveOn();
    if (successor != null
        && successor.slot != null
        && !PlayedPlace.entryOf(successor.slot).isShared()) {
      player.goOn(PlayedPlace.entryOf(successor.slot).id(), true);
    }
  }

  private void moveOn() {
    // The player must list what has arrived before it is asked to go there.
    player.slotsChanged();
    StoredItem open = local.open();
    arrivedKey = "";
    leftKey = open.key;
    if (replica.isInTheWay(open)) {
      answered.add(open.key);
    }
  }

  /** The device that has played it, though another may have opened it since. */
  private String authorOf(StoredItem item) {
    RelayItem remote = relay.item(item.key);
    return remote == null || local.isAhead(item) ? device : remote.version.author();
  }

  private String lastWriterOf(StoredItem item) {
    RelayItem remote = relay.item(item.key);
    return remote == null || remote.head.device().equals(device) ? "" : remote.head.device();
  }

  private String nameOf(String id) {
    for (KnownDevice known : relay.summary().devices()) {
      if (known.id().equals(id) && !id.equals(device)) {
        return known.name();
      }
    }
    return id.equals(device) ? "This device" : "Another device";
  }
}
