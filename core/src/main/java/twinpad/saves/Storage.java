package twinpad.saves;

import java.util.Map;

/**
 * Lasting keys and values, which other tabs may change at any time. Each call is one transaction,
 * and they take effect in the order of the calls. No stored value is empty: empty means absent.
 */
public interface Storage {
  /** Reads every entry whose key starts with the prefix. */
  void read(String prefix, Reply<Map<String, byte[]>> reply);

  /**
   * Makes all the changes if {@code guardKey} still holds {@code expected}, and replies true after
   * the commit. Otherwise it changes nothing and replies false.
   */
  void write(String guardKey, byte[] expected, Map<String, byte[]> changes, Reply<Boolean> reply);
}
