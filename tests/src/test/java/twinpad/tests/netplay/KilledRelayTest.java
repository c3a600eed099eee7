package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.protocol.sync.ItemHead;
import twinpad.protocol.sync.SyncAnswer.Heads;

/** SIGKILL in the middle of uploads. {@code -Dkills=100} repeats it that often on each database. */
class KilledRelayTest {
  private static final int KILLS = Integer.getInteger("kills", 2);

  @TempDir Path folder;

  @Test
  void onSqliteEachSaveIsOldOrNew() throws Exception {
    killOften(folder.resolve("data").toString());
  }

  @Test
  void onPostgresEachSaveIsOldOrNew() throws Exception {
    try (Postgres postgres = new Postgres(folder)) {
      killOften(postgres.newDatabase());
    }
  }

  private void killOften(String data) throws Exception {
    Random random = new Random(1);
    List<Uploader> uploaders = List.of(new Uploader(1), new Uploader(2), new Uploader(3));
    ExecutorService threads = Executors.newCachedThreadPool();
    for (int kill = 0; kill < KILLS; kill++) {
      List<Future<?>> uploads = new ArrayList<>();
      try (Daemon relay = start(data, uploaders)) {
        for (Uploader uploader : uploaders) {
          int before = uploader.confirmed;
          Future<?> upload = threads.submit(() -> uploader.uploadUntilCutOff(relay));
          uploads.add(upload);
          Cli.await(() -> uploader.confirmed > before || upload.isDone());
        }
        Thread.sleep(random.nextInt(100));
      }
      for (Future<?> upload : uploads) {
        assertThatThrownBy(upload::get).hasCauseInstanceOf(IOException.class);
      }
    }
    start(data, uploaders).close();
    threads.shutdown();
    System.out.printf(
        "%d kills cut off %d uploads, of which %d had taken effect.%n",
        KILLS,
        KILLS * uploaders.size(),
        uploaders.stream().mapToInt(it -> it.landedUnconfirmed).sum());
  }

  /** Starts the relay, and checks what it has. */
  private Daemon start(String data, List<Uploader> uploaders) throws Exception {
    Daemon relay =
        Daemon.relay(
            folder,
            Map.of(
                "TWINPAD_DATA",
                data,
                "TWINPAD_LIMIT",
                "sync-requests-per-second=100000",
                "JAVA_TOOL_OPTIONS",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.io.tmpdir=" + folder));
    try {
      for (Uploader uploader : uploaders) {
        uploader.check(relay);
      }
      return relay;
    } catch (Exception | AssertionError failure) {
      relay.close();
      throw failure;
    }
  }

  /** One device, which replaces its one save over and over. */
  private static final class Uploader {
    private final int item;
    private volatile int confirmed;
    private long stamp = ItemHead.NO_STAMP;
    private int landedUnconfirmed;

    Uploader(int item) {
      this.item = item;
    }

    Void uploadUntilCutOff(Daemon relay) throws Exception {
      while (true) {
        int next = confirmed + 1;
        stamp = device(relay).save(item, stamp, save(next));
        confirmed = next;
      }
    }

    void check(Daemon relay) throws Exception {
      SyncDevice device = device(relay);
      if (confirmed == 0) {
        device.created();
        return;
      }
      Heads list = device.list();
      ItemHead head =
          list.heads().stream()
              .filter(it -> it.item().equals(SyncDevice.item(item)))
              .findAny()
              .orElseThrow();
      int version = head.stamp() == stamp ? confirmed : confirmed + 1;
      assertThat(device.contentOf(head)).containsExactly(save(version));
      assertThat(list.heads().stream().mapToLong(ItemHead::stamp).reduce(0, (a, b) -> a ^ b))
          .isEqualTo(list.checksum());
      landedUnconfirmed += version - confirmed;
      confirmed = version;
      stamp = head.stamp();
    }

    /** A state, the end of a recording, and its start, which stays the same. */
    private byte[][] save(int version) {
      long seed = (long) item << 32 | version;
      return new byte[][] {
        SyncDevice.blob(seed, 60_000), SyncDevice.blob(~seed, 5000), SyncDevice.blob(0, 5000)
      };
    }

    private SyncDevice device(Daemon relay) {
      return new SyncDevice(SyncDevice.http(relay.url()), "secret", item);
    }
  }
}
