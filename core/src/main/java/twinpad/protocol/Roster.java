package twinpad.protocol;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * All that a lobby is, apart from its timeline. The relay sends it whenever it changes, and any
 * member can open the lobby again from it.
 *
 * @param startWith play starts when this many players have the game
 * @param permit see {@link Protocol#permit}
 * @param host the id of the member who holds that role
 */
public record Roster(
    int epoch,
    Phase phase,
    Listing game,
    int seats,
    int startWith,
    boolean locked,
    boolean sendsGame,
    String permit,
    String host,
    List<Entry> members)
    implements Message {
  static final int TYPE = 3;

  /** What the lobby is doing. */
  public enum Phase {
    OPEN,
    SYNCING,
    RUNNING,
    PAUSED,
    WAITING
  }

  /** One member. The game holds while one that is {@code awaited} cannot play. */
  public record Entry(String id, String name, int seat, Presence presence, boolean awaited) {
    public Entry {
      name = Wire.line(name, Protocol.MAX_NAME);
    }

    /** The member whom a token makes, before it has connected. */
    public static Entry of(String token, String name, int seat) {
      return new Entry(Protocol.memberId(token), name, seat, Presence.AWAY, false);
    }

    private static Entry read(ByteReader in) throws BadInputException {
      return new Entry(
          Wire.secret(in),
          in.text(),
          Wire.seatOrNone(in),
          Wire.choice(in, Presence.values()),
          Wire.flag(in));
    }
  }

  public Roster {
    permit = Wire.line(permit, 2 * Protocol.SECRET_BYTES);
  }

  /**
   * A lobby that does not exist yet, with only its host in it. A hello that carries it opens it.
   */
  public static Roster opening(
      Listing game, Entry host, int seats, int startWith, boolean sendsGame, String permit) {
    return new Roster(
        0, Phase.OPEN, game, seats, startWith, false, sendsGame, permit, host.id(), List.of(host));
  }

  /**
   * Whether a client has made it {@link #opening up}. A relay's has at least its receiver present.
   */
  public boolean isOpening() {
    for (Entry member : members) {
      if (member.presence() != Presence.AWAY) {
        return false;
      }
    }
    return true;
  }

  public Roster withPermit(String other) {
    return new Roster(
        epoch, phase, game, seats, startWith, locked, sendsGame, other, host, members);
  }

  public @Nullable Entry member(String id) {
    for (Entry member : members) {
      if (member.id().equals(id)) {
        return member;
      }
    }
    return null;
  }

  static Roster read(ByteReader in) throws BadInputException {
    Roster roster =
        new Roster(
            Wire.count(in),
            Wire.choice(in, Phase.values()),
            Listing.read(in),
            in.varint(Protocol.MAX_SEATS),
            in.varint(Protocol.MAX_SEATS),
            Wire.flag(in),
            Wire.flag(in),
            in.text(),
            Wire.secret(in),
            new ArrayList<>());
    boolean[] taken = new boolean[roster.seats];
    for (int left = in.varint(Protocol.MAX_MEMBERS); left > 0; left--) {
      Entry member = Entry.read(in);
      int seat = member.seat();
      if (roster.member(member.id()) != null
          || seat >= roster.seats
          || (seat >= 0 && taken[seat])) {
        throw in.damaged("its members or seats clash");
      }
      if (seat >= 0) {
        taken[seat] = true;
      }
      roster.members.add(member);
    }
    if (roster.seats == 0 || roster.member(roster.host) == null) {
      throw in.damaged("its lobby has no seat or no host");
    }
    return roster;
  }

  @Override
  public void write(ByteWriter out) {
    game.write(out.u8(TYPE).varint(epoch).u8(Wire.code(phase)));
    out.u8(seats).u8(startWith).u8(Wire.bit(locked)).u8(Wire.bit(sendsGame));
    out.text(permit).text(host).varint(members.size());
    for (Entry member : members) {
      out.text(member.id()).text(member.name()).u8(member.seat() + 1);
      out.u8(Wire.code(member.presence())).u8(Wire.bit(member.awaited()));
    }
  }
}
