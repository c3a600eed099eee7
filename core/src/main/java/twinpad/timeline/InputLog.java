package twinpad.timeline;

import java.util.Arrays;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** An input word for each frame, counted from 0. Only the changes take memory. */
final class InputLog {
  /** A stored change is to one of the word's eight bytes. */
  private static final int LANE_BITS = 3;

  private int[] starts = new int[16];
  private long[] words = new long[16];
  private int changes;
  private int length;

  int length() {
    return length;
  }

  /** Nothing is held outside the log. */
  long at(int frame) {
    int before = frame < length ? changesBefore(frame + 1) : 0;
    return before == 0 ? 0 : words[before - 1];
  }

  /** Holds a word for so many more frames. */
  void hold(long word, int frames) {
    if (frames > 0 && word != (changes == 0 ? 0 : words[changes - 1])) {
      if (changes == starts.length) {
        starts = Arrays.copyOf(starts, changes + changes / 2);
        words = Arrays.copyOf(words, starts.length);
      }
      starts[changes] = length;
      words[changes++] = word;
    }
    length += frames;
  }

  /** Holds all of another log's frames. */
  void append(InputLog other) {
    int start = length;
    long word = 0;
    for (int i = 0; i < other.changes; word = other.words[i++]) {
      hold(word, start + other.starts[i] - length);
    }
    hold(word, start + other.length - length);
  }

  /** For how many frames both logs hold the same. */
  int agreement(InputLog other) {
    int same = Math.min(length, other.length);
    int i = 0;
    while (i < changes
        && i < other.changes
        && starts[i] == other.starts[i]
        && words[i] == other.words[i]) {
      i++;
    }
    same = i < changes ? Math.min(same, starts[i]) : same;
    return i < other.changes ? Math.min(same, other.starts[i]) : same;
  }

  void truncate(int frames) {
    changes = changesBefore(frames);
    length = frames;
  }

  /** A copy of the frames from {@code from} up to {@code to}. */
  InputLog slice(int from, int to) {
    InputLog part = new InputLog();
    long word = at(from);
    for (int i = changesBefore(from + 1); i < changes && starts[i] < to; i++) {
      part.hold(word, starts[i] - from - part.length);
      word = words[i];
    }
    part.hold(word, to - from - part.length);
    return part;
  }

  long sizeInBytes() {
    return (long) starts.length * (Integer.BYTES + Long.BYTES);
  }

  /**
   * Each changed byte of the word: the frames since the last change and its lane, then the byte.
   */
  void writeChanges(ByteWriter out) {
    long word = 0;
    int frame = 0;
    for (int i = 0; i < changes; word = words[i++]) {
      for (int lane = 0; lane < Long.BYTES; lane++) {
        if ((byte) ((word ^ words[i]) >> (8 * lane)) != 0) {
          out.varint(((long) (starts[i] - frame) << LANE_BITS) | lane);
          out.u8((int) (words[i] >> (8 * lane)));
          frame = starts[i];
        }
      }
    }
  }

  /** Appends so many frames, whose changes are the rest of {@code in}. */
  void readChanges(ByteReader in, int frames) throws BadInputException {
    int end = length + frames;
    long word = 0;
    while (in.remaining() > 0) {
      int change = in.varint(Integer.MAX_VALUE);
      int gap = change >> LANE_BITS;
      if (gap >= end - length) {
        throw in.damaged("it has input after its last frame");
      }
      hold(word, gap);
      int shift = 8 * (change & (Long.BYTES - 1));
      word = (word & ~(0xFFL << shift)) | ((long) in.u8() << shift);
    }
    hold(word, end - length);
  }

  private int changesBefore(int frame) {
    int found = Arrays.binarySearch(starts, 0, changes, frame);
    return found >= 0 ? found : -found - 1;
  }
}
