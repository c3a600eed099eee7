package twinpad.web.inspector;

import static twinpad.web.inspector.Overview.row;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import twinpad.bytes.Hex;
import twinpad.forensics.Difference;
import twinpad.state.NamedState;
import twinpad.state.NamedState.Field;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/**
 * Two states, from chip to field to bytes. Whatever has not been chosen goes to the first
 * difference.
 */
final class DrillDown {
  private static final int COLUMNS = 16;
  private static final int PAGE = 16 * COLUMNS;
  private static final int UNCHOSEN = -1;

  private String chip = "";
  private String field = "";
  private int page = UNCHOSEN;

  /** One field as the two sides have it. */
  private record Pair(Field left, Field right) {
    int length() {
      return Math.min(left.length(), right.length());
    }

    boolean differsAt(int index) {
      return left.value(index) != right.value(index);
    }

    int differences(int from, int to) {
      int count = 0;
      for (int i = from; i < Math.min(to, length()); i++) {
        count += differsAt(i) ? 1 : 0;
      }
      return count;
    }

    int differences() {
      return differences(0, length());
    }
  }

  void chooseChip(String name) {
    chip = name;
    chooseField("");
  }

  void chooseField(String name) {
    field = name;
    page = UNCHOSEN;
  }

  void choosePage(int number) {
    page = number;
  }

  void fill(Model model, NamedState left, NamedState right) {
    Map<String, List<Pair>> chips = chips(left, right);
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Map.Entry<String, List<Pair>> part : chips.entrySet()) {
      int count = 0;
      for (Pair pair : part.getValue()) {
        count += pair.differences();
      }
      counts.put(part.getKey(), count);
    }
    model.put(Key.HAS_STATE, !chips.isEmpty());
    if (!chips.isEmpty()) {
      String shown = choose(counts, chip);
      model.put(Key.CHIPS, choices(counts, shown));
      fillFields(model, Objects.requireNonNull(chips.get(shown)));
    }
  }

  private void fillFields(Model model, List<Pair> pairs) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Pair pair : pairs) {
      counts.put(pair.left().name(), pair.differences());
    }
    String shown = choose(counts, field);
    List<Model> rows = choices(counts, shown);
    for (int i = 0; i < rows.size(); i++) {
      Pair pair = pairs.get(i);
      rows.get(i).put(Key.VALUE, summary(pair));
      if (pair.left().name().equals(shown)) {
        fillBytes(model, pair);
      }
    }
    model.put(Key.FIELDS, rows).put(Key.FIELD, shown);
  }

  private void fillBytes(Model model, Pair pair) {
    List<Model> pages = new ArrayList<>();
    int shown = page < (pair.length() + PAGE - 1) / PAGE ? page : UNCHOSEN;
    for (int from = 0; from < pair.length(); from += PAGE) {
      int count = pair.differences(from, from + PAGE);
      shown = shown == UNCHOSEN && count > 0 ? pages.size() : shown;
      pages.add(
          row(pages.size()).put(Key.TEXT, address(from) + (count > 0 ? " (" + count + ")" : "")));
    }
    shown = Math.max(shown, 0);
    model
        .put(Key.PAGES, pages)
        .put(Key.PAGE, String.valueOf(shown))
        .put(Key.HAS_PAGES, pages.size() > 1);
    model.put(Key.LEFT_BYTES, grid(pair, pair.left(), shown * PAGE));
    model.put(Key.RIGHT_BYTES, grid(pair, pair.right(), shown * PAGE));
  }

  private static List<Model> grid(Pair pair, Field side, int first) {
    List<Model> rows = new ArrayList<>();
    int end = Math.min(first + PAGE, pair.length());
    for (int from = first; from < end; from += COLUMNS) {
      List<Model> cells = new ArrayList<>();
      cells.add(row("address").put(Key.TEXT, address(from)));
      for (int i = from; i < Math.min(from + COLUMNS, end); i++) {
        String digits = Difference.hex(side.value(i)).substring(1);
        cells.add(row(i).put(Key.TEXT, digits).put(Key.TONE, pair.differsAt(i) ? "different" : ""));
      }
      rows.add(row(from).put(Key.CELLS, cells));
    }
    return rows;
  }

  /** Fields by the first part of their name. Memories and loose fields each make a group. */
  private static Map<String, List<Pair>> chips(NamedState left, NamedState right) {
    Map<String, List<Pair>> chips = new LinkedHashMap<>();
    for (Field field : left.fields()) {
      Field other = right.field(field.name());
      int dot = field.name().indexOf('.');
      String loose = field.isMemory() ? "memory" : "console";
      if (other != null && field.length() > 0 && other.length() > 0) {
        String name = dot > 0 ? field.name().substring(0, dot) : loose;
        chips.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Pair(field, other));
      }
    }
    return chips;
  }

  private static String choose(Map<String, Integer> counts, String wanted) {
    if (counts.containsKey(wanted)) {
      return wanted;
    }
    for (Map.Entry<String, Integer> choice : counts.entrySet()) {
      if (choice.getValue() > 0) {
        return choice.getKey();
      }
    }
    return counts.keySet().iterator().next();
  }

  private static List<Model> choices(Map<String, Integer> counts, String shown) {
    List<Model> rows = new ArrayList<>();
    for (Map.Entry<String, Integer> choice : counts.entrySet()) {
      rows.add(
          row(choice.getKey())
              .put(Key.COUNT, choice.getValue() > 0 ? choice.getValue().toString() : "")
              .put(Key.CHOSEN, choice.getKey().equals(shown)));
    }
    return rows;
  }

  private static String summary(Pair pair) {
    if (pair.length() > 1) {
      return pair.length() + (pair.left().isMemory() ? " bytes" : " values");
    }
    String left = Difference.hex(pair.left().value(0));
    return pair.differsAt(0) ? left + " / " + Difference.hex(pair.right().value(0)) : left;
  }

  private static String address(int index) {
    return "$" + Hex.digits(index, index > 0xFFFF ? 6 : 4);
  }
}
