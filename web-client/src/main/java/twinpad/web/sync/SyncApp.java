package twinpad.web.sync;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.protocol.sync.SyncRequest;
import twinpad.protocol.sync.SyncRequest.Create;
import twinpad.protocol.sync.SyncRequest.Destroy;
import twinpad.protocol.sync.SyncRequest.ListHeads;
import twinpad.protocol.sync.SyncRequest.RemoveDevice;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.saves.Storage;
import twinpad.web.library.PlayedPlace;
import twinpad.web.store.Replies;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.View;

/** Sync in one tab. It runs beside the player, and shares only storage with it. */
public final class SyncApp {
  private final SyncPlatform platform;
  private final Storage storage;

  private @Nullable SyncLoop loop;
  private byte[] storedMembership = StoredItem.NOTHING;

  /** The library that is being made. A second try makes the same one. */
  private @Nullable Membership founding;

  private @Nullable Prompt question;
  private @Nullable Prompt offer;
  private String joinedDevice = "";
  private String problem = "";
  private boolean needsKey;
  private boolean waiting;
  private boolean visible = true;
  private boolean inLobby;
  private boolean arrivalsUntold;

  public SyncApp(SyncPlatform platform) {
    this.platform = platform;
    storage = platform.storage();
  }

  public void start(Runnable started) {
    readMembership(started);
  }

  /** Makes a library, or makes again one that the relay has lost. {@code key} may be empty. */
  @JSExport
  public void create(String key) {
    SyncLoop present = loop;
    if (waiting || (present != null && present.refusal() != Why.UNKNOWN)) {
      return;
    }
    Membership membership =
        present != null
            ? present.membership
            : founding != null ? founding : Membership.ofNewLibrary(platform);
    founding = membership;
    Errand errand =
        begin(
            refusal -> {
              needsKey |= refusal.why() == Why.NEEDS_KEY;
              problem = refusal.text();
            });
    new RelayLibrary(platform, membership)
        .ask(
            new Create(key.trim()),
            errand,
            made -> {
              needsKey = false;
              founding = null;
              setMembership(membership.encode(), errand, this::retry);
            });
  }

  /** Opens a sync link, or a text that holds one. */
  @JSExport
  public void join(String link) {
    String secret = Membership.secretIn(link);
    SyncLoop present = loop;
    if (secret.isEmpty()) {
      ask(
          Prompt.telling(
              "That is not a whole sync link",
              "Copy it again from Saves on your other device, or scan its QR code."));
    } else if (present != null && present.membership.secret().equals(secret)) {
      platform.player().tell("This browser already syncs with that link.");
      retry();
    } else if (present != null) {
      ask(
          Prompt.confirming(
              "Change to another library?",
              "This browser syncs with another link. If you change, its games and saves are added to the new library, where anyone with that link can see them. The old library stays on the relay, and only its own link leads back to it.",
              new Choice("Change library", () -> enter(secret))));
    } else {
      new Saves(storage).list(Replies.orElse(List.of(), slots -> enterOrAsk(secret, slots)));
    }
  }

  /** A link can come from anyone, so nothing of the player's own goes there unasked. */
  private void enterOrAsk(String secret, List<Slot> slots) {
    for (Slot slot : slots) {
      PlayedPlace progress = PlayedPlace.of(slot);
      if (progress == null || !progress.isBlank()) {
        ask(
            Prompt.confirming(
                "Sync this browser with that link?",
                "The games and saves that are here are added to its library, where anyone with the link can see them.",
                new Choice("Sync this browser", () -> enter(secret))));
        return;
      }
    }
    enter(secret);
  }

  private void enter(String secret) {
    Membership membership = Membership.of(secret, platform);
    String heading = "The sync link could not be opened";
    Errand errand =
        begin(
            refusal ->
                question =
                    refusal.why() == Why.UNKNOWN
                        ? Prompt.telling(heading, refusal.text())
                        : Prompt.confirming(
                            heading, refusal.text(), new Choice("Try again", () -> enter(secret))));
    // Listing after the last head only proves the link.
    new RelayLibrary(platform, membership)
        .ask(
            new ListHeads(Long.MAX_VALUE, platform.whereabouts().deviceName()),
            errand,
            known -> {
              joinedDevice = membership.device();
              setMembership(
                  membership.encode(),
                  errand,
                  () ->
                      platform
                          .player()
                          .tell("This browser now syncs. Your games are on their way."));
            });
  }

  @JSExport
  public void removeDevice(String id) {
    confirm(
        "Remove this device?",
        "It stops syncing, and keeps the games that it has. Whoever has the link can add it again.",
        "Remove",
        present -> request(present, new RemoveDevice(id), this::retry));
  }

  @JSExport
  public void leave() {
    confirm(
        "Stop syncing in this browser?",
        "It keeps its games, and the library stays on the relay. You need the link to come back.",
        "Stop syncing",
        present -> {
          // It works offline too. The others then go on listing this device.
          present.replica.relay.ask(
              new RemoveDevice(present.membership.device()),
              new Errand(() -> false, unheard -> {}),
              removed -> {});
          forgetMembership();
        });
  }

  @JSExport
  public void destroy() {
    confirm(
        "Delete everything from the relay?",
        "All devices stop syncing, and the link restores nothing any more. Each device keeps the games and saves that it has.",
        "Delete everything",
        present -> request(present, new Destroy(), this::forgetMembership));
  }

  private void confirm(String heading, String text, String label, Consumer<SyncLoop> action) {
    SyncLoop present = loop;
    if (present != null) {
      ask(
          Prompt.confirming(
              heading,
              text,
              new Choice(
                  label,
                  () -> {
                    if (present.equals(loop)) {
                      action.accept(present);
                    }
                  })));
    }
  }

