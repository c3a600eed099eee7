package twinpad.web.sync;

import java.util.Map;
import java.util.TreeMap;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** How many of each device's changes a version of an item includes. No clock takes part. */
record VersionVector(Map<String, Integer> counts) {
  static final VersionVector NONE = new VersionVector(new TreeMap<>());

  static VersionVector read(ByteReader in) throws BadInputException {
    Map<String, Integer> counts = new TreeMap<>();
    for (int left = in.varint(Integer.MAX_VALUE); left > 0; left--) {
      counts.put(in.text(), in.varint(Integer.MAX_VALUE - 1));
    }
    return new VersionVector(counts);
  }

  void write(ByteWriter out) {
    out.varint(counts.size());
    counts.forEach((device, count) -> out.text(device).varint(count));
  }

  boolean includes(VersionVector other) {
    for (Map.Entry<String, Integer> count : other.counts.entrySet()) {
      if (counts.getOrDefault(count.getKey(), 0) < count.getValue()) {
        return false;
      }
    }
    return true;
  }

  /** That of a device's change which follows both this and the other. */
  VersionVector next(String device, VersionVector other) {
    Map<String, Integer> next = new TreeMap<>(counts);
    other.counts.forEach((id, count) -> next.put(id, Math.max(count, next.getOrDefault(id, 0))));
    next.put(device, next.getOrDefault(device, 0) + 1);
    return new VersionVector(next);
  }
}
