package twinpad.state;

import java.util.Arrays;

/**
 * A state kept as its differences from a base, which many deltas share. Most of a machine's memory
 * stays the same for minutes, so this is a small part of a snapshot, and far quicker than deflate.
 */
public final class Delta {
  /** Fewer equal bytes than this cost less to store than the start of a new span. */
  private static final int MIN_GAP = 8;

  private final Snapshot base;

  /** The index and the value of each changed number. */
  private final int[] numbers;

  /** The start and the length of each changed span of memory. */
  private final int[] spans;

  private final byte[] content;

  /** The base must never be captured into again. */
  public Delta(Snapshot base, Snapshot state) {
    this.base = base;
    numbers = changedNumbers(base.numbers, state.numbers);
    spans = changedSpans(base.memory, state.memory);
    int length = 0;
    for (int i = 0; i < spans.length; i += 2) {
      length += spans[i + 1];
    }
    content = new byte[length];
    for (int i = 0, at = 0; i < spans.length; at += spans[i + 1], i += 2) {
      System.arraycopy(state.memory, spans[i], content, at, spans[i + 1]);
    }
  }

  public Snapshot base() {
    return base;
  }

  /** Without the base. */
  public int sizeInBytes() {
    return (numbers.length + spans.length) * Integer.BYTES + content.length;
  }

  public void unpack(Snapshot into) {
    into.forgetContent();
    System.arraycopy(base.numbers, 0, into.numbers, 0, base.numbers.length);
    System.arraycopy(base.memory, 0, into.memory, 0, base.memory.length);
    for (int i = 0; i < numbers.length; i += 2) {
      into.numbers[numbers[i]] = numbers[i + 1];
    }
    for (int i = 0, at = 0; i < spans.length; at += spans[i + 1], i += 2) {
      System.arraycopy(content, at, into.memory, spans[i], spans[i + 1]);
    }
  }

  private static int[] changedNumbers(int[] before, int[] after) {
    Pairs changes = new Pairs();
    for (int i = 0; i < after.length; i++) {
      if (before[i] != after[i]) {
        changes.add(i, after[i]);
      }
    }
    return changes.toArray();
  }

  private static int[] changedSpans(byte[] before, byte[] after) {
    Pairs spans = new Pairs();
    for (int at = 0; at < after.length; at++) {
      if (before[at] != after[at]) {
        int first = at;
        for (int next = at + 1; next < after.length && next - at <= MIN_GAP; next++) {
          if (before[next] != after[next]) {
            at = next;
          }
        }
        spans.add(first, at - first + 1);
      }
    }
    return spans.toArray();
  }

  private static final class Pairs {
    private int[] values = new int[128];
    private int size;

    void add(int first, int second) {
      if (size == values.length) {
        values = Arrays.copyOf(values, 2 * size);
      }
      values[size++] = first;
      values[size++] = second;
    }

    int[] toArray() {
      return Arrays.copyOf(values, size);
    }
  }
}
