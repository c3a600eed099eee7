package twinpad.forensics;

import java.util.Map;
import java.util.TreeMap;

/** The peers' hashes of 64 moments in a row. Each set of moments is the bits of one word. */
final class HashPage {
  static final int SIZE = Long.SIZE;

  /** The {@link Moment#order} of the first. */
  final long first;

  /** The moments that one peer or more has a hash of, and those that two or more have. */
  long known;

  long shared;
  long differing;
  long kept;

  private final Map<Integer, Column> columns = new TreeMap<>();

  private static final class Column {
    final long[] hashes = new long[SIZE];
    long known;
  }

  HashPage(long first) {
    this.first = first;
  }

  /** What a peer says of itself counts for more than what was heard of it. */
  void put(int peer, int index, long hash, boolean own) {
    Column column = columns.computeIfAbsent(peer, unused -> new Column());
    long bit = 1L << index;
    if (own || (column.known & bit) == 0) {
      column.hashes[index] = hash;
      column.known |= bit;
      known |= bit;
      differing &= ~bit;
      for (Column other : columns.values()) {
        if (other != column && (other.known & bit) != 0) {
          shared |= bit;
          differing |= other.hashes[index] != hash ? bit : 0;
        }
      }
    }
  }

  Row row(int index) {
    Map<Integer, Long> hashes = new TreeMap<>();
    for (Map.Entry<Integer, Column> peer : columns.entrySet()) {
      if ((peer.getValue().known & (1L << index)) != 0) {
        hashes.put(peer.getKey(), peer.getValue().hashes[index]);
      }
    }
    return new Row(Moment.at(first + index), hashes);
  }
}
