package twinpad.web.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** The object through which {@code worker.js} offers the browser's services. */
public interface Host extends JSObject {
  @JSProperty
  String getBackend();

  @JSProperty
  String getRelayUrl();

  @JSProperty
  String getPublicUrl();

  @JSProperty
  String getTabId();

  @JSProperty
  boolean isSecure();

  @JSProperty
  boolean isSendsGames();

  @JSProperty
  boolean isAfterCrash();

  @JSProperty
  boolean isEmbedded();

  @JSProperty
  String getBuiltInName();

  @JSProperty
  byte[] getBuiltInGame();

  @JSProperty
  Devices getDevices();

  @JSProperty
  Extras getExtras();

  Socket createSocket();

  PeerChannel openChannel(
      String servers,
      boolean offers,
      TextCallback signalled,
      PacketCallback received,
      FlagCallback routed);

  /** Gives the name of a {@code Browser.Reach}. */
  void probeRelay(TextCallback found);

  @JSProperty
  Database getStorage();

  void show(String view, JSObject model);

  /** The site's own game cannot be played, so there will be no player. */
  void refuse(String cause);

  double now();

  byte[] randomBytes(int count);

  /** {@code devices.js}. */
  interface Devices extends JSObject {
    void draw();

    void queueSound(int count);

    void restSound();

    void sizeSoundQueue(int start, int limit);
  }

  /** {@code extras.js}. */
  interface Extras extends JSObject {
    /** Empty until the table has been loaded. */
    byte[] cartridges();

    /** Null until the module has been loaded. */
    @Nullable Imports imports();

    /** Calls back once loading has succeeded or failed. */
    void whenLoaded(Callback done);
  }

  /**
   * The {@link UnpackModule}. No exception crosses between modules, so an answer is a 1 and the
   * result, or a 0 and the text of a refusal. A game crosses as a {@code GameCopy}.
   */
  interface Imports extends JSObject {
    byte[] unpack(String fileName, byte[] archive, int maxMebibytes, EntryVisitor visitor);

    byte[] unwrap(String fileName, byte[] archive);

    byte[] batteryIn(byte[] file, byte[] game);

    byte[] fm2(byte[] movie, byte[] game);

    Examined examine(String fileName, byte[] file);
  }

  /** A {@code ForeignFile} that stays in the {@link UnpackModule}. */
  interface Examined extends JSObject {
    /** An answer: its kind's name and whether it names its game, or nothing for any other file. */
    byte[] summary();

    boolean isFor(byte[] game);

    /** An answer. */
    byte[] convert(byte[] game);
  }

  /** Takes an archive's entry, and says whether to go on. One that is too large has no bytes. */
  @JSFunctor
  interface EntryVisitor extends JSObject {
    boolean take(String name, byte[] content, boolean tooLarge);
  }

  /** {@code socket.js}. */
  interface Socket extends JSObject {
    void connect(String url, Callback opened, PacketCallback received, Callback closed);

    void send(byte[] message);

    void disconnect();
  }

  /** {@code channels.js}. */
  interface PeerChannel extends JSObject {
    void signal(String text);

    void send(byte[] packet);

    void close();
  }

  /** {@code storage.js}. */
  interface Database extends JSObject {
    void read(String prefix, EntryCallback found, Callback done, Callback failed);

    void write(
        String guardKey, byte[] expected, JSObject changes, FlagCallback done, Callback failed);
  }

  /** A function of nothing. */
  @JSFunctor
  interface Callback extends JSObject {
    void call();
  }

  /** A function of some bytes. */
  @JSFunctor
  interface BytesCallback extends JSObject {
    void call(byte[] bytes);
  }

  /** A function of some bytes that stay in JavaScript. */
  @JSFunctor
  interface PacketCallback extends JSObject {
    void call(Int8Array bytes);
  }

  /** A function of a text. */
  @JSFunctor
  interface TextCallback extends JSObject {
    void call(String text);
  }

  /** A function of a yes or a no. */
  @JSFunctor
  interface FlagCallback extends JSObject {
    void call(boolean flag);
  }

  /** A function of a key and its value. */
  @JSFunctor
  interface EntryCallback extends JSObject {
    void call(String key, byte[] value);
  }
}