  private void request(SyncLoop present, SyncRequest request, Runnable done) {
    Errand errand =
        begin(refusal -> question = Prompt.telling("That did not work", refusal.text()));
    present.replica.relay.ask(
        request,
        errand,
        answer -> {
          waiting = false;
          done.run();
        });
  }

  /** Takes what was pressed in the dialog. Its way out has the empty id. */
  @JSExport
  public void answer(String id) {
    Prompt shown = question != null ? question : offer;
    Runnable action = shown == null ? null : shown.action(id);
    if (action != null) {
      question = null;
      offer = null;
      action.run();
    }
    publish();
    publishPrompt();
  }

  @JSExport
  public void retry() {
    if (loop != null) {
      loop.retry();
    }
  }

  /** The game has been paused, or its tab hidden. */
  @JSExport
  public void hurry() {
    if (loop != null) {
      loop.hurry();
      publish();
    }
  }

  @JSExport
  public void setVisible(boolean seen) {
    visible = seen;
    if (loop != null) {
      loop.setVisible(seen);
    }
    if (seen) {
      readMembership(() -> {});
    }
  }

  /** No offer interrupts a shared game or an invitation. */
  @JSExport
  public void setInLobby(boolean inside) {
    inLobby = inside;
    loopChanged();
  }

  /** One transaction, of any tab, has written these keys. Spaces part them. */
  @JSExport
  public void stored(String joinedKeys) {
    List<String> keys = new ArrayList<>();
    boolean item = false;
    boolean ledger = false;
    for (StringTokenizer words = new StringTokenizer(joinedKeys, " "); words.hasMoreTokens(); ) {
      String key = words.nextToken();
      keys.add(key);
      item |= ItemKind.of(key) != null;
      ledger |= key.startsWith(Membership.LEDGERS);
    }
    if (keys.contains(Membership.KEY)) {
      readMembership(() -> {});
    } else if (loop != null) {
      loop.stored(keys);
    }
    if (ledger && keys.contains(ItemKind.BIOS_KEY)) {
      platform.player().biosChanged();
    } else if (item && ledger) {
      tellOfArrivals();
    }
  }

  /** The player lists all its slots for each word of this, so a stream of arrivals gives few. */
  private void tellOfArrivals() {
    if (!arrivalsUntold) {
      arrivalsUntold = true;
      platform.after(
          loop != null && loop.isExchanging() ? 1000 : 0,
          () -> {
            arrivalsUntold = false;
            platform.player().slotsChanged();
          });
    }
  }

  private Errand begin(Consumer<Refused> failed) {
    waiting = true;
    problem = "";
    publish();
    return new Errand(
        () -> true,
        refusal -> {
          waiting = false;
          failed.accept(refusal);
          publish();
          publishPrompt();
        });
  }

  private void forgetMembership() {
    if (loop != null) {
      loop.stop();
    }
    loop = null;
    setMembership(StoredItem.NOTHING, begin(refusal -> problem = refusal.text()), () -> {});
  }

  /** If another tab has changed it first, that one's stands. Earlier memberships' notes go. */
  private void setMembership(byte[] next, Errand errand, Runnable done) {
    byte[] seen = storedMembership;
    storage.read(
        "sync/",
        errand.then(
            entries -> {
              Map<String, byte[]> changes = new HashMap<>();
              for (String key : entries.keySet()) {
                if (key.startsWith(Membership.LEDGERS) && !Arrays.equals(seen, next)) {
                  changes.put(key, StoredItem.NOTHING);
                }
              }
              changes.put(Membership.KEY, next);
              storage.write(
                  Membership.KEY,
                  seen,
                  changes,
                  errand.then(
                      written -> {
                        waiting = false;
                        readMembership(done);
                      }));
            }));
  }

  private void readMembership(Runnable then) {
    storage.read(
        Membership.KEY,
        Replies.of(
            entries -> {
              storedMembership = entries.getOrDefault(Membership.KEY, StoredItem.NOTHING);
              follow(Membership.decode(storedMembership));
              then.run();
            },
            cause -> {
              problem = cause;
              publish();
              then.run();
            }));
  }

  private void follow(@Nullable Membership membership) {
    if (loop != null && !loop.membership.equals(membership)) {
      loop.stop();
      loop = null;
    }
    if (loop == null && membership != null) {
      SyncLoop started =
          new SyncLoop(
              platform, membership, membership.device().equals(joinedDevice), this::loopChanged);
      loop = started;
      problem = "";
      started.setVisible(visible);
      started.retry();
    }
    loopChanged();
  }

  private void loopChanged() {
    if (loop != null && loop.refusal() == Why.REMOVED) {
      platform
          .player()
          .tell(
              "This device was removed from its library, so it no longer syncs. Its games stay here.");
      forgetMembership();
    }
    if (loop == null || !loop.isExchanging()) {
      offer = loop == null || inLobby ? null : loop.handover.prompt();
      publishPrompt();
    }
    publish();
  }

  private void ask(Prompt prompt) {
    question = prompt;
    publishPrompt();
  }

  private void publishPrompt() {
    Prompt shown = question != null ? question : offer;
    platform.show(View.SYNC_QUESTION, shown == null ? new Model() : shown.model());
  }

  private void publish() {
    Model model = loop == null ? new Model() : SyncModel.of(loop, platform.whereabouts().pageUrl());
    platform.show(
        View.SYNC,
        model.put(Key.ERROR, problem).put(Key.NEEDS_KEY, needsKey).put(Key.BUSY, waiting));
  }
}
