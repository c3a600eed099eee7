package twinpad.web.store;

import java.util.Map;
import java.util.function.Consumer;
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

  /**
   * A tab's place in a lobby.
   *
   * @param ticket what the netplay client needs to return; empty if there is no seat
   * @param hosted the lobby was opened in this tab
   * @param soloLine the line that the tab had open for itself
   * @param paused that line was held on its frame
   * @param sharedLine the line of the shared game, once that has started
   */
  @SuppressWarnings("ArrayRecordComponent") // Seats are never compared.
  public record Seat(
      byte[] ticket, boolean hosted, String soloLine, boolean paused, String sharedLine) {
    public static Seat of(byte[] ticket) {
      return new Seat(ticket, false, "", false, "");
    }
  }

  /**
   * What a tab finds when it opens a lobby's link.
   *
   * @param own this tab stored it, before a reload
   * @param inUse another tab has stored it within the last seconds, and so still plays there
   */
  public record Found(Seat seat, boolean own, boolean inUse) {
    public boolean exists() {
      return seat.ticket.length > 0;
    }
  }

  /** A tab stores its seat every second. */
  private static final long IN_USE_MILLIS = 3000;

  private final Notes notes;
  private final String tabId;

  public Seats(Storage storage, String tabId) {
    notes = new Notes(storage, "seat/");
    this.tabId = tabId;
  }

  public void keep(String secret, long date, Seat seat) {
    ByteWriter out = new ByteWriter().u8(VERSION).i64(date).block(seat.ticket);
    out.u8(seat.hosted ? 1 : 0).text(seat.soloLine).u8(seat.paused ? 1 : 0).text(seat.sharedLine);
    notes.write(name(secret), out.toArray());
  }

  public void giveUp(String secret) {
    notes.write(name(secret), Notes.NOTHING);
  }

  /**
   * Finds this tab's ticket to a lobby or else the newest of another tab, and clears out old ones.
   */
  public void find(String secret, long today, Consumer<Found> found) {
    notes.readAll(
        entries -> {
          Seat best = Seat.of(Notes.NOTHING);
          long bestRank = 0;
          for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            try {
              ByteReader in = new ByteReader(entry.getValue(), "A stored seat");
              long date = in.u8() == VERSION ? in.i64() : 0;
              long rank = entry.getKey().equals(name(secret)) ? Long.MAX_VALUE : date;
              if (today - date > KEPT_MILLIS) {
                notes.write(entry.getKey(), Notes.NOTHING);
              } else if (entry.getKey().startsWith(secret + "/") && rank > bestRank) {
                best = read(in);
                bestRank = rank;
              }
            } catch (BadInputException damaged) {
              notes.write(entry.getKey(), Notes.NOTHING);
            }
          }
          boolean own = bestRank == Long.MAX_VALUE;
          found.accept(new Found(best, own, !own && today - bestRank < IN_USE_MILLIS));
        });
  }

  /** The first release stored only the ticket. */
  private static Seat read(ByteReader in) throws BadInputException {
    byte[] ticket = in.block();
    return in.remaining() == 0
        ? Seat.of(ticket)
        : new Seat(ticket, in.u8() != 0, in.text(), in.u8() != 0, in.text());
  }

  private String name(String secret) {
    return secret + "/" + tabId;
  }
}
