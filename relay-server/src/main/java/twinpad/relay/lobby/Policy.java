package twinpad.relay.lobby;

import java.util.HashMap;
import java.util.Map;

/**
 * What a relay's operator allows.
 *
 * @param key needed to open a lobby or to make a library; empty if anyone may
 * @param limits those that differ from their defaults
 */
public record Policy(String key, boolean sendsGames, Map<Limit, Integer> limits) {
  public static final Policy STANDARD = new Policy("", true, Map.of());

  public Policy {
    limits.forEach(Limit::check);
    limits = Map.copyOf(limits);
  }

  public int limit(Limit limit) {
    return limits.getOrDefault(limit, limit.standard());
  }

  public Policy with(Limit limit, int value) {
    Map<Limit, Integer> changed = new HashMap<>(limits);
    changed.put(limit, value);
    return new Policy(key, sendsGames, changed);
  }

  public long millis(Limit seconds) {
    return limit(seconds) * 1000L;
  }
}
