package twinpad.web.viewmodel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one part of the page shows: named values that the page's markup binds to. */
public final class Model {
  private final Map<String, Object> values = new LinkedHashMap<>();

  public Model put(ModelKey name, String text) {
    return with(name, text);
  }

  public Model put(ModelKey name, double number) {
    return with(name, number);
  }

  public Model put(ModelKey name, boolean flag) {
    return with(name, flag);
  }

  public Model put(ModelKey name, byte[] bytes) {
    return with(name, bytes);
  }

  public Model put(ModelKey name, Model part) {
    return with(name, part);
  }

  /** Each row has an {@code id}, which the page sends back with what is done in that row. */
  public Model put(ModelKey name, List<Model> rows) {
    return with(name, rows);
  }

  /** For a model that is a table, whose names are data and not declared. */
  public Model putData(String name, String text) {
    values.put(name, text);
    return this;
  }

  private Model with(ModelKey name, Object value) {
    values.put(name.wireName(), value);
    return this;
  }

  public Map<String, Object> values() {
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Model model && values.equals(model.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
