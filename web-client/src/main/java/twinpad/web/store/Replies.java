package twinpad.web.store;

import java.util.function.Consumer;
import twinpad.saves.Reply;

/** Replies from lambdas. */
public final class Replies {
  private Replies() {}

  public static <T> Reply<T> of(Consumer<T> onDone, Consumer<String> onFailure) {
    return new Reply<>() {
      @Override
      public void done(T value) {
        onDone.accept(value);
      }

      @Override
      public void failed(String cause) {
        onFailure.accept(cause);
      }
    };
  }

  /** For what the player can do without: a failure goes on with the fallback. */
  public static <T> Reply<T> orElse(T fallback, Consumer<T> next) {
    return of(next, cause -> next.accept(fallback));
  }
}
