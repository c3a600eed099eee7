package twinpad.saves;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.state.Container;
import twinpad.state.Container.Chunk;

/**
 * A {@code .tparchive}: every slot with all that it holds, to keep or to take to another device.
 */
public final class Archive {
  /** Version 2 may hold slots of the kind {@link Slot.Kind#LINE}. */
  private static final Container FORMAT = new Container('A', 2, "archive");

  private static final char SLOT = 'S';
  private static final char END = 'E';

  /** A slot, and what goes under each of its {@link Slot#contentKeys}. */
  private record Entry(Slot slot, List<byte[]> contents) {}

  private Archive() {}

  public static boolean recognises(byte[] file) {
    return FORMAT.recognises(file);
  }

  /** Reads the storage in one transaction, so the archive is of one moment. */
  public static void export(Storage storage, Reply<byte[]> reply) {
    storage.read("", Step.toward(reply, entries -> reply.done(write(entries))));
  }

  /**
   * Adds an archive's slots, after checking the whole file, and replies with how many were new.
   * Nothing is overwritten: a slot whose name is taken by other saves gets "(imported)" added. If
   * storage fails midway, importing again adds the rest.
   */
  public static void restore(Storage storage, byte[] file, Reply<Integer> reply) {
    merge(storage, file, Step.toward(reply, added -> reply.done(added.size())));
  }

  /** The same as {@link #restore}, but it replies with the slots that were new. */
  public static void merge(Storage storage, byte[] file, Reply<List<Slot>> reply) {
    storage.read(
        Slot.RECORDS,
        Step.toward(
            reply, records -> store(new Saves(storage), missing(read(file), records), reply)));
  }

  private static byte[] write(Map<String, byte[]> entries) throws BadInputException {
    List<Slot> slots = Saves.slotsIn(entries);
    boolean hasLines = false;
    for (Slot slot : slots) {
      hasLines |= slot.kind() == Slot.Kind.LINE;
    }
    ByteWriter out = FORMAT.start(hasLines ? 2 : 1);
    for (Slot slot : slots) {
      ByteWriter payload = new ByteWriter().block(slot.record);
      for (String key : slot.contentKeys()) {
        payload.block(Saves.require(entries, key));
      }
      Container.writeChunk(out, SLOT, payload.toArray());
    }
    Container.writeChunk(out, END, new ByteWriter().varint(slots.size()).toArray());
    return out.toArray();
  }

  private static List<Entry> read(byte[] file) throws BadInputException {
    List<Chunk> chunks = FORMAT.readAll(file);
    List<Entry> entries = new ArrayList<>();
    for (Chunk chunk : chunks) {
      if (chunk.tag() == SLOT) {
        Slot slot = Slot.read(chunk.payload().block());
        List<byte[]> contents = new ArrayList<>();
        for (int left = slot.contentKeys().size(); left > 0; left--) {
          contents.add(chunk.payload().block());
        }
        entries.add(new Entry(slot, contents));
      }
    }
    ByteReader end = FORMAT.require(chunks, END);
    if (end.varint() != entries.size()) {
      throw end.damaged("some of its saves are missing");
    }
    return entries;
  }

  /** The entries that storage lacks, each under a free name. */
  private static List<Entry> missing(List<Entry> entries, Map<String, byte[]> records) {
    Map<String, Slot> taken = new HashMap<>();
    for (Slot slot : Saves.slotsIn(records)) {
      taken.put(slot.recordKey(), slot);
    }
    List<Entry> missing = new ArrayList<>();
    for (Entry entry : entries) {
      Slot slot = entry.slot();
      Slot other = taken.get(slot.recordKey());
      for (int copy = 1; other != null && !holds(other, slot); copy++) {
        String mark = copy == 1 ? " (imported)" : " (imported " + copy + ")";
        slot = slot.renamed((entry.slot().name() + mark).trim());
        other = taken.get(slot.recordKey());
      }
      if (other == null) {
        taken.put(slot.recordKey(), slot);
        missing.add(new Entry(slot, entry.contents()));
      }
    }
    return missing;
  }

  private static boolean holds(Slot present, Slot arriving) {
    return present.kind() == Slot.Kind.GAME
        || present.versions().contains(arriving.versions().get(0));
  }

  private static void store(Saves saves, List<Entry> entries, Reply<List<Slot>> reply) {
    if (entries.isEmpty()) {
      reply.done(List.of());
    }
    Reply<Slot> each = new Countdown(entries.size(), reply);
    for (Entry entry : entries) {
      Map<String, byte[]> content = new HashMap<>();
      List<String> keys = entry.slot().contentKeys();
      for (int i = 0; i < keys.size(); i++) {
        content.put(keys.get(i), entry.contents().get(i));
      }
      saves.commit(entry.slot().emptied(), entry.slot(), content, each);
    }
  }

  /** Replies when every write has landed, or at the first that fails. */
  private static final class Countdown implements Reply<Slot> {
    private final int total;
    private final Reply<List<Slot>> reply;
    private final List<Slot> landed = new ArrayList<>();
    private boolean failed;

    Countdown(int total, Reply<List<Slot>> reply) {
      this.total = total;
      this.reply = reply;
    }

    @Override
    public void done(Slot slot) {
      landed.add(slot);
      if (landed.size() == total) {
        reply.done(landed);
      }
    }

    @Override
    public void failed(String cause) {
      if (!failed) {
        failed = true;
        reply.failed(cause);
      }
    }
  }
}
