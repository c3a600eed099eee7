package twinpad.browser;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A port on loopback that leads to another, and delays the bytes each way without reordering. */
final class SlowLink implements AutoCloseable {
  private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final Random random = new Random(2);
  private final AtomicLong returned = new AtomicLong();
  private final int jitterMillis;
  private volatile int delayMillis;

  SlowLink(int targetPort, int delayMillis, int jitterMillis) throws IOException {
    this.delayMillis = delayMillis;
    this.jitterMillis = jitterMillis;
    Future<?> unused = threads.submit(() -> accept(targetPort));
  }

  int port() {
    return entrance.getLocalPort();
  }

  void delayBy(int millis) {
    delayMillis = millis;
  }

  /** All that the target has sent, headers included. */
  long bytesReturned() {
    return returned.get();
  }

  private Void accept(int targetPort) throws IOException {
    while (true) {
      Socket near = entrance.accept();
      try {
        Socket far = new Socket(InetAddress.getLoopbackAddress(), targetPort);
        sockets.addAll(List.of(near, far));
        Future<?> unusedThere = threads.submit(() -> carry(near, far, new AtomicLong()));
        Future<?> unusedBack = threads.submit(() -> carry(far, near, returned));
      } catch (IOException targetIsDown) {
        near.close();
      }
    }
  }

  private Void carry(Socket from, Socket to, AtomicLong total) throws IOException {
    to.setTcpNoDelay(true);
    ExecutorService inOrder = Executors.newSingleThreadExecutor();
    byte[] buffer = new byte[1 << 16];
    try {
      for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
        total.addAndGet(count);
        byte[] bytes = Arrays.copyOf(buffer, count);
        int delay = delayMillis + random.nextInt(-jitterMillis, jitterMillis + 1);
        long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(delay);
        Future<?> unused = inOrder.submit(() -> deliver(to, bytes, due));
      }
    } finally {
      Future<?> unused = inOrder.submit(() -> hangUp(to));
      inOrder.shutdown();
    }
    return null;
  }

  private static Void deliver(Socket to, byte[] bytes, long due) throws Exception {
    TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
    to.getOutputStream().write(bytes);
    return null;
  }

  private static Void hangUp(Socket socket) throws IOException {
    socket.close();
    return null;
  }

  /** Drops every connection. New ones can still be made. */
  void cut() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    cut();
    threads.shutdownNow();
  }
}
