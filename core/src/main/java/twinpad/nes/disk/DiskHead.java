package twinpad.nes.disk;

import twinpad.nes.rom.DiskImage;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The head on a side's one spiral track, a byte at a time. On the track each block follows a gap of
 * zeros and a start mark, and ends in a checksum. An .fds file has only the blocks, so the head
 * supplies the rest when it reads, and drops it when it writes (NESdev wiki, "FDS disk format").
 */
final class DiskHead implements Stateful {
  private static final int FIRST_GAP = 28_300 / 8;
  private static final int GAP = 976 / 8;
  private static final int START_MARK = 0x80;
  private static final int CHECKSUM_LENGTH = 2;

  private final DiskSides sides;

  /** The side under the head, counted from 0. */
  int side;

  /** The next byte of the side's blocks. */
  private int position;

  /** Bytes up to and with the next start mark; 0 inside a block. */
  private int gapLeft = FIRST_GAP;

  private int blockEnd;

  /** A write has passed its start mark. */
  private boolean recording;

  DiskHead(DiskSides sides) {
    this.sides = sides;
  }

  void rewind() {
    position = 0;
    gapLeft = FIRST_GAP;
    recording = false;
  }

  boolean beforeFirstBlock() {
    return position == 0;
  }

  boolean atEnd() {
    return position >= DiskImage.SIDE_SIZE;
  }

  int read() {
    endRecording();
    if (gapLeft > 0) {
      return --gapLeft > 0 ? 0 : startBlock();
    }
    int value = sides.read(side, position++);
    // No checksum is kept, and the adapter finds none wrong. So it is as good as more of the gap.
    gapLeft = position >= blockEnd ? CHECKSUM_LENGTH + GAP : 0;
    return value;
  }

  /** The gap that a write lays down replaces the one under the head, however long it is. */
  void write(int value) {
    if (!recording) {
      recording = value != 0;
      gapLeft = GAP;
    } else {
      // With no room to keep a change, the game finds the disk full.
      position = sides.write(side, position, value) ? position + 1 : DiskImage.SIDE_SIZE;
    }
  }

  void endRecording() {
    recording = false;
  }

  /** What follows the last standard block runs to the end of the side: blank, or a game's own. */
  private int startBlock() {
    int type = sides.read(side, position);
    int fileSize =
        position < 3 ? 0 : sides.read(side, position - 3) | (sides.read(side, position - 2) << 8);
    int length = DiskImage.blockLength(type, fileSize);
    blockEnd = length == 0 ? DiskImage.SIDE_SIZE : Math.min(position + length, DiskImage.SIDE_SIZE);
    return type == 0 ? 0 : START_MARK;
  }

  @Override
  public void visit(StateVisitor state) {
    side = state.upTo("side", side, sides.count - 1);
    position = state.upTo("position", position, DiskImage.SIDE_SIZE);
    gapLeft = state.upTo("gapLeft", gapLeft, FIRST_GAP);
    blockEnd = state.upTo("blockEnd", blockEnd, DiskImage.SIDE_SIZE);
    recording = state.flag("recording", recording);
  }
}
