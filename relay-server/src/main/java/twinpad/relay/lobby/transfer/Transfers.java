package twinpad.relay.lobby.transfer;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Notice;
import twinpad.protocol.Parcel;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Receiving;
import twinpad.protocol.Refusal;
import twinpad.protocol.Sending;
import twinpad.protocol.Transfer;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;

/** A lobby's transfers, and its share of the memory that the relay allows for them. */
public final class Transfers {
  static final long STATE_PATIENCE = 30_000;

  /** A game or a movie may be a hundred times the size of a state. */
  private static final long GAME_PATIENCE = 120_000;

  /** After waiting so long for room, an upload has one more try, and is then declined. */
  private static final long QUEUE_PATIENCE = 300_000;

  public final Distribution game = new Distribution(Transfer.Kind.GAME, GAME_PATIENCE);
  final Distribution movie = new Distribution(Transfer.Kind.MOVIE, GAME_PATIENCE);
  public final Distribution state = new Distribution(Transfer.Kind.STATE, STATE_PATIENCE);

  /** A player's state that waits to replace the game's. */
  public @Nullable Offer offer;

  private final Map<Route, Upload> uploads = new LinkedHashMap<>();
  private final Map<Route, Postponed> postponed = new LinkedHashMap<>();
  private final Policy policy;
  private final TransferMemory relayMemory;
  private final String opener;
  private long memory;

  public record Offer(Parcel state, Notice.Kind kind, String who) {}

  private record Route(Member sender, Transfer.Kind kind) {}

  private record Upload(Receiving receiving, long deadline) {}

  /** An upload that was asked for, and for which there was no room. */
  private static final class Postponed {
    final Transfer.Header header;
    final TransferMemory.Place place;
    final long deadline;

    /** The donor has been asked again. */
    boolean called;

    /** The room that is kept for its answer. */
    long reserved;

    Postponed(Transfer.Header header, TransferMemory.Place place, long deadline) {
      this.header = header;
      this.place = place;
      this.deadline = deadline;
    }
  }

  public Transfers(Policy policy, TransferMemory relayMemory, String opener) {
    this.opener = opener;
    this.policy = policy;
    this.relayMemory = relayMemory;
  }

  public static boolean isOffer(Transfer.Kind kind) {
    return kind == Transfer.Kind.LOAD || kind == Transfer.Kind.REWIND;
  }

  /** Makes room for an upload, unless it answers a request that no longer stands. */
  public void begin(Member sender, Transfer.Header header, long now) throws ProtocolException {
    Route route = new Route(sender, header.kind());
    uploads.remove(route);
    if (!isWanted(sender, header)) {
      return;
    }
    int limit = policy.limit(Limit.TRANSFER_KIB);
    if (header.length() > limit * 1024L) {
      throw new ProtocolException(
          Refusal.Reason.LIMIT,
          "This relay does not carry games or states of more than " + limit + " KiB.");
    }
    settleMemory();
    if (!findRoom(route, header, now)) {
      return;
    }
    long patience =
        isOffer(header.kind()) || header.kind() == Transfer.Kind.STATE
            ? STATE_PATIENCE
            : GAME_PATIENCE;
    uploads.put(route, new Upload(new Receiving(header, sender::send), now + patience));
  }

  /**
   * Charges an upload, or puts it in the queue. A player's own offer does not wait: the player can
   * try again.
   */
  private boolean findRoom(Route route, Transfer.Header header, long now) throws ProtocolException {
    Postponed earlier = postponed.remove(route);
    long wanted = header.length();
    if (earlier != null) {
      relayMemory.withdraw(earlier.place);
      wanted -= earlier.reserved;
    }
    if (!relayMemory.couldHold(header.length())) {
      throw new ProtocolException(
          Refusal.Reason.LIMIT,
          "This relay has too little memory for a game or state of this size.");
    }
    if (earlier == null && !isOffer(header.kind())) {
      TransferMemory.Place place =
          relayMemory.enqueue(opener, wanted, header.kind() == Transfer.Kind.STATE);
      if (!relayMemory.serve(place)) {
        postponed.put(route, new Postponed(header, place, now + QUEUE_PATIENCE));
        distributionOf(header.kind()).postpone();
        return false;
      }
    } else if (!relayMemory.reserve(opener, wanted)) {
      throw new ProtocolException(
          Refusal.Reason.BUSY, "The relay is busy with other transfers. Try again in a moment.");
    }
    memory += wanted;
    return true;
  }

