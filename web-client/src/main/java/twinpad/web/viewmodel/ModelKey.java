package twinpad.web.viewmodel;

/** The name of a value of a {@link Model}. A page that is loaded on demand has names of its own. */
public interface ModelKey {
  String wireName();
}
