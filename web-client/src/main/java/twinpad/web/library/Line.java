package twinpad.web.library;

import java.util.Arrays;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.saves.Autosave;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.timeline.Timeline;

/**
 * A line of play that this tab has in memory: one way in which a game has been played, with its
 * timeline and, in the machine, its battery RAM. Only {@link Lines} makes and stores one.
 */
public final class Line {
  private static final int NO_FRAME = -1;

  final LineNote note;
  Timeline timeline;

  /** The slot as this tab last read or wrote it. */
  Slot slot;

  Autosave autosave;

  Bytes picture = Bytes.copyOf(new byte[0]);
  long savedAt;

  /** A session is playing it. A movie that is only watched is not open, and is never stored. */
  boolean open;

  /** It has changed since its last write began. */
  boolean due;

  boolean writing;
  boolean failed;

  /** Sync has put another device's later play in its slot. */
  boolean overtaken;

  private boolean edited;
  private int capturedFrame = NO_FRAME;
  private byte[] capturedBattery = {};

  Line(Saves saves, Slot slot, LineNote note, Timeline timeline) {
    this.slot = slot;
    this.note = note;
    this.timeline = timeline;
    autosave = new Autosave(saves, slot);

    measure();
  }

  public String id() {
    return SaveEntry.idOf(slot);
  }

  public Timeline timeline() {
    return timeline;
  }

  public Game game() {
    return timeline.machine().game();
  }

  public boolean isShared() {
    return note.shared;
  }

  /** Whether so many frames are more than may be dropped without the player's word. */
  public boolean isLong(int frames) {
    return note.isLong(frames);
  }

  /** The game has gone back to this frame, so whatever follows may be new. */
  public void wentBackTo(int frame) {
    note.ownFrom = Math.min(note.ownFrom, frame);
    touch();

    capturedFrame = NO_FRAME;
  }

  /** The player has done something, which another device's play must not replace. */
  public void touch() {
    note.touches++;
  }

  /** Whether it holds play that its slot lacked when this tab last saw that. */
  boolean hasUnstoredPlay() {
    return slot.isEmpty() || note.goesOnFrom(LineNote.of(slot, slot.versions().get(0)));
  }

  /** Something other than a new frame has changed, which is to be stored at the next chance. */
  public void markEdited() {
    edited = true;
  }

  /** The same play on another timeline, such as the longer one that a late joiner is sent. */
  public void replaceTimeline(Timeline other) {
    timeline = other;
    wentBackTo(other.firstFrame());
  }

  /** The seat that this player had last in a shared game; the first in any other. */
  public int seat() {
    return note.seat;
  }

  public void setSeat(int seat) {
    note.seat = seat;
  }

  public void setOrigin(String origin) {
    note.origin = origin;
  }

  /**
   * Looking at the past is not stored. Unless {@code always}, play is if the battery RAM changed.
   */
  boolean needsStoring(boolean always) {
    boolean played = timeline.frame() == timeline.lastFrame() && timeline.frame() != capturedFrame;
    return edited
        || (played && (always || !Arrays.equals(capturedBattery, timeline.machine().battery())));
  }

  void capture(Bytes thumbnail, long date) {
    picture = thumbnail;
    savedAt = date;
    edited = false;
    capturedFrame = timeline.frame();
    capturedBattery = timeline.machine().battery();
    measure();
  }

  void measure() {
    note.firstFrame = timeline.firstFrame();
    note.lastFrame = timeline.lastFrame();
    note.framesPerSecond = (int) game().framesPerSecond();
  }
}
