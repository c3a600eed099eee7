package twinpad.saves;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;

/**
 * The rules of slots. Each change is one transaction that names the slot as it was last seen, so a
 * crash leaves the old save or the new one, and two tabs never overwrite each other.
 */
public final class Saves {
  public static final int MAX_NAME_LENGTH = 200;

  private static final byte[] ABSENT = new byte[0];

  final Storage storage;

  public Saves(Storage storage) {
    this.storage = storage;
  }

  /** Every slot of every game that this release can read, the last saved first. */
  public void list(Reply<List<Slot>> reply) {
    storage.read(Slot.RECORDS, Step.toward(reply, entries -> reply.done(slotsIn(entries))));
  }

  /** The view of a slot whose name is new, which needs no reading. */
  public static Slot unused(Game game, Slot.Kind kind, String name) {
    return Slot.unused(game.id().digest(), game.title(), kind, name);
  }

  /** The slot as it is now, which is empty if it was never used. */
  public void find(Game game, Slot.Kind kind, String name, Reply<Slot> reply) {
    if (name.length() > MAX_NAME_LENGTH) {
      reply.failed("A save's name can have at most " + MAX_NAME_LENGTH + " characters.");
      return;
    }
    reread(unused(game, kind, name), reply);
  }

  /** The slot of this view as it is now, which is empty if it has been deleted. */
  public void reread(Slot seen, Reply<Slot> reply) {
    Slot unused = seen.emptied();
    storage.read(
        unused.recordKey(),
        Step.toward(
            reply,
            entries -> {
              byte[] record = entries.get(unused.recordKey());
              reply.done(record == null ? unused : Slot.read(record));
            }));
  }

  /** Replies with the changed slot, after the commit. */
  public void save(Slot seen, Draft draft, Reply<Slot> reply) {
    if (draft.content.length == 0) {
      reply.failed("This save is empty.");
      return;
    }
    Slot next = seen.after(draft, 0);
    commit(seen, next, Map.of(next.versionKey(next.versions().get(0)), draft.content), reply);
  }

  public void load(Slot slot, Version version, Reply<byte[]> reply) {
    String key = slot.versionKey(version);
    storage.read(key, Step.toward(reply, entries -> reply.done(require(entries, key))));
  }

  /** Makes an earlier version the newest again. What it replaces stays in the history. */
  public void restore(Slot seen, Version version, long now, Reply<Slot> reply) {
    load(
        seen,
        version,
        Step.toward(
            reply,
            content ->
                save(seen, Draft.of(content, now, version.frame(), version.picture()), reply)));
  }

  /** Deletes the slot with its history, and replies with the empty slot. */
  public void delete(Slot seen, Reply<Slot> reply) {
    commit(seen, seen.emptied(), Map.of(), reply);
  }

  /** Gives the slot another note, and changes nothing else. */
  public void annotate(Slot seen, Bytes note, Reply<Slot> reply) {
    amend(seen, note, true, reply);
  }

  /** Gives the slot another note. Its saves stay, and its recording unless that is to go. */
  public void amend(Slot seen, Bytes note, boolean keepsRecording, Reply<Slot> reply) {
    commit(seen, seen.amended(note, keepsRecording ? seen.parts : 0), Map.of(), reply);
  }

  /** Replaces a slot, writes its new content, and deletes what it no longer refers to. */
  void commit(Slot seen, Slot next, Map<String, byte[]> content, Reply<Slot> reply) {
    Map<String, byte[]> changes = new HashMap<>();
    for (String key : seen.contentKeys()) {
      changes.put(key, ABSENT);
    }
    for (String key : next.contentKeys()) {
      changes.remove(key);
    }
    changes.putAll(content);
    changes.put(next.recordKey(), next.record);
    storage.write(
        seen.recordKey(),
        seen.record,
        changes,
        Step.toward(
            reply,
            written -> {
              if (written) {
                reply.done(next);
              } else {
                reply.failed("Another tab has changed this save, so it was left as it is.");
              }
            }));
  }

  static byte[] require(Map<String, byte[]> entries, String key) throws BadInputException {
    byte[] content = entries.get(key);
    if (content == null) {
      throw new BadInputException("This save is gone: another tab has replaced or deleted it.");
    }
    return content;
  }

  static List<Slot> slotsIn(Map<String, byte[]> entries) {
    List<Slot> slots = new ArrayList<>();
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      if (entry.getKey().startsWith(Slot.RECORDS)) {
        try {
          slots.add(Slot.read(entry.getValue()));
        } catch (BadInputException unreadable) {
          // One bad record must not hide the others. It stays stored, and find() names the cause.
        }
      }
    }
    slots.sort((a, b) -> Long.compare(savedAt(b), savedAt(a)));
    return slots;
  }

  private static long savedAt(Slot slot) {
    return slot.versions().get(0).savedAt();
  }
}
