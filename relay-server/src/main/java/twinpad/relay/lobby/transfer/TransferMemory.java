package twinpad.relay.lobby.transfer;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/**
 * The memory that transfers hold. It is charged to the address that opened the lobby, so that one
 * visitor cannot take it all and keep every other game from starting.
 */
public final class TransferMemory {
  private final long totalLimit;
  private final long addressLimit;
  private final Map<String, Long> byAddress = new HashMap<>();
  private final ArrayDeque<Place> queue = new ArrayDeque<>();
  private long total;

  /** A place among the transfers that wait for room. */
  static final class Place {
    final String address;
    final long bytes;

    private Place(String address, long bytes) {
      this.address = address;
      this.bytes = bytes;
    }
  }

  public TransferMemory(Policy policy) {
    totalLimit = (long) policy.limit(Limit.TRANSFER_MEMORY_MIB) << 20;
    addressLimit = (long) policy.limit(Limit.TRANSFER_MEMORY_PER_ADDRESS_MIB) << 20;
  }

  public synchronized long total() {
    return total;
  }

  public synchronized int waiting() {
    return queue.size();
  }

  /** Whether waiting can help. */
  boolean couldHold(long bytes) {
    return bytes <= Math.min(totalLimit, addressLimit);
  }

  /** An urgent transfer goes to the front. */
  synchronized Place enqueue(String address, long bytes, boolean urgent) {
    Place place = new Place(address, bytes);
    if (urgent) {
      queue.addFirst(place);
    } else {
      queue.addLast(place);
    }
    return place;
  }

  /**
   * Charges a place's bytes and ends its wait, if they fit. Nobody waits behind another address's
   * limit.
   */
  synchronized boolean serve(Place place) {
    for (Place earlier : queue) {
      if (earlier.equals(place)) {
        return reserve(place.address, place.bytes) && queue.remove(place);
      }
      if (earlier.address.equals(place.address) || fitsAddress(earlier.address, earlier.bytes)) {
        break;
      }
    }
    return false;
  }

  synchronized void withdraw(Place place) {
    queue.remove(place);
  }

  /** Charges the bytes, if they fit. */
  synchronized boolean reserve(String address, long bytes) {
    boolean fits = total + bytes <= totalLimit && fitsAddress(address, bytes);
    if (fits) {
      change(address, bytes);
    }
    return fits;
  }

  synchronized void change(String address, long bytes) {
    total += bytes;
    byAddress.merge(address, bytes, Long::sum);
    byAddress.remove(address, 0L);
  }

  private boolean fitsAddress(String address, long bytes) {
    return byAddress.getOrDefault(address, 0L) + bytes <= addressLimit;
  }
}
