package twinpad.relay.lobby.connection;

import java.util.HashMap;
import java.util.Map;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.Allowance;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/**
 * How many lobbies each address may open. After a restart, a school brings back all of its lobbies
 * in one second, so those are counted apart. The relay cannot know that a lobby has really existed,
 * so they are counted all the same: as many as the address may have connections, in ten minutes.
 */
final class Openings {
  private static final int NEW_SECONDS = 60;
  private static final int RESTORED_SECONDS = 600;

  private final Policy policy;
  private final Map<String, Allowance> fresh = new HashMap<>();
  private final Map<String, Allowance> restored = new HashMap<>();

  Openings(Policy policy) {
    this.policy = policy;
  }

  synchronized boolean permit(String address, Roster memory, long now) {
    return (!memory.isOpening()
            && take(restored, address, Limit.CONNECTIONS_PER_ADDRESS, RESTORED_SECONDS, now))
        || take(fresh, address, Limit.LOBBIES_PER_ADDRESS, NEW_SECONDS, now);
  }

  synchronized void forgetIdle(long now) {
    fresh.values().removeIf(allowance -> allowance.isFull(now));
    restored.values().removeIf(allowance -> allowance.isFull(now));
  }

  private boolean take(
      Map<String, Allowance> allowances, String address, Limit limit, int seconds, long now) {
    double most = policy.limit(limit);
    return allowances
        .computeIfAbsent(address, key -> new Allowance(most / seconds, most, now))
        .take(now);
  }
}
