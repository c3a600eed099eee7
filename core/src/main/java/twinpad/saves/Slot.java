package twinpad.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.state.Container;
import twinpad.state.Container.Chunk;

/**
 * A named place for one game's saves, as it was when it was read. Changing or deleting a slot takes
 * such a view, and fails if the slot has changed since.
 */
public final class Slot {
  /** What the key of every slot's record starts with. */
  public static final String RECORDS = "slot/";

  private static final Container FORMAT = new Container('L', 1, "save slot");
  private static final char NAME = 'N';
  private static final char VERSION = 'V';
  private static final char NOTE = 'X';
  static final Bytes NO_NOTE = Bytes.copyOf(new byte[0]);

  /** Of a series of automatic saves, the history keeps one for each ten minutes. */
  private static final long HISTORY_STEP_MILLIS = 10 * 60 * 1000;

  /** What a slot holds. */
  public enum Kind {
    /** A {@code .tpstate}. The one before is kept, to undo a save. */
    STATE(0, 2),

    /** Raw battery RAM. */
    BATTERY(1, 20),

    /** The game's own file. */
    GAME(2, 1),

    /** An {@link Autosave} of a solo game. */
    AUTOMATIC(3, 5),

    /** An {@link Autosave} of a shared game. */
    SHARED(4, 5),

    /** An {@link Autosave} of one of the many ways in which a game has been played. */
    LINE(5, 1);

    /** What storage calls it, which is also its place in this list. */
    private final int code;

    private final int history;

    Kind(int code, int history) {
      this.code = code;
      this.history = history;
    }
  }

  /** Which slot it is. The title is only for showing. */
  private record Name(Bytes game, String title, Kind kind, String name) {}

  private final Name name;
  private final List<Version> versions;
  private final Bytes note;

  /** How many parts of a recording go with the newest version. */
  final int parts;

  /** The stored bytes of this view, which a write compares; empty for an unused slot. */
  final byte[] record;

  private Slot(Name name, List<Version> versions, int parts, Bytes note, byte[] record) {
    this.note = note;
    this.name = name;
    this.versions = List.copyOf(versions);
    this.parts = parts;
    this.record = record;
  }

  static Slot unused(Bytes game, String title, Kind kind, String name) {
    return new Slot(new Name(game, title, kind, name), List.of(), 0, NO_NOTE, new byte[0]);
  }

  private static Slot of(Name name, List<Version> versions, int parts, Bytes note) {
    ByteWriter head = new ByteWriter().raw(name.game().toArray()).text(name.title());
    head.u8(name.kind().code).text(name.name()).varint(parts);
    ByteWriter out = FORMAT.start();
    for (Version version : versions) {
      Container.writeChunk(out, VERSION, version.toBytes());
    }
    if (note.length() > 0) {
      Container.writeChunk(out, NOTE, note.toArray());
    }
    Container.writeChunk(out, NAME, head.toArray());
    return new Slot(name, versions, parts, note, out.toArray());
  }

  public static Slot read(byte[] record) throws BadInputException {
    List<Chunk> chunks = FORMAT.readAll(record);
    ByteReader in = FORMAT.require(chunks, NAME);
    Kind[] kinds = Kind.values();
    Bytes game = Bytes.copyOf(in.raw(Sha256.LENGTH));
    Name name = new Name(game, in.text(), kinds[in.varint(kinds.length - 1)], in.text());
    List<Version> versions = new ArrayList<>();
    Bytes note = NO_NOTE;
    for (Chunk chunk : chunks) {
      if (chunk.tag() == VERSION) {
        versions.add(Version.read(chunk.payload()));
      } else if (chunk.tag() == NOTE) {
        note = Bytes.copyOf(chunk.payload().raw(chunk.payload().remaining()));
      }
    }
    if (versions.isEmpty()) {
      throw in.damaged("it holds no save");
    }
    return new Slot(name, versions, in.varint(Short.MAX_VALUE), note, record);
  }

  /** The digest of the game. */
  public Bytes game() {
    return name.game();
  }

  public String title() {
    return name.title();
  }

  public Kind kind() {
    return name.kind();
  }

  public String name() {
    return name.name();
  }

  public boolean isEmpty() {
    return versions.isEmpty();
  }

  /** The newest first. */
  public List<Version> versions() {
    return versions;
  }

  /** What the slot's last writer had to say of it, in its own encoding; empty if nothing. */
  public Bytes note() {
    return note;
  }

  /** Whether the two views show the slot with no write between them. */
  public boolean isUnchangedSince(Slot earlier) {
    return Arrays.equals(record, earlier.record);
  }

  /** What is stored under {@link #recordKey}. */
  public byte[] record() {
    return record.clone();
  }

  public Slot withNote(Bytes otherNote) {
    return amended(otherNote, parts);
  }

  public Slot renamed(String other) {
    return of(new Name(game(), title(), kind(), other), versions, parts, note);
  }

  Slot amended(Bytes otherNote, int keptParts) {
    return of(name, versions, keptParts, otherNote);
  }

  Slot emptied() {
    return unused(game(), title(), kind(), name());
  }

  /** The slot with the draft as its newest version, and its history thinned. */
  Slot after(Draft draft, int recordingParts) {
    List<Version> history = new ArrayList<>(versions);
    if (isPassing(draft)) {
      history.remove(0);
    }
    int revision = isEmpty() ? 1 : versions.get(0).revision() + 1;
    history.add(
        0, new Version(revision, draft.savedAt, draft.frame, draft.picture, draft.automatic));
    return of(
        name,
        history.subList(0, Math.min(history.size(), kind().history)),
        recordingParts,
        draft.note);
  }

  /** Whether the newest version is in the middle of a series, with neighbours close in time. */
  private boolean isPassing(Draft next) {
    return next.automatic
        && versions.size() > 1
        && versions.get(0).automatic()
        && Math.abs(next.savedAt - versions.get(1).savedAt()) < HISTORY_STEP_MILLIS;
  }

  // Every key ends in a mark, so that none is the start of another.

  public String recordKey() {
    return RECORDS + path();
  }

  public String contentPrefix() {
    return "content/" + path();
  }

  String versionKey(Version version) {
    return contentPrefix() + "version" + version.revision() + ";";
  }

  String partKey(int index) {
    return contentPrefix() + "part" + index + ";";
  }

  /** The keys of all that the slot holds: each version's, then each part's. */
  public List<String> contentKeys() {
    List<String> keys = new ArrayList<>();
    for (Version version : versions) {
      keys.add(versionKey(version));
    }
    for (int i = 0; i < parts; i++) {
      keys.add(partKey(i));
    }
    return keys;
  }

  /** Whether the key is that of a record of this kind. */
  public static boolean isKeyOf(Kind kind, String key) {
    return key.startsWith(RECORDS)
        && key.startsWith("/" + kind.code + "/", RECORDS.length() + 2 * Sha256.LENGTH);
  }

  /** The game's digest in a record's key, in hex. */
  public static String gameOf(String key) {
    return key.substring(RECORDS.length(), RECORDS.length() + 2 * Sha256.LENGTH);
  }

  private String path() {
    String safeName = Bytes.copyOf(name().getBytes(UTF_8)).hex();
    return game().hex() + "/" + kind().code + "/" + safeName + "/";
  }
}
