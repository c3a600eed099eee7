package twinpad.forensics;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;

/** A place in one trace, with what the records before it have said. */
final class Cursor {
  /** Is told what traces hold. A trace's index is also that of the peer who wrote it. */
  interface Listener {
    /** {@code own} is false for a hash that the trace's writer only heard. */
    void hash(int peer, Moment moment, long hash, boolean own);

    default void input(int trace, Moment moment, long word) {}

    default void state(int trace, Moment moment, Entry.State state) {}

    default void start(int trace, int epoch, Entry.Start start) {}
  }

  final TraceReader reader;
  private final String label;
  private final int trace;
  private final Peers peers;
  private final Map<Integer, Integer> heard = new HashMap<>();
  private Entry.@Nullable Start first;
  private int epoch;
  private int firstFrame = -1;
  private int frame;
  private @Nullable Integer firstDesync;
  private @Nullable Long combinedHash;

  Cursor(TraceSource source, int trace, Peers peers) {
    reader = new TraceReader(source);
    label = source.label();
    this.trace = trace;
    this.peers = peers;
  }

  int firstEpoch() {
    return first == null ? 0 : first.epoch();
  }

  /**
   * How far the writer's own frames have been read, as a {@link Moment#order}; -1 before any game.
   * A run alone counts its epochs from {@code sharedEpoch}, to line up with a shared game's.
   */
  long order(int sharedEpoch) {
    return first == null ? -1 : moment(frame, sharedEpoch).order();
  }

  /** Reads a record. False if there is none for now. */
  boolean step(int sharedEpoch, Listener listener) throws BadInputException {
    Entry entry = reader.next();
    if (entry instanceof Entry.Peer peer && peer.number() == Entry.SELF) {
      peers.identify(trace, peer);
    } else if (entry instanceof Entry.Peer peer && peer.number() < Peers.MAX) {
      heard.put(peer.number(), peers.heard(peer));
    } else if (entry instanceof Entry.Start start) {
      first = first == null ? start : first;
      epoch = start.epoch();
      frame = 0;
      listener.start(trace, moment(0, sharedEpoch).epoch(), start);
    } else if (entry instanceof Entry.Inputs inputs) {
      for (int i = 0; i < inputs.words().size(); i++) {
        listener.input(trace, moment(inputs.frame() + i, sharedEpoch), inputs.words().get(i));
      }
    } else if (entry instanceof Entry.Hashes hashes) {
      hashes(hashes, sharedEpoch, listener);
    } else if (entry instanceof Entry.State state) {
      if (state.atDesync() && firstDesync == null) {
        firstDesync = state.frame();
      }
      listener.state(trace, moment(state.frame(), sharedEpoch), state);
    } else if (entry instanceof Entry.End end) {
      combinedHash = end.combinedHash();
    }
    return entry != null;
  }

  TraceSummary summary() {
    return new TraceSummary(
        label,
        first == null ? null : first.game(),
        first == null ? "" : first.title(),
        first == null ? 0 : first.coreVersion(),
        Math.max(firstFrame, 0),
        frame,
        firstDesync,
        combinedHash,
        reader.damage());
  }

  private void hashes(Entry.Hashes hashes, int sharedEpoch, Listener listener) {
    boolean own = hashes.peer() == Entry.SELF;
    int peer = own ? trace : heard.getOrDefault(hashes.peer(), Peers.NONE);
    for (int i = 0; i < hashes.hashes().size() && peer != Peers.NONE; i++) {
      listener.hash(peer, moment(hashes.frame() + i, sharedEpoch), hashes.hashes().get(i), own);
      if (own) {
        frame = hashes.frame() + i;
        firstFrame = firstFrame < 0 ? frame : firstFrame;
      }
    }
  }

  private Moment moment(int atFrame, int sharedEpoch) {
    return new Moment(firstEpoch() == 0 ? epoch + sharedEpoch : epoch, atFrame);
  }
}
