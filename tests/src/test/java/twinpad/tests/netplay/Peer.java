package twinpad.tests.netplay;

import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.netplay.Channel;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Platform;
import twinpad.netplay.Surroundings;
import twinpad.protocol.Input;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;

/** One simulated device, with its own clock and its own way to the relay. */
final class Peer extends RecordingPlayer implements Platform {
  private static final int STORE_INTERVAL = 1000;

  final Route route;
  final Shortcut shortcut;
  private final World world;

  /** Another member on the same device, if any. */
  Peer neighbour;

  double clockRate = 1;
  int core = Machine.CORE_VERSION;

  /** Whether it can also play as the earlier versions, as the page and the command line do. */
  boolean keepsOldRules;

  boolean changesGames = true;
  boolean direct;

  int framesShown;
  private long depthSum;
  private int depthCount;
  private int heard;
  private byte[] stored;
  private int storedFrame;
  private double storedAt;
  private double frozenUntil;
  private boolean running;

  Peer(World world, String name) {
    super(name, world.game);
    this.world = world;
    route = new Route(world, name);
    shortcut = new Shortcut(world, this);
    tick();
  }

  Peer host(LobbyOptions options) {
    return begin(NetplayClient.host(surroundings(), copy, options));
  }

  /** Follows the link of the first peer. */
  Peer join(boolean watching) {
    return join(world.peers.get(0).client.secret(), watching);
  }

  Peer join(String secret, boolean watching) {
    return begin(NetplayClient.join(surroundings(), secret, watching));
  }

  /** Stores the game, closes the page, and opens it again after a while. */
  void reload(double millis) {
    store();
    crash(millis);
  }

  /** The same with no chance to store: the page comes back with what it stored last. */
  void crash(double millis) {
    if (running) {
      close();
      inputs.tailMap(storedFrame, false).clear();
      world.after(millis, this::reopen);
    }
  }

  /** Closes the page for good, and is no longer expected to agree. */
  void vanish() {
    store();
    close();
    world.peers.remove(this);
  }

  void leave() {
    store();
    client.leave();
    world.peers.remove(this);
  }

  void reopen() {
    reopen(stored);
  }

  void reopen(byte[] saved) {
    if (!world.peers.contains(this)) {
      world.peers.add(this);
    }
    try {
      begin(NetplayClient.resume(surroundings(), saved));
    } catch (BadInputException refusal) {
      throw new AssertionError(refusal);
    }
  }

  /** A locked phone: nothing runs, and nothing is sent or received. */
  void freeze(double millis) {
    frozenUntil = world.now() + millis;
    route.stall(millis);
  }

  /** How many of the frames shown were, on average, guesses about the other player. */
  double meanDepth() {
    return (double) depthSum / depthCount;
  }

  void forgetDepths() {
    depthSum = 0;
    depthCount = 0;
  }

  /** Hands the client a message, noting how far the other player's inputs have come. */
  void deliver(byte[] message) {
    try {
      if (Protocol.decode(message) instanceof Input input) {
        heard = input.frame() + 1;
      }
    } catch (ProtocolException malformed) {
      throw new AssertionError(malformed);
    }
    client.received(message);
  }

  void connectDirectly(boolean wanted) {
    direct = wanted;
    client.connectDirectly(wanted);
  }

  boolean isAwake() {
    return running && world.now() >= frozenUntil;
  }

  @Override
  public boolean changesGames() {
    return changesGames;
  }

  @Override
  Game copyOf(GameId id) {
    return copy != null && id.digest().equals(world.otherGame.id().digest())
        ? world.otherGame
        : copy;
  }

  @Override
  public Channel openChannel(String servers, boolean offers, Channel.Listener listener) {
    return shortcut.open(offers, listener);
  }

  boolean running() {
    return running;
  }

  @Override
  public void anchored(Machine start) {
    super.anchored(start);
    storedAt = Double.NEGATIVE_INFINITY;
  }

  @Override
  public void shown(Machine machine) {
    framesShown++;
    depthSum += machine.frame() - heard;
    depthCount++;
  }

  @Override
  public double now() {
    return world.now() * clockRate;
  }

  @Override
  public byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    world.random.nextBytes(bytes);
    return bytes;
  }

  @Override
  public void connect() {
    route.open(this);
  }

  @Override
  public void send(byte[] message) {
    route.send(message);
  }

  @Override
  public void disconnect() {
    route.hangUp();
  }

  @Override
  public int coreVersion() {
    return core;
  }

  @Override
  public int oldestCoreVersion() {
    return keepsOldRules ? Game.FIRST_REVISION : core;
  }

  private Surroundings surroundings() {
    return new Surroundings(this, this, ToyGame::open, name);
  }

  private Peer begin(NetplayClient started) {
    client = started;
    client.connectDirectly(direct);
    running = true;
    storedAt = Double.NEGATIVE_INFINITY;
    stored = client.save();
    return this;
  }

  private void close() {
    running = false;
    route.hangUp();
  }

  private void store() {
    if (running) {
      stored = client.save();
      storedFrame = client.machine() == null ? storedFrame : client.confirmedFrame();
      storedAt = world.now();
    }
  }

  private void tick() {
    boolean awake = isAwake();
    if (awake) {
      if (neighbour != null) {
        client.overhear(neighbour.client);
      }
      client.tick();
      if (world.now() - storedAt >= STORE_INTERVAL) {
        store();
      }
    }
    // Timers fire a little late.
    world.after((awake ? client.untilNextFrame() : 16) + 2 * world.random.nextDouble(), this::tick);
  }
}
