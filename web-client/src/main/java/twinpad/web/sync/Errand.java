package twinpad.web.sync;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import twinpad.bytes.BadInputException;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.saves.Reply;
import twinpad.web.store.Replies;

/** A chain of answers from storage and the relay, which any failure ends. */
final class Errand {
  /** What follows an answer. */
  interface Next<T> {
    void take(T value) throws BadInputException;
  }

  /** Is told why it ended. What is not the relay's refusal counts as {@code BUSY}. */
  private final Consumer<Refused> failed;

  private final BooleanSupplier wanted;

  /** Once it is no longer {@code wanted}, answers are dropped. */
  Errand(BooleanSupplier wanted, Consumer<Refused> failed) {
    this.wanted = wanted;
    this.failed = failed;
  }

  /** A part of it, whose failures go elsewhere. */
  Errand part(Consumer<Refused> partFailed) {
    return new Errand(wanted, partFailed);
  }

  <T> Reply<T> then(Next<T> next) {
    return Replies.of(
        value -> {
          try {
            if (wanted.getAsBoolean()) {
              next.take(value);
            }
          } catch (BadInputException damaged) {
            fail(new Refused(Why.MALFORMED, damaged.getMessage()));
          }
        },
        cause -> fail(new Refused(Why.BUSY, cause)));
  }

  void fail(Refused refusal) {
    if (wanted.getAsBoolean()) {
      failed.accept(refusal);
    }
  }
}
