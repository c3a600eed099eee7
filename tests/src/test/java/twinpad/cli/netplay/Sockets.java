package twinpad.cli.netplay;

import twinpad.bytes.BadInputException;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Platform;

/** The command line's WebSocket transport, for tests in other packages. */
public final class Sockets {
  private final SocketPlatform platform;

  public Sockets(String pageUrl) throws BadInputException {
    platform = new SocketPlatform(pageUrl);
  }

  public Platform platform() {
    return platform;
  }

  public void pump(NetplayClient client, double millis) throws InterruptedException {
    platform.pump(client, millis);
  }
}