  /** Asks again for the uploads whose turn has come. */
  public void tick(long now) {
    for (Postponed upload : postponed.values()) {
      boolean served = !upload.called && relayMemory.serve(upload.place);
      if (served) {
        upload.reserved = upload.place.bytes;
        memory += upload.reserved;
      }
      if (served || (!upload.called && now >= upload.deadline)) {
        relayMemory.withdraw(upload.place);
        upload.called = true;
        distributionOf(upload.header.kind()).reorder(now);
      }
    }
  }

  public boolean idle() {
    return uploads.isEmpty() && game.idle() && movie.idle() && state.idle();
  }

  /** Takes a chunk, and says whether that has finished an upload. */
  public boolean add(Member sender, Transfer.Chunk chunk, long now) throws ProtocolException {
    Route route = new Route(sender, chunk.kind());
    Upload upload = uploads.get(route);
    Parcel parcel = upload == null ? null : upload.receiving().add(chunk);
    if (upload == null || parcel == null) {
      return false;
    }
    uploads.remove(route);
    if (isOffer(chunk.kind())) {
      boolean rewinds = chunk.kind() == Transfer.Kind.REWIND;
      offer = new Offer(parcel, rewinds ? Notice.Kind.REWOUND : Notice.Kind.LOADED, sender.name);
    } else if (isWanted(sender, upload.receiving().header())) {
      distributionOf(chunk.kind()).stock(parcel, now);
    }
    return true;
  }

  /** Takes a member's count of what has arrived, and says whether that is all of it. */
  public boolean received(Member member, Transfer.Received received) {
    Sending delivery = distributionOf(received.kind()).deliveryTo(member);
    if (delivery == null) {
      return false;
    }
    delivery.received(received.length());
    if (delivery.done() && received.kind() == Transfer.Kind.GAME) {
      member.wantsGame = false;
    } else if (delivery.done() && received.kind() == Transfer.Kind.MOVIE) {
      member.movieStart = null;
    }
    return delivery.done();
  }

  /** Sends the movie of the player who has the longest to all whose own starts later. */
  public void serveMovie(Members members, int epoch, long now) {
    List<Member> told = members.where(member -> member.following && member.movieStart != null);
    ToIntFunction<Member> start = member -> requireNonNull(member.movieStart);
    Member donor =
        told.stream().filter(Member::seated).min(Comparator.comparingInt(start)).orElse(null);
    movie.serve(
        told.stream()
            .filter(member -> donor != null && start.applyAsInt(member) > start.applyAsInt(donor))
            .toList(),
        donor,
        epoch,
        now);
  }

  public void clear() {
    game.clear();
    movie.clear();
    state.clear();
    offer = null;
    settleMemory();
  }

  public boolean offerUnderWay() {
    return uploads.keySet().stream().anyMatch(route -> isOffer(route.kind()));
  }

  public boolean isLoading(Member member) {
    return game.deliveryTo(member) != null || state.deliveryTo(member) != null;
  }

  public boolean overdue(Member member, long now) {
    for (Map.Entry<Route, Upload> upload : uploads.entrySet()) {
      if (upload.getKey().sender().equals(member) && now >= upload.getValue().deadline()) {
        return true;
      }
    }
    return game.overdue(member, now) || movie.overdue(member, now) || state.overdue(member, now);
  }

  public void forget(Member member) {
    uploads.keySet().removeIf(route -> route.sender().equals(member));
    game.forget(member);
    movie.forget(member);
    state.forget(member);
  }

  /** Counts afresh what is held, so that no path out of a transfer can leak its share. */
  public void settleMemory() {
    postponed
        .entrySet()
        .removeIf(
            entry -> {
              boolean stale = !isWanted(entry.getKey().sender(), entry.getValue().header);
              if (stale) {
                relayMemory.withdraw(entry.getValue().place);
              }
              return stale;
            });
    long held =
        postponed.values().stream().mapToLong(upload -> upload.reserved).sum()
            + Stream.of(
                    game.held(),
                    movie.held(),
                    state.held(),
                    Stream.ofNullable(offer).map(Offer::state))
                .flatMap(parcels -> parcels)
                .distinct()
                .mapToLong(parcel -> parcel.content().length)
                .sum()
            + uploads.values().stream()
                .mapToLong(upload -> upload.receiving().header().length())
                .sum();
    relayMemory.change(opener, held - memory);
    memory = held;
  }

  private boolean isWanted(Member sender, Transfer.Header header) {
    return isOffer(header.kind()) || distributionOf(header.kind()).expects(sender, header.epoch());
  }

  private Distribution distributionOf(Transfer.Kind kind) {
    return switch (kind) {
      case GAME -> game;
      case MOVIE -> movie;
      case STATE, LOAD, REWIND -> state;
    };
  }
}
