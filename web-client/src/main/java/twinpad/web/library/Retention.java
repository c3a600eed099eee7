package twinpad.web.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import twinpad.bytes.Bytes;

/** Which of the entries, given newest first, are worth their room. */
final class Retention {
  /** Short lines stay while they are among so many steps of Undo. */
  private static final int UNDO_STEPS = 5;

  /** A tab that has not written for this long has probably been closed. */
  private static final long TAB_MILLIS = 24L * 60 * 60 * 1000;

  /** How much of a game's play keeps its recording, counted from the newest line. */
  private static final int RECORDED_SECONDS = 100 * 60 * 60;

  private Retention() {}

  /** Whether it is a line that holds at most ten seconds of play that no other holds. */
  static boolean isShort(SaveEntry entry, List<SaveEntry> all) {
    LineNote note = entry.note;
    if (!entry.isLine() || note.kept || note.isLong(note.ownFrames())) {
      return false;
    }
    boolean pastIsSafe = note.parent.isEmpty() || !note.isLong(note.recordedFrames());
    for (int i = 0; i < all.size() && !pastIsSafe; i++) {
      SaveEntry other = all.get(i);
      pastIsSafe =
          other.id().equals(note.parent)
              && !other.slot.isEmpty()
              && other.note.isLong(other.note.ownFrames())
              && other.note.lastFrame >= note.ownFrom;
    }
    return pastIsSafe;
  }

  /** What each game continues with: one entry for playing alone, and one for playing together. */
  static List<SaveEntry> latest(List<SaveEntry> all) {
    Map<String, SaveEntry> latest = new LinkedHashMap<>();
    for (SaveEntry entry : all) {
      if (entry.isContinuable()) {
        latest.putIfAbsent(entry.game().hex() + entry.isShared(), entry);
      }
    }
    return new ArrayList<>(latest.values());
  }

  /** The short lines that nothing leads to any more. */
  static List<SaveEntry> expendable(List<SaveEntry> all, long date) {
    Set<String> needed = new HashSet<>();
    List<SaveEntry> inUse = latest(all);
    for (SaveEntry entry : all) {
      if (!entry.note.tab.isEmpty() && date - entry.savedAt() < TAB_MILLIS) {
        inUse.add(entry);
      }
    }
    for (SaveEntry entry : inUse) {
      needed.add(entry.id());
      needed.addAll(entry.note.wayBack.subList(0, Math.min(UNDO_STEPS, entry.note.wayBack.size())));
    }
    List<SaveEntry> expendable = new ArrayList<>(all);
    expendable.removeIf(entry -> needed.contains(entry.id()) || !isShort(entry, all));
    return expendable;
  }

  /** The lines that are to give up their recording, and keep only their last state. */
  static List<SaveEntry> overBudget(List<SaveEntry> all) {
    Map<Bytes, Integer> newer = new HashMap<>();
    List<SaveEntry> over = new ArrayList<>();
    List<SaveEntry> latest = latest(all);
    for (SaveEntry entry : all) {
      int before = newer.getOrDefault(entry.game(), 0);
      int seconds = entry.isLine() ? entry.note.recordedFrames() / entry.note.framesPerSecond : 0;
      if (seconds > 0 && before > RECORDED_SECONDS && !latest.contains(entry)) {
        over.add(entry);
      } else {
        newer.put(entry.game(), before + seconds);
      }
    }
    return over;
  }
}
