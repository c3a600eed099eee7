package twinpad.web.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A page that remembers what it was last told to show. */
public final class RecordingPage implements Page {
  public final Map<String, byte[]> downloads = new HashMap<>();
  private final Map<String, Model> views = new HashMap<>();

  @Override
  public void show(String view, Model model) {
    views.put(view, model);
  }

  @Override
  public void download(String fileName, byte[] file) {
    downloads.put(fileName, file);
  }

  public Object value(String view, String name) {
    return views.getOrDefault(view, new Model()).values().get(name);
  }

  /** One value of each row of a list. */
  public List<String> column(String view, String list, String name) {
    List<?> rows = (List<?>) value(view, list);
    return rows == null
        ? List.of()
        : rows.stream().map(row -> String.valueOf(((Model) row).values().get(name))).toList();
  }

  public List<String> notices() {
    return column("notices", "rows", "text");
  }
}
