package twinpad.web.platform;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.netplay.Channel;
import twinpad.netplay.InviteLink;
import twinpad.saves.Storage;
import twinpad.web.output.Devices;
import twinpad.web.viewmodel.Page;

/** All that the player needs from outside, so that its logic also runs on the JVM. */
public interface Browser {
  /**
   * Where and how the player runs.
   *
   * @param relayUrl the address of the relay's own page; empty if there is no relay
   * @param publicUrl this page's address as friends reach it
   * @param tabId the same after a reload, and different in each tab
   * @param secure false on plain HTTP
   * @param sendsGames whether the relay passes games from player to player
   * @param afterCrash the player stopped with an error before this reload
   * @param embedded the player is part of another site's page, and opens that page's game
   */
  record Site(
      String backend,
      String relayUrl,
      String publicUrl,
      String tabId,
      boolean secure,
      boolean sendsGames,
      boolean afterCrash,
      boolean embedded) {
    public boolean hasRelay() {
      return !relayUrl.isEmpty();
    }

    public String socketUrl() {
      return InviteLink.socketOf(relayUrl);
    }
  }

  /**
   * One connection at a time. One that has been given up reports nothing more. In either direction,
   * a message's array is used again after the call.
   */
  interface Socket {
    void connect(String url, Runnable opened, Consumer<byte[]> received, Runnable closed);

    void send(byte[] message);

    void disconnect();
  }

  /** What a plain request to the relay's site meets with. */
  enum Reach {
    OFFLINE,
    SILENT,
    ANSWERS
  }

  Site site();

  Page page();

  Devices devices();

  Storage storage();

  Socket newSocket();

  /** Starts a connection to another player, as {@link twinpad.netplay.Platform} describes it. */
  @Nullable Channel openChannel(String servers, boolean offers, Channel.Listener listener);

  void probeRelay(Consumer<Reach> found);

  /** Milliseconds on a clock that never jumps. */
  double now();

  /** Milliseconds since 1970. */
  long date();

  byte[] randomBytes(int count);
}
