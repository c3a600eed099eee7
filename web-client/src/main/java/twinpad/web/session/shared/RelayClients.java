package twinpad.web.session.shared;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameOpener;
import twinpad.netplay.Channel;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Platform;
import twinpad.netplay.Player;
import twinpad.netplay.Surroundings;
import twinpad.web.platform.Browser;

/** Makes netplay clients, each with a socket of its own to the relay. */
public final class RelayClients {
  /** One of the ways into a lobby: hosting, joining or returning. */
  public interface Entrance {
    NetplayClient enter(Surroundings surroundings) throws BadInputException;
  }

  private final Browser browser;
  private final GameOpener opener;

  public RelayClients(Browser browser, GameOpener opener) {
    this.browser = browser;
    this.opener = opener;
  }

  public NetplayClient connect(Entrance entrance, Player player, String name)
      throws BadInputException {
    SocketPlatform platform = new SocketPlatform();
    platform.client = entrance.enter(new Surroundings(platform, player, opener, name));
    return platform.client;
  }

  private final class SocketPlatform implements Platform {
    private final Browser.Socket socket = browser.newSocket();

    /** A client does nothing before its first tick, and by then this is set. */
    private @Nullable NetplayClient client;

    @Override
    public double now() {
      return browser.now();
    }

    @Override
    public byte[] randomBytes(int count) {
      return browser.randomBytes(count);
    }

    @Override
    public int oldestCoreVersion() {
      return Game.FIRST_REVISION;
    }

    @Override
    public void connect() {
      NetplayClient owner = requireNonNull(client);
      socket.connect(browser.site().socketUrl(), owner::opened, owner::received, owner::closed);
    }

    @Override
    public void send(byte[] message) {
      socket.send(message);
    }

    @Override
    public void sendBorrowed(byte[] message) {
      socket.send(message);
    }

    @Override
    public void disconnect() {
      socket.disconnect();
    }

    @Override
    public @Nullable Channel openChannel(
        String servers, boolean offers, Channel.Listener listener) {
      return browser.openChannel(servers, offers, listener);
    }
  }
}
