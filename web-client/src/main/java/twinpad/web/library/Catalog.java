package twinpad.web.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.web.store.Replies;

/** The stored slots as this tab last saw them. */
public final class Catalog {
  private final Saves saves;
  private final Runnable refreshed;
  private final Map<String, Slot> slots = new LinkedHashMap<>();

  /** This tab's writes since the read under way began, which that read may have missed. */
  private final List<Slot> writtenMeanwhile = new ArrayList<>();

  private final List<Runnable> waiting = new ArrayList<>();
  private boolean reading;

  public Catalog(Saves saves, Runnable refreshed) {
    this.saves = saves;
    this.refreshed = refreshed;
  }

  public void refresh() {
    refresh(() -> {});
  }

  /** Reads the slots again. If storage fails, it goes on with those that it knows. */
  public void refresh(Runnable then) {
    waiting.add(then);
    if (!reading) {
      read();
    }
  }

  private void read() {
    List<Runnable> served = new ArrayList<>(waiting);
    waiting.clear();
    writtenMeanwhile.clear();
    reading = true;
    saves.list(
        Replies.orElse(
            slots(),
            listed -> {
              reading = false;
              slots.clear();
              listed.forEach(this::note);
              writtenMeanwhile.forEach(this::note);
              if (!waiting.isEmpty()) {
                read();
              }
              refreshed.run();
              served.forEach(Runnable::run);
            }));
  }

  /** This tab has written or deleted a slot. */
  void note(Slot slot) {
    if (reading) {
      writtenMeanwhile.add(slot);
    }
    if (slot.isEmpty()) {
      slots.remove(SaveEntry.idOf(slot));
    } else {
      slots.put(SaveEntry.idOf(slot), slot);
    }
  }

  boolean has(String lineId) {
    return slots.containsKey(lineId);
  }

  List<Slot> slots() {
    return new ArrayList<>(slots.values());
  }

  /** The slot of a game's file. */
  @Nullable Slot fileOf(Bytes game) {
    return slots.get(game.hex() + "/" + Slot.Kind.GAME + "/");
  }

  /** The stored slot of that name, or else the one that is given. */
  Slot seen(Slot unused) {
    return slots.getOrDefault(SaveEntry.idOf(unused), unused);
  }

  /** Every version of these slots, but for games' files. */
  static List<SaveEntry> entriesOf(List<Slot> slots) {
    List<SaveEntry> entries = new ArrayList<>();
    for (Slot slot : slots) {
      for (int age = 0; slot.kind() != Slot.Kind.GAME && age < slot.versions().size(); age++) {
        entries.add(new SaveEntry(slot, age));
      }
    }
    entries.sort(SaveEntry.NEWEST_FIRST);
    return entries;
  }
}
