package twinpad.web.browser;

import java.util.function.Consumer;
import twinpad.bytes.ReusedArrays;
import twinpad.machine.Machine;
import twinpad.netplay.Channel;
import twinpad.saves.Storage;
import twinpad.web.backend.SharedOutput;
import twinpad.web.output.Devices;
import twinpad.web.platform.Browser;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** The real browser, from inside the Worker. */
public final class WorkerBrowser implements Browser {
  private final Host host;
  private final Site site;
  private final Devices devices;

  public WorkerBrowser(Host host, SharedOutput output) {
    this.host = host;
    site =
        new Site(
            host.getBackend(),
            host.getRelayUrl(),
            host.getPublicUrl(),
            host.getTabId(),
            host.isSecure(),
            host.isSendsGames(),
            host.isAfterCrash(),
            host.isEmbedded());
    devices = new CanvasAndQueue(host.getDevices(), output);
  }

  @Override
  public Site site() {
    return site;
  }

  @Override
  public Page page() {
    return new Page() {
      @Override
      public void show(View view, Model model) {
        host.show(view.wireName(), JsValues.object(model.values()));
      }

      @Override
      public void download(String fileName, byte[] file) {
        show(View.DOWNLOAD, new Model().put(Key.NAME, fileName).put(Key.FILE, file));
      }
    };
  }

  @Override
  public Devices devices() {
    return devices;
  }

  @Override
  public Storage storage() {
    return new IndexedStorage(host.getStorage());
  }

  @Override
  public Socket newSocket() {
    return new WebSocket(host.createSocket());
  }

  @Override
  public Channel openChannel(String servers, boolean offers, Channel.Listener listener) {
    return new DataChannel(
        host.openChannel(
            servers, offers, listener::signalled, lending(listener::received), listener::routed));
  }

  @Override
  public void probeRelay(Consumer<Reach> found) {
    host.probeRelay(name -> found.accept(Reach.valueOf(name)));
  }

  @Override
  public double now() {
    return host.now();
  }

  @Override
  public long date() {
    return System.currentTimeMillis();
  }

  @Override
  public byte[] randomBytes(int count) {
    return host.randomBytes(count);
  }

  /** TeaVM's own conversion would make an array for each message. */
  private static Host.PacketCallback lending(Consumer<byte[]> receiver) {
    ReusedArrays arrays = new ReusedArrays();
    return data -> {
      byte[] message = arrays.ofLength(data.getLength());
      for (int i = 0; i < message.length; i++) {
        message[i] = data.get(i);
      }
      receiver.accept(message);
    };
  }

  private static final class CanvasAndQueue implements Devices {
    private final Host.Devices devices;
    private final SharedOutput output;

    CanvasAndQueue(Host.Devices devices, SharedOutput output) {
      this.devices = devices;
      this.output = output;
    }

    @Override
    public void draw(Machine machine) {
      if (output.putPicture(machine)) {
        devices.draw();
      }
    }

    @Override
    public void queueSound(float[] samples, int count) {
      output.putSound(samples, count);
      devices.queueSound(count);
    }

    @Override
    public void restSound() {
      devices.restSound();
    }

    @Override
    public void sizeSoundQueue(int start, int limit) {
      devices.sizeSoundQueue(start, limit);
    }
  }

  private static final class DataChannel implements Channel {
    private final Host.PeerChannel channel;

    DataChannel(Host.PeerChannel channel) {
      this.channel = channel;
    }

    @Override
    public void signal(String text) {
      channel.signal(text);
    }

    @Override
    public void send(byte[] packet) {
      channel.send(packet);
    }

    @Override
    public void close() {
      channel.close();
    }
  }

  private static final class WebSocket implements Socket {
    private final Host.Socket socket;

    WebSocket(Host.Socket socket) {
      this.socket = socket;
    }

    @Override
    public void connect(String url, Runnable opened, Consumer<byte[]> received, Runnable closed) {
      socket.connect(url, opened::run, lending(received), closed::run);
    }

    @Override
    public void send(byte[] message) {
      socket.send(message);
    }

    @Override
    public void disconnect() {
      socket.disconnect();
    }
  }
}
