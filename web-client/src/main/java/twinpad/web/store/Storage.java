package twinpad.web.store;

import java.util.Map;
import java.util.function.Consumer;

/** The browser's storage. Answers come later, in the order of the requests. */
public interface Storage {
  /** As a value: there is no entry, or there is to be none. */
  byte[] NOTHING = {};

  /** How a write ended. */
  enum Outcome {
    WRITTEN,
    CONFLICT,
    FAILED
  }

  void read(String key, Consumer<byte[]> done);

  void readAll(String prefix, Consumer<Map<String, byte[]>> done);

  /** Makes all the changes or none, and only if the expected entries are still as given. */
  void write(Map<String, byte[]> expected, Map<String, byte[]> changes, Consumer<Outcome> done);
}
