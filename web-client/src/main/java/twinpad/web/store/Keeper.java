package twinpad.web.store;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.saves.Autosave;
import twinpad.saves.Draft;
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.timeline.Timeline;

/**
 * Stores one game as it is played: its automatic save and, for a solo game, its battery save. Each
 * is only written over the version that this tab last saw.
 */
public final class Keeper {
  private final Saves saves;
  private final Consumer<String> trouble;
  private @Nullable Autosave autosave;
  private @Nullable Slot batterySlot;
  private byte[] battery = Notes.NOTHING;
  private boolean writingBattery;
  private boolean troubled;
  private @Nullable Timeline keptTimeline;
  private @Nullable Timeline batteryTimeline;
  private int keptFrame;

  /** {@code trouble} hears the first failure. Later writes are still tried. */
  public Keeper(Saves saves, Consumer<String> trouble) {
    this.saves = saves;
    this.trouble = trouble;
  }

  /** Reads the slots of a solo game. It is ready also when storage fails. */
  public void openSolo(Game game, Runnable ready) {
    Runnable openBattery =
        () ->
            saves.find(
                game, Slot.Kind.BATTERY, "", reply(slot -> readBattery(game, slot, ready), ready));
    open(game, Slot.Kind.AUTOMATIC, "", game.hasBattery() ? openBattery : ready);
  }

  public void open(Game game, Slot.Kind kind, String name, Runnable ready) {
    Consumer<Slot> found =
        slot -> {
          autosave = new Autosave(saves, slot);
          ready.run();
        };
    saves.find(game, kind, name, reply(found, ready));
  }

  private void readBattery(Game game, Slot slot, Runnable ready) {
    Consumer<byte[]> read =
        save -> {
          batterySlot = slot;
          battery = save;
          ready.run();
        };
    if (slot.isEmpty()) {
      read.accept(game.powerOn().battery());
    } else {
      saves.load(slot, slot.versions().get(0), reply(read, ready));
    }
  }

  /** A new machine, with the battery save in it. */
  public Machine powerOn(Game game) {
    Machine machine = game.powerOn();
    try {
      if (battery.length > 0) {
        machine.loadBattery(battery);
      }
    } catch (BadInputException refusal) {
      batterySlot = null;
      report(refusal.getMessage());
    }
    return machine;
  }

  /** Whether going on with this machine would lose nothing of the stored battery save. */
  public boolean agreesWith(Machine machine) {
    return batterySlot == null
        || batterySlot.isEmpty()
        || Arrays.equals(battery, machine.battery());
  }

  /** Stores the game if its battery RAM has changed or, when {@code always}, if it has moved. */
  public void keep(Timeline timeline, Supplier<Bytes> picture, long now, boolean always) {
    boolean batteryChanged = keepBattery(timeline, now);
    boolean moved = timeline != keptTimeline || timeline.frame() != keptFrame;
    if (!moved || !(always || batteryChanged) || autosave == null) {
      return;
    }
    keptTimeline = timeline;
    keptFrame = timeline.frame();
    autosave.write(
        timeline.recording(), timeline.machine(), picture.get(), now, reply(slot -> {}, () -> {}));
  }

  private boolean keepBattery(Timeline timeline, long now) {
    Slot seen = batterySlot;
    if (seen == null || writingBattery) {
      return false;
    }
    byte[] save = timeline.machine().battery();
    if (save.length == 0 || Arrays.equals(save, battery)) {
      return false;
    }
    Draft draft = Draft.of(save, now, timeline.frame(), Bytes.copyOf(Notes.NOTHING));
    // The first write after a load is no part of a series, so the history keeps what it replaces.
    boolean continues = timeline == batteryTimeline;
    writingBattery = true;
    Consumer<Slot> written =
        slot -> {
          writingBattery = false;
          batterySlot = slot;
          battery = save;
          batteryTimeline = timeline;
        };
    saves.save(
        seen, continues ? draft.automatic() : draft, reply(written, () -> writingBattery = false));
    return true;
  }

  private <T> Reply<T> reply(Consumer<T> done, Runnable afterFailure) {
    return Replies.of(
        done,
        cause -> {
          report(cause);
          afterFailure.run();
        });
  }

  private void report(String cause) {
    if (!troubled) {
      troubled = true;
      trouble.accept(cause);
    }
  }
}
