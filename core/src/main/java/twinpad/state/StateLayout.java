package twinpad.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which fields a state's hash covers and in what order, and what files call them. It stands apart
 * from the code that visits them, so that a field can be added, moved or renamed there while the
 * hashes and files that players hold stay right. A layout serves subjects with the same fields.
 */
@Derived
public final class StateLayout {
  /** Every field, in the order and under the name that it is visited with. */
  public static final StateLayout AS_VISITED = new StateLayout(null, true, Map.of());

  private final @Nullable List<String> pinned;
  private final boolean hashesOthers;
  private final Map<String, String> storedNames;
  private @Nullable Placement placement;

  private StateLayout(
      @Nullable List<String> pinned, boolean hashesOthers, Map<String, String> storedNames) {
    this.pinned = pinned;
    this.hashesOthers = hashesOthers;
    this.storedNames = storedNames;
  }

  /**
   * A layout that does not depend on the order of the visits.
   *
   * @param pinned stored names in the order of the hash; those that are not visited are passed over
   * @param hashesOthers whether the fields that are not pinned follow, in the order of their names
   * @param storedNames for each field that is now visited under another name, the stored one
   */
  public static StateLayout pinned(
      List<String> pinned, boolean hashesOthers, Map<String, String> storedNames) {
    return new StateLayout(pinned, hashesOthers, storedNames);
  }

  String storedName(String visitedName) {
    return storedNames.getOrDefault(visitedName, visitedName);
  }

  /** The indices of those stored names that the hash covers, in its order. */
  List<Integer> hashOrder(List<String> names) {
    List<Integer> order = new ArrayList<>();
    if (pinned == null) {
      while (order.size() < names.size()) {
        order.add(order.size());
      }
      return order;
    }
    Map<String, Integer> others = new TreeMap<>();
    for (int i = 0; i < names.size(); i++) {
      others.put(names.get(i), i);
    }
    for (String name : pinned) {
      Integer index = others.remove(name);
      if (index != null) {
        order.add(index);
      }
    }
    if (hashesOthers) {
      order.addAll(others.values());
    }
    return order;
  }

  Placement place(Stateful subject) {
    if (pinned == null) {
      return new Placement(subject, this);
    }
    Placement known = placement;
    if (known == null) {
      known = new Placement(subject, this);
      placement = known;
    }
    return known;
  }
}
