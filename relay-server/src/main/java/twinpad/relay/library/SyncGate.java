package twinpad.relay.library;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import twinpad.relay.lobby.Allowance;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/**
 * How many requests of sync are let in, so that they cannot take the lobbies' memory or threads.
 */
final class SyncGate {
  /** Each has a thread, and up to 2 MiB. */
  static final int AT_ONCE = 32;

  static final int AT_ONCE_PER_ADDRESS = 8;
  private static final int BURST_SECONDS = 5;
  private static final int HOUR_SECONDS = 3600;

  private final Policy policy;
  private final LongSupplier clock;
  private final Map<String, Visits> byAddress = new HashMap<>();
  private int underWay;

  private final class Visits {
    final Allowance requests;
    final Allowance libraries;
    int underWay;

    Visits() {
      int perSecond = policy.limit(Limit.SYNC_REQUESTS_PER_SECOND);
      int perHour = policy.limit(Limit.LIBRARIES_PER_ADDRESS);
      requests = new Allowance(perSecond, (double) BURST_SECONDS * perSecond, clock.getAsLong());
      libraries = new Allowance((double) perHour / HOUR_SECONDS, perHour, clock.getAsLong());
    }
  }

  SyncGate(Policy policy, LongSupplier clock) {
    this.policy = policy;
    this.clock = clock;
  }

  /** A request that is let in must {@link #leave}. */
  synchronized boolean enter(String address) {
    Visits visits = visitsOf(address);
    if (underWay == AT_ONCE
        || visits.underWay == AT_ONCE_PER_ADDRESS
        || !visits.requests.take(clock.getAsLong())) {
      return false;
    }
    underWay++;
    visits.underWay++;
    return true;
  }

  synchronized void leave(String address) {
    underWay--;
    visitsOf(address).underWay--;
  }

  /** A try with a wrong key counts too, so the key cannot be guessed here. */
  synchronized boolean mayCreate(String address) {
    return visitsOf(address).libraries.take(clock.getAsLong());
  }

  synchronized void forgetIdle() {
    long now = clock.getAsLong();
    byAddress
        .values()
        .removeIf(it -> it.underWay == 0 && it.requests.isFull(now) && it.libraries.isFull(now));
  }

  private Visits visitsOf(String address) {
    return byAddress.computeIfAbsent(address, unknown -> new Visits());
  }
}
