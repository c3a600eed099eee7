package twinpad.saves;

/** The outcome of work on a {@link Storage}. One of the two is called, once, now or later. */
public interface Reply<T> {
  void done(T value);

  /** The cause is a sentence for the player. Nothing was changed. */
  void failed(String cause);
}
