package twinpad.web.session.active;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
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

  private static final class Job {
    final Notices.Refusable work;
    final Consumer<String> refused;

    Job(Notices.Refusable work, Consumer<String> refused) {
      this.work = work;
      this.refused = refused;
    }
  }

  private final Consumer<String> show;
  private final Deque<Job> queue = new ArrayDeque<>();

  /** Who hears the refusals of the job whose turn it is. */
  private Consumer<String> refused;

  private int unfinished;

  public Turns(Notices notices) {
    show = notices::problem;
    refused = show;
  }

  /** A refusal ends the job, and is shown. */
  public void add(Notices.Refusable job) {
    add(job, show);
  }

  /** The same for a job whose refusal is told in another way. */
  public void add(Notices.Refusable job, Consumer<String> refused) {
    queue.add(new Job(job, refused));
    runNext();
  }

  /** For a job that is running: this one follows it at once, whatever becomes of it. */
  public void addNext(Notices.Refusable job) {
    queue.addFirst(new Job(job, refused));
  }

  /** For a job that is running. A failure counts as its refusal. */
  public <T> Reply<T> await(Step<T> done) {
    return await(done, refused::accept);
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
    attempt(step);
    unfinished--;
    runNext();
  }

  private void runNext() {
    while (unfinished == 0 && !queue.isEmpty()) {
      unfinished++;
      Job job = queue.remove();
      refused = job.refused;
      attempt(job.work);
      unfinished--;
    }
  }

  private void attempt(Notices.Refusable step) {
    try {
      step.run();
    } catch (BadInputException refusal) {
      refused.accept(refusal.getMessage());
    }
  }
}
