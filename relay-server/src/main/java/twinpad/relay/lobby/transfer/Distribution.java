package twinpad.relay.lobby.transfer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Parcel;
import twinpad.protocol.Sending;
import twinpad.protocol.Transfer;
import twinpad.relay.lobby.membership.Member;

/**
 * One thing that members need, such as the game or its state: fetched from one, and sent on to
 * many.
 */
public final class Distribution {
  /** A state or a movie goes to further members only while the log is sure to join up with it. */
  private static final long FRESH_MILLIS = 1500;

  private final Transfer.Kind kind;
  private final long patience;
  private final Map<Member, Delivery> deliveries = new LinkedHashMap<>();
  private @Nullable Parcel parcel;
  private long arrival;
  private @Nullable Order order;

  private record Order(Member donor, int epoch, long deadline) {}

  private record Delivery(Sending sending, long deadline) {}

  Distribution(Transfer.Kind kind, long patience) {
    this.kind = kind;
    this.patience = patience;
  }

  /**
   * Sends to those who need it and are not yet being sent it, asking the donor first if need be.
   */
  public void serve(List<Member> needy, @Nullable Member donor, int epoch, long now) {
    deliveries.keySet().retainAll(needy);
    if (deliveries.size() == needy.size()) {
      parcel = null;
      order = null;
      return;
    }
    if (kind != Transfer.Kind.GAME && now - arrival > FRESH_MILLIS) {
      parcel = null;
    }
    if (parcel == null && order == null && donor != null) {
      order = new Order(donor, epoch, now + patience);
      donor.send(new Transfer.Request(kind, epoch));
    }
    for (Member member : needy) {
      if (parcel != null && !deliveries.containsKey(member)) {
        deliveries.put(
            member, new Delivery(new Sending(parcel, kind, epoch, member::send), now + patience));
      }
    }
  }

  /** The donor's upload must wait for room, which is not the donor's fault. */
  void postpone() {
    if (order != null) {
      order = new Order(order.donor(), order.epoch(), Long.MAX_VALUE);
    }
  }

  /** Asks the donor again. */
  void reorder(long now) {
    if (order != null) {
      order = new Order(order.donor(), order.epoch(), now + patience);
      order.donor().send(new Transfer.Request(kind, order.epoch()));
    }
  }

  boolean idle() {
    return order == null && deliveries.isEmpty();
  }

  boolean expects(Member sender, int epoch) {
    return order != null && order.donor().equals(sender) && order.epoch() == epoch;
  }

  public void stock(Parcel arrived, long now) {
    parcel = arrived;
    arrival = now;
    order = null;
  }

  public @Nullable Sending deliveryTo(Member member) {
    Delivery delivery = deliveries.get(member);
    return delivery == null ? null : delivery.sending();
  }

  public void forget(Member member) {
    deliveries.remove(member);
    if (order != null && order.donor().equals(member)) {
      order = null;
    }
  }

  public void clear() {
    deliveries.clear();
    parcel = null;
    order = null;
  }

  /** Whether the member has taken too long to send or to acknowledge. */
  boolean overdue(Member member, long now) {
    Delivery delivery = deliveries.get(member);
    return (delivery != null && now >= delivery.deadline())
        || (order != null && order.donor().equals(member) && now >= order.deadline());
  }

  public Stream<Parcel> held() {
    return Stream.concat(
        Stream.ofNullable(parcel),
        deliveries.values().stream().map(delivery -> delivery.sending().parcel()));
  }
}
