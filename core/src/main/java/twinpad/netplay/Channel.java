package twinpad.netplay;

/** A connection straight to another player, on which packets may be lost, doubled or overtaken. */
public interface Channel {
  /** Hears of a channel until that is closed, but never from inside a call to it. */
  interface Listener {
    /** The other side's channel must be given this. */
    void signalled(String text);

    /** The caller uses the array again. */
    void received(byte[] packet);

    /** The packets now go through a TURN server, or no longer. */
    void routed(boolean viaTurn);
  }

  /** Takes what the other side's channel has signalled. */
  void signal(String text);

  /**
   * Drops the packet if there is no connection yet, or any more. The caller uses the array again.
   */
  void send(byte[] packet);

  void close();
}
