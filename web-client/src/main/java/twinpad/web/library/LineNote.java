package twinpad.web.library;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.protocol.Protocol;
import twinpad.saves.Slot;
import twinpad.saves.Version;

/** What is known of a line of play without loading it. It is stored as the note of its slot. */
final class LineNote {
  static final String MINE = "Mine";
  static final String WITH_A_FRIEND = "With a friend";

  /** In place of a tab: sync has brought the line, and no tab here has opened it since. */
  static final String ELSEWHERE = "elsewhere";

  /** Play that is longer than this is never dropped unless the player asks for it. */
  private static final int SHORT_SECONDS = 10;

  static final int VERSION = 1;
  private static final int SHARED = 1;
  private static final int KEPT = 2;
  private static final int SEAT_SHIFT = 2;
  private static final int USUAL_RATE = 60;

  /** Where the line came from, as the player reads it. */
  String origin;

  /** Why the line was left, such as "Before loading X"; empty if that needs no word. */
  String whyLeft = "";

  /** The tab that has the line open; empty once it has been left. */
  String tab = "";

  /** The line that also holds the frames before {@link #ownFrom}; empty if a file or save does. */
  String parent = "";

  /** The lines that Undo leads to, the next one first. */
  final List<String> wayBack = new ArrayList<>();

  /** The line with the highest is continued. It rises with time, but never falls with the clock. */
  long order;

  int firstFrame;

  /** The frames from this one on were played in this line alone. */
  int ownFrom;

  int lastFrame;
  int framesPerSecond = USUAL_RATE;
  boolean shared;

  /** Rises with all that the player does, and stays while the game only runs. */
  int touches;

  /** In a shared game, the seat that this player had last, counted from 0. */
  int seat;

  /** It stays however short it is. */
  boolean kept;

  LineNote(String origin) {
    this.origin = origin;
  }

  /** A slot of the first release has no note, and neither has one whose note cannot be read. */
  static LineNote of(Slot slot, Version version) {
    try {
      ByteReader in = new ByteReader(slot.note().toArray(), "A save's note");
      if (in.u8() == VERSION) {
        return read(in);
      }
    } catch (BadInputException missing) {
      // The save itself may be sound, so it is listed with what the slot tells.
    }
    boolean shared = slot.kind() == Slot.Kind.SHARED;
    LineNote note = new LineNote(shared ? WITH_A_FRIEND : MINE);
    note.shared = shared;
    note.kept = true;
    note.touches = 1;
    note.order = version.savedAt();
    return note;
  }

  static LineNote read(ByteReader in) throws BadInputException {
    LineNote note = new LineNote(in.text());
    note.whyLeft = in.text();
    note.tab = in.text();
    note.parent = in.text();
    for (int left = in.u8(); left > 0; left--) {
      note.wayBack.add(in.text());
    }
    note.order = in.i64();
    note.firstFrame = in.i32();
    note.ownFrom = in.i32();
    note.lastFrame = in.i32();
    note.framesPerSecond = Math.max(1, in.u8());
    int flags = in.u8();
    note.shared = (flags & SHARED) != 0;
    note.kept = (flags & KEPT) != 0;
    note.seat = (flags >> SEAT_SHIFT) % Protocol.MAX_SEATS;
    note.touches = in.remaining() == 0 ? 1 : in.i32();
    return note;
  }

  Bytes encode() {
    ByteWriter out = new ByteWriter().u8(VERSION).text(origin).text(whyLeft).text(tab).text(parent);
    out.u8(wayBack.size());
    for (String line : wayBack) {
      out.text(line);
    }
    out.i64(order).i32(firstFrame).i32(ownFrom).i32(lastFrame).u8(framesPerSecond);
    int flags = (shared ? SHARED : 0) | (kept ? KEPT : 0) | (seat << SEAT_SHIFT);
    return Bytes.copyOf(out.u8(flags).i32(touches).toArray());
  }

  /** Whether it holds play that its earlier self lacks. A few seconds of only running are none. */
  boolean goesOnFrom(LineNote earlier) {
    int frames = Math.abs(lastFrame - earlier.lastFrame);
    return touches != earlier.touches || (shared ? frames > 0 : isLong(frames));
  }

  int ownFrames() {
    return lastFrame - ownFrom;
  }

  int recordedFrames() {
    return lastFrame - firstFrame;
  }

  boolean isLong(int frames) {
    return frames > SHORT_SECONDS * framesPerSecond;
  }
}
