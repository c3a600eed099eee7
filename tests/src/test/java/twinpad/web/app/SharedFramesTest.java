package twinpad.web.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import twinpad.netplay.Channel;
import twinpad.protocol.Input;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Message;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.connection.Inbox;
import twinpad.relay.lobby.connection.Link;
import twinpad.relay.lobby.connection.Relay;
import twinpad.web.ProbeRom;
import twinpad.web.platform.Browser;
import twinpad.web.store.MemoryStorage;

/** What the page's Java allocates while two tabs play together. */
class SharedFramesTest {
  private static final double PERIOD = 1000 / 60.0988;
  private static final int SECONDS = 10;
  private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final Queue<Runnable> network = new ArrayDeque<>();
  private final List<End> ends = new ArrayList<>();
  private double now;
  private final Relay relay = new Relay(Policy.STANDARD, () -> (long) now);

  @Test
  void onTheDirectPathNeitherAFrameNorAPacketNorABatchAllocates() throws Exception {
    OnlineTab host = playTogether(true);
    assertThat(host.packets).hasSizeGreaterThan(55 * SECONDS).containsOnly(0L);
    assertThat(host.inputs).hasSizeBetween(5 * SECONDS, 7 * SECONDS).containsOnly(0L);
  }

  @Test
  void throughTheRelayNeitherAFrameNorAnInputAllocates() throws Exception {
    OnlineTab host = playTogether(false);
    assertThat(host.packets).isEmpty();
    assertThat(host.inputs).hasSizeGreaterThan(55 * SECONDS).containsOnly(0L);
  }

  /** Returns the host, with what it has allocated in steady play. */
  private OnlineTab playTogether(boolean direct) throws Exception {
    OnlineTab host = new OnlineTab(0);
    OnlineTab guest = new OnlineTab(1);
    guest.player.preferences().hideAddress(!direct);
    host.open("Probe.nes", ProbeRom.bytes());
    guest.open("Probe.nes", ProbeRom.bytes());
    host.player.together().invite();
    play(1, host, guest);
    guest.player.together().visit("#join=" + host.player.lobby().client().secret());
    guest.player.together().join();
    play(20, host, guest);
    host.frames.clear();
    host.packets.clear();
    host.inputs.clear();
    int rollbacks = host.player.lobby().client().rollbacks();

    play(SECONDS, host, guest);

    assertThat(host.player.lobby().client().rollbacks()).isGreaterThan(rollbacks);
    // A second has about two pings to send, four records of the trace to keep, two views of the
    // lobby to compare, and two keyframes to store.
    assertThat(host.frames).filteredOn(bytes -> bytes > 0).hasSizeLessThanOrEqualTo(12 * SECONDS);
    return host;
  }

  private void play(int seconds, OnlineTab host, OnlineTab guest) {
    for (int frame = 0; frame < 60 * seconds; frame++) {
      now += PERIOD;
      guest.player.controls().key("KeyX", frame % 14 < 7);
      host.runFrame();
      guest.runFrame();
      relay.tick();
      for (int left = network.size(); left > 0; left--) {
        network.remove().run();
      }
    }
  }

  private final class OnlineTab extends FakeTab {
    final List<Long> frames = new ArrayList<>();
    final List<Long> packets = new ArrayList<>();
    final List<Long> inputs = new ArrayList<>();
    private final MemoryStorage disk;

    /** The network's own bytes, which are not the page's. */
    private long excused;

    OnlineTab(int seed) throws Exception {
      this(new MemoryStorage(), seed);
    }

    private OnlineTab(MemoryStorage disk, int seed) throws Exception {
      super(seeded(disk, seed));
      this.disk = disk;
      player.sound().device(48_000, 10, true);
    }

    void runFrame() {
      sleep(PERIOD);
      frames.add(bytesOf(() -> player.displayRefreshes(now())));
      player.tick();
      disk.answerAll();
    }

    long bytesOf(Runnable work) {
      long before = THREAD.getCurrentThreadAllocatedBytes() - excused;
      work.run();
      return THREAD.getCurrentThreadAllocatedBytes() - excused - before;
    }

    @Override
    public Browser.Socket newSocket() {
      return new Wire(this);
    }

    @Override
    public Channel openChannel(String servers, boolean offers, Channel.Listener listener) {
      if (offers) {
        network.add(() -> listener.signalled("offer"));
      }
      End end = new End(this, listener);
      ends.add(end);
      return end;
    }
  }

  private static MemoryStorage seeded(MemoryStorage disk, int seed) {
    disk.visits = seed;
    return disk;
  }

  private final class Wire implements Browser.Socket {
    private final OnlineTab tab;
    private Inbox inbox;

    Wire(OnlineTab tab) {
      this.tab = tab;
    }

    @Override
    public void connect(String url, Runnable opened, Consumer<byte[]> received, Runnable closed) {
      inbox =
          relay.connect(
              new Link() {
                @Override
                public String address() {
                  return "home";
                }

                @Override
                public void send(byte[] message) {
                  network.add(() -> deliver(message, received));
                }

                @Override
                public void close() {}
              });
      network.add(opened);
    }

    private void deliver(byte[] message, Consumer<byte[]> received) {
      long bytes = tab.bytesOf(() -> received.accept(message));
      try {
        Message decoded = Protocol.decode(message);
        if (decoded instanceof Input || decoded instanceof InputBatch) {
          tab.inputs.add(bytes);
        }
      } catch (ProtocolException malformed) {
        throw new AssertionError(malformed);
      }
    }

    @Override
    public void send(byte[] message) {
      long before = THREAD.getCurrentThreadAllocatedBytes();
      byte[] copy = message.clone();
      network.add(() -> inbox.receive(copy));
      tab.excused += THREAD.getCurrentThreadAllocatedBytes() - before;
    }

    @Override
    public void disconnect() {}
  }

  private final class End implements Channel {
    private final OnlineTab tab;
    private final Channel.Listener listener;

    End(OnlineTab tab, Channel.Listener listener) {
      this.tab = tab;
      this.listener = listener;
    }

    @Override
    public void signal(String text) {}

    @Override
    public void send(byte[] packet) {
      long before = THREAD.getCurrentThreadAllocatedBytes();
      byte[] copy = packet.clone();
      for (End other : ends) {
        if (other != this) {
          network.add(
              () -> other.tab.packets.add(other.tab.bytesOf(() -> other.listener.received(copy))));
        }
      }
      tab.excused += THREAD.getCurrentThreadAllocatedBytes() - before;
    }

    @Override
    public void close() {}
  }
}
