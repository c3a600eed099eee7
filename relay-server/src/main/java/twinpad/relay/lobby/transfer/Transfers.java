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

  public final Distribution game = new Distribution(Transfer.Kind.GAME, GAME_PATIENCE);
  final Distribution movie = new Distribution(Transfer.Kind.MOVIE, GAME_PATIENCE);
  public final Distribution state = new Distribution(Transfer.Kind.STATE, STATE_PATIENCE);

  /** A player's state that waits to replace the game's. */
  public @Nullable Offer offer;

  private final Map<Route, Upload> uploads = new LinkedHashMap<>();
  private final Policy policy;
  private final TransferMemory relayMemory;
  private final String opener;
  private long memory;

  public record Offer(Parcel state, Notice.Kind kind, String who) {}

  private record Route(Member sender, Transfer.Kind kind) {}

  private record Upload(Receiving receiving, long deadline) {}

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
    if (!relayMemory.reserve(opener, header.length())) {
      throw new ProtocolException(
          Refusal.Reason.BUSY, "The relay is busy with other transfers. Try again in a moment.");
    }
    memory += header.length();
    long patience =
        isOffer(header.kind()) || header.kind() == Transfer.Kind.STATE
            ? STATE_PATIENCE
            : GAME_PATIENCE;
    uploads.put(route, new Upload(new Receiving(header, sender::send), now + patience));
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
    long held =
        Stream.of(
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
