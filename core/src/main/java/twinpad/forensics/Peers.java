package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;

/**
 * Everyone whose hashes some traces hold: first each trace's writer, then those that the writers
 * only heard from. A player who is both is one peer.
 */
final class Peers {
  static final int MAX = 64;
  static final int NONE = -1;

  private final List<String> keys = new ArrayList<>();
  private final List<String> names = new ArrayList<>();

  Peers(List<TraceSource> sources) {
    for (TraceSource source : sources) {
      keys.add("");
      names.add(source.label());
    }
  }

  List<String> names() {
    return List.copyOf(names);
  }

  void identify(int trace, Entry.Peer writer) {
    if (keys.get(trace).isEmpty() && !writer.key().isEmpty()) {
      keys.set(trace, writer.key());
      names.set(trace, writer.name() + " (" + names.get(trace) + ")");
    }
  }

  /** The index of a peer that was heard from, or {@link #NONE} if there are too many. */
  int heard(Entry.Peer peer) {
    if (!keys.contains(peer.key()) && keys.size() < MAX) {
      keys.add(peer.key());
      names.add(peer.name());
    }
    return keys.indexOf(peer.key());
  }
}
