package twinpad.web.player;

import java.util.function.Supplier;
import twinpad.machine.Game;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Platform;

/** One netplay client's own socket to the relay. */
final class RelayLine implements Platform {
  private final Browser browser;
  private final Browser.Socket socket;
  private final Supplier<NetplayClient> client;

  RelayLine(Browser browser, Supplier<NetplayClient> client) {
    this.browser = browser;
    this.client = client;
    socket = browser.newSocket();
  }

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
    NetplayClient owner = client.get();
    socket.connect(browser.site().socketUrl(), owner::opened, owner::received, owner::closed);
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
