package twinpad.forensics;

import java.util.Collections;
import java.util.Map;

/**
 * The peers' hashes of one moment.
 *
 * @param hashes by the peer's index, in order; one whose hash is not known is absent
 */
public record Row(Moment moment, Map<Integer, Long> hashes) {
  /** The one peer that disagrees with all the others, of whom there are two or more; else -1. */
  int outvoted() {
    for (Map.Entry<Integer, Long> peer : hashes.entrySet()) {
      if (hashes.size() > 2 && Collections.frequency(hashes.values(), peer.getValue()) == 1) {
        for (Long other : hashes.values()) {
          if (Collections.frequency(hashes.values(), other) == hashes.size() - 1) {
            return peer.getKey();
          }
        }
      }
    }
    return Peers.NONE;
  }
}
