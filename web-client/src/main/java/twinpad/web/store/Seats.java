package twinpad.web.store;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;

/**
 * What each tab needs to return to its seat in a lobby. A second tab that opens the same link is
 * another player unless it asks to be the same one.
 */
public final class Seats {
  private static final int VERSION = 1;
  private static final String PREFIX = "seat/";
  private static final long KEPT_MILLIS = 30L * 24 * 60 * 60 * 1000;

  private final Storage storage;
  private final String tabId;

  public Seats(Storage storage, String tabId) {
    this.storage = storage;
    this.tabId = tabId;
  }

  public void keep(String secret, long date, byte[] ticket) {
    byte[] entry = new ByteWriter().u8(VERSION).i64(date).block(ticket).toArray();
    storage.write(Map.of(), Map.of(key(secret), entry), outcome -> {});
  }

  public void giveUp(String secret) {
    storage.write(Map.of(), Map.of(key(secret), Storage.NOTHING), outcome -> {});
  }

  /**
   * Finds this tab's ticket to a lobby or else the newest of another tab, says whether it is this
   * tab's own, and clears out old ones. The ticket is empty if there is none.
   */
  public void find(String secret, long date, BiConsumer<byte[], Boolean> found) {
    storage.readAll(
        PREFIX,
        entries -> {
          Map<String, byte[]> expired = new HashMap<>();
          byte[] best = Storage.NOTHING;
          long bestRank = 0;
          for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            Kept kept = decode(entry.getValue());
            long rank = entry.getKey().equals(key(secret)) ? Long.MAX_VALUE : kept.date;
            if (date - kept.date > KEPT_MILLIS) {
              expired.put(entry.getKey(), Storage.NOTHING);
            } else if (entry.getKey().startsWith(PREFIX + secret + "/") && rank > bestRank) {
              best = kept.ticket.toArray();
              bestRank = rank;
            }
          }
          storage.write(Map.of(), expired, outcome -> {});
          found.accept(best, bestRank == Long.MAX_VALUE);
        });
  }

  private record Kept(long date, Bytes ticket) {}

  private static Kept decode(byte[] entry) {
    try {
      ByteReader in = new ByteReader(entry, "A stored seat");
      if (in.u8() != VERSION) {
        throw in.damaged("it is from another release");
      }
      return new Kept(in.i64(), Bytes.copyOf(in.block()));
    } catch (BadInputException unusable) {
      return new Kept(0, Bytes.copyOf(Storage.NOTHING));
    }
  }

  private String key(String secret) {
    return PREFIX + secret + "/" + tabId;
  }
}
