package twinpad.web.store;

import java.util.Map;
import java.util.function.BiConsumer;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.saves.Storage;

/**
 * What each tab needs to return to its seat in a lobby. A second tab that opens the same link is
 * another player unless it asks to be the same one.
 */
public final class Seats {
  private static final int VERSION = 1;
  private static final long KEPT_MILLIS = 30L * 24 * 60 * 60 * 1000;

  private final Notes notes;
  private final String tabId;

  public Seats(Storage storage, String tabId) {
    notes = new Notes(storage, "seat/");
    this.tabId = tabId;
  }

  public void keep(String secret, long date, byte[] ticket) {
    notes.write(name(secret), new ByteWriter().u8(VERSION).i64(date).block(ticket).toArray());
  }

  public void giveUp(String secret) {
    notes.write(name(secret), Notes.NOTHING);
  }

  /**
   * Finds this tab's ticket to a lobby or else the newest of another tab, says whether it is this
   * tab's own, and clears out old ones. The ticket is empty if there is none.
   */
  public void find(String secret, long today, BiConsumer<byte[], Boolean> found) {
    notes.readAll(
        entries -> {
          byte[] best = Notes.NOTHING;
          long bestRank = 0;
          for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            try {
              ByteReader in = new ByteReader(entry.getValue(), "A stored seat");
              long date = in.u8() == VERSION ? in.i64() : 0;
              long rank = entry.getKey().equals(name(secret)) ? Long.MAX_VALUE : date;
              if (today - date > KEPT_MILLIS) {
                notes.write(entry.getKey(), Notes.NOTHING);
              } else if (entry.getKey().startsWith(secret + "/") && rank > bestRank) {
                best = in.block();
                bestRank = rank;
              }
            } catch (BadInputException damaged) {
              notes.write(entry.getKey(), Notes.NOTHING);
            }
          }
          found.accept(best, bestRank == Long.MAX_VALUE);
        });
  }

  private String name(String secret) {
    return secret + "/" + tabId;
  }
}
