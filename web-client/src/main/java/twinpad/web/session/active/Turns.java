package twinpad.web.session.active;

import java.util.ArrayDeque;
import java.util.Deque;
import twinpad.bytes.BadInputException;
import twinpad.saves.Reply;
import twinpad.web.store.Replies;
import twinpad.web.viewmodel.Notices;

/**
 * Runs what the player asks for in the order of asking, although storage answers later. A job's
 * turn lasts until every answer that it awaits has come and been dealt with.
 */
public final class Turns {
  /** What is done with an answer, which bad input can stop. */
  public interface Step<T> {
    void take(T value) throws BadInputException;
  }

  private final Notices notices;
  private final Deque<Notices.Refusable> queue = new ArrayDeque<>();
  private int unfinished;

  public Turns(Notices notices) {
    this.notices = notices;
  }

  /** A refusal ends the job, and is shown. */
  public void add(Notices.Refusable job) {
    queue.add(job);
    runNext();
  }

  /** For a job that is running: this one follows it at once, whatever becomes of it. */
  public void addNext(Notices.Refusable job) {
    queue.addFirst(job);
  }

  /** For a job that is running. A failure is shown. */
  public <T> Reply<T> await(Step<T> done) {
    return await(done, notices::problem);
  }

  public <T> Reply<T> await(Step<T> done, Step<String> failed) {
    unfinished++;
    return Replies.of(
        value -> finish(() -> done.take(value)), cause -> finish(() -> failed.take(cause)));
  }

  /** The same for work that has no answer and cannot fail. */
  public Runnable after(Notices.Refusable next) {
    unfinished++;
    return () -> finish(next);
  }

  private void finish(Notices.Refusable step) {
    notices.attempt(step);
    unfinished--;
    runNext();
  }

  private void runNext() {
    while (unfinished == 0 && !queue.isEmpty()) {
      unfinished++;
      notices.attempt(queue.remove());
      unfinished--;
    }
  }
}
