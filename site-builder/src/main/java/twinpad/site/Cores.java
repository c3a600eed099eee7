package twinpad.site;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Shares jobs among the processor's cores. */
final class Cores {
  /** Each module that TeaVM works on takes hundreds of megabytes of Maven's heap. */
  private static final int MOST_AT_ONCE = 2;

  private Cores() {}

  interface Job<T> {
    void run(T item) throws IOException, InterruptedException;
  }

  /** Begins the items in their order. */
  static <T> void forEach(Collection<T> items, Job<T> job)
      throws IOException, InterruptedException {
    List<Callable<T>> jobs = new ArrayList<>();
    for (T item : items) {
      jobs.add(
          () -> {
            job.run(item);
            return item;
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(MOST_AT_ONCE);
    try {
      for (Future<T> done : threads.invokeAll(jobs)) {
        done.get();
      }
    } catch (ExecutionException failure) {
      throw new IOException(failure.getCause());
    } finally {
      threads.shutdown();
    }
  }
}
