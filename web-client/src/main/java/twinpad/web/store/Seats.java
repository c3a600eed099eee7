package twinpad.web.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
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
   * @param sharedLines the line of each game that has been played there, the present one first
   * @param room the name under which the lobby is kept; empty if it is not
   * @param removed the host has removed this member, who has no other ticket on that account
   */
  @SuppressWarnings("ArrayRecordComponent") // Seats are never compared.
  public record Seat(
      byte[] ticket,
      boolean hosted,
      String soloLine,
      boolean paused,
      List<String> sharedLines,
      String room,
      boolean removed) {
    public static Seat of(byte[] ticket) {
      return new Seat(ticket, false, "", false, List.of(), "", false);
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

  private static final class Stored {
    final String name;
    final long date;
    final Seat seat;

    Stored(String name, long date, Seat seat) {
      this.name = name;
      this.date = date;
      this.seat = seat;
    }

    String secret() {
      return name.substring(0, Math.max(0, name.indexOf('/')));
    }
  }

  /** A tab stores its seat every second. One that is older than this is free for another tab. */
  public static final long IN_USE_MILLIS = 3000;

  private final Notes notes;
  private final String tabId;

  public Seats(Storage storage, String tabId) {
    notes = new Notes(storage, "seat/");
    this.tabId = tabId;
  }

  public void keep(String secret, long date, Seat seat) {
    ByteWriter out = new ByteWriter().u8(VERSION).i64(date).block(seat.ticket);
    out.u8(seat.hosted ? 1 : 0).text(seat.soloLine).u8(seat.paused ? 1 : 0);
    out.text(seat.room).u8(seat.removed ? 1 : 0);
    for (String line : seat.sharedLines) {
      out.text(line);
    }
    notes.write(name(secret), out.toArray());
  }

  public void giveUp(String secret) {
    notes.write(name(secret), Notes.NOTHING);
  }

  /** Finds this tab's ticket to a lobby or else the newest of another tab. */
  public void find(String secret, long today, Consumer<Found> found) {
    readAll(
        today,
        all -> {
          Stored best = new Stored("", 0, Seat.of(Notes.NOTHING));
          for (Stored stored : all) {
            if (stored.name.equals(name(secret))
                || (best.date == 0 && stored.secret().equals(secret))) {
              best = stored;
            }
          }
          boolean own = best.name.equals(name(secret));
          found.accept(new Found(best.seat, own, !own && today - best.date < IN_USE_MILLIS));
        });
  }

  /** Finds the names of the rooms that are kept, by their secrets, the last one visited first. */
  public void rooms(long today, Consumer<Map<String, String>> found) {
    readAll(
        today,
        all -> {
          Map<String, String> rooms = new LinkedHashMap<>();
          for (Stored stored : all) {
            if (isRoom(stored, all)) {
              rooms.put(stored.secret(), stored.seat.room);
            }
          }
          found.accept(rooms);
        });
  }

  /** Drops every tab's ticket to a lobby. */
  public void forget(String secret, long today, Runnable done) {
    readAll(
        today,
        all -> {
          for (Stored stored : all) {
            if (stored.name.startsWith(secret)) {
              notes.write(stored.name, Notes.NOTHING);
            }
          }
          done.run();
        });
  }

  /** Reads the seats, newest first, and clears out the old ones. A room's stays for good. */
  private void readAll(long today, Consumer<List<Stored>> done) {
    notes.readAll(
        entries -> {
          List<Stored> all = new ArrayList<>();
          for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            try {
              ByteReader in = new ByteReader(entry.getValue(), "A stored seat");
              all.add(new Stored(entry.getKey(), in.u8() == VERSION ? in.i64() : 0, read(in)));
            } catch (BadInputException damaged) {
              notes.write(entry.getKey(), Notes.NOTHING);
            }
          }
          all.sort((one, other) -> Long.compare(other.date, one.date));
          List<Stored> kept = new ArrayList<>();
          for (Stored stored : all) {
            if (today - stored.date <= KEPT_MILLIS || isRoom(stored, all)) {
              kept.add(stored);
            } else {
              notes.write(stored.name, Notes.NOTHING);
            }
          }
          done.accept(kept);
        });
  }

  /** Only the newest seat in a lobby knows whether that is still a room. */
  private static boolean isRoom(Stored stored, List<Stored> newestFirst) {
    for (Stored other : newestFirst) {
      if (other.secret().equals(stored.secret())) {
        return other == stored && !stored.seat.room.isEmpty();
      }
    }
    return false;
  }

  /** The first release stored only the ticket. */
  private static Seat read(ByteReader in) throws BadInputException {
    byte[] ticket = in.block();
    if (in.remaining() == 0) {
      return Seat.of(ticket);
    }
    boolean hosted = in.u8() != 0;
    String soloLine = in.text();
    boolean paused = in.u8() != 0;
    Seat seat =
        new Seat(ticket, hosted, soloLine, paused, new ArrayList<>(), in.text(), in.u8() != 0);
    while (in.remaining() > 0) {
      seat.sharedLines.add(in.text());
    }
    return seat;
  }

  private String name(String secret) {
    return secret + "/" + tabId;
  }
}
