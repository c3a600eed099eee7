package twinpad.web.viewmodel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A page that remembers what it was last told to show. */
public class RecordingPage implements Page {
  public final Map<String, byte[]> downloads = new HashMap<>();
  private final Map<String, Model> views = new HashMap<>();

  @Override
  public void show(View view, Model model) {
    views.put(view.wireName(), model);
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

  /** The id of the first row that has this title. */
  public String idOf(String view, String list, String title) {
    return column(view, list, "id").get(column(view, list, "title").indexOf(title));
  }

  public List<String> notices() {
    return column("notices", "rows", "text");
  }
}
