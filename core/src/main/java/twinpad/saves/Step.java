package twinpad.saves;

import twinpad.bytes.BadInputException;

/** What follows an answer from storage, on the way to a {@link Reply}. */
interface Step<T> {
  void take(T value) throws BadInputException;

  /** A reply that takes the step, and passes on any failure, the step's own too. */
  static <T> Reply<T> toward(Reply<?> outcome, Step<T> step) {
    return new Reply<>() {
      @Override
      public void done(T value) {
        try {
          step.take(value);
        } catch (BadInputException refusal) {
          outcome.failed(refusal.getMessage());
        }
      }

      @Override
      public void failed(String cause) {
        outcome.failed(cause);
      }
    };
  }
}
