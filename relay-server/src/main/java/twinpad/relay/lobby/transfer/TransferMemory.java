package twinpad.relay.lobby.transfer;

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
  private long total;

  public TransferMemory(Policy policy) {
    totalLimit = (long) policy.limit(Limit.TRANSFER_MEMORY_MIB) << 20;
    addressLimit = (long) policy.limit(Limit.TRANSFER_MEMORY_PER_ADDRESS_MIB) << 20;
  }

  public synchronized long total() {
    return total;
  }

  /** Charges the bytes, if they fit. */
  synchronized boolean reserve(String address, long bytes) {
    boolean fits =
        total + bytes <= totalLimit && byAddress.getOrDefault(address, 0L) + bytes <= addressLimit;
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
}
