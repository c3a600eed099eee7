package twinpad.netplay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.forensics.TraceWriter;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.protocol.Charter;
import twinpad.protocol.Command;
import twinpad.protocol.Datagram;
import twinpad.protocol.InputPath;
import twinpad.protocol.Notice;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.protocol.Transfer;
import twinpad.timeline.Movie;

/**
 * One member of a shared game. It connects, fetches what it lacks, plays with rollback, and
 * reconnects and repairs by itself. All calls come from one thread.
 */
public final class NetplayClient {
  private static final int RECENT_HASHES = 600;
  private static final double IDLE_TICK = 16;

  private final Session session;
  private final Datagram overheard = new Datagram();

  private NetplayClient(Session session) {
    this.session = session;
  }

  /** Opens a lobby. Nothing happens before the first {@link #tick}. */
  public static NetplayClient host(Surroundings surroundings, Game game, LobbyOptions options) {
    Ticket ticket = Ticket.forNewLobby(surroundings, game, options);
    return new NetplayClient(new Session(surroundings, ticket, game, false));
  }

  public static NetplayClient join(Surroundings surroundings, String secret, boolean watching) {
    Ticket ticket =
        new Ticket(
            secret,
            surroundings.newSecret(),
            surroundings.nickname(),
            watching,
            surroundings.platform().coreVersion());
    return new NetplayClient(new Session(surroundings, ticket, null, false));
  }

  /** Returns to the lobby, the seat and the game that {@link #save} wrote. */
  public static NetplayClient resume(Surroundings surroundings, byte[] saved)
      throws BadInputException {
    Ticket ticket = Ticket.read(saved, surroundings.platform());
    return new NetplayClient(new Session(surroundings, ticket, null, ticket.roster() != null));
  }

  /** Runs the frames that are due, and says whether {@link #machine} has a new picture. */
  public boolean tick() {
    return session.tick();
  }

  /** Milliseconds until a tick has something to do, unless a message comes first. */
  public double untilNextFrame() {
    SharedGame shared = session.sync.shared();
    return shared == null ? IDLE_TICK : shared.untilNextFrame();
  }

  public void opened() {
    session.opened();
  }

  public void received(byte[] message) {
    session.received(message);
  }

  /** Takes the inputs of another member on this device, without their trip to the relay. */
  public void overhear(NetplayClient neighbour) {
    session.direct.addNeighbour(neighbour.session.ticket.memberId);
    SharedGame ours = session.sync.shared();
    SharedGame theirs = neighbour.session.sync.shared();
    if (ours != null && theirs != null) {
      ours.overhear(theirs, overheard);
    }
  }

  /**
   * Whether to exchange inputs straight with the players who also want to, where the {@link
   * Platform} can. That shows them this device's address, so it is off at first.
   */
  public void connectDirectly(boolean wanted) {
    session.direct.setWanted(wanted);
  }

  public void closed() {
    session.closed();
  }

  /**
   * Answers {@link Player#findGame}. Null asks the lobby for its copy.
   *
   * @throws BadInputException if this is another game; the client then goes on waiting
   */
  public void provideGame(@Nullable Game game) throws BadInputException {
    session.provideGame(game);
  }

  /** Sends a command. Between connections, chat waits for the next one and any other is dropped. */
  public void command(Command command) {
    session.send(command);
  }

  /**
   * Moves everyone to this machine's state or, before play starts, makes it start there. A state of
   * an earlier revision goes on under the latest, unless the lobby has members of that release.
   */
  public void load(Machine machine) {
    session.offer(machine, Transfer.Kind.LOAD);
  }

  /** The same as {@link #load}, for a machine that stands on an earlier frame of the movie. */
  public void rewind(Machine machine) {
    session.offer(machine, Transfer.Kind.REWIND);
  }

  /** For the host: moves everyone to another game, which starts from {@link Player#present}. */
  public void changeGame(Game game) {
    session.changeGame(game);
  }

  /** Tries again after {@link Stage#ENDED}. */
  public void retry() {
    session.retry();
  }

  /** The same with the relay's key, which counts if the lack of that was why it ended. */
  public void retry(String key) {
    Refusal ending = session.ending();
    Roster roster = session.ticket.roster();
    if (ending != null && ending.reason() == Refusal.Reason.KEY && roster != null) {
      session.ticket.remember(roster.withPermit(Protocol.permit(key, secret())), charter());
    }
    retry();
  }

  /** Gives up the seat. {@link #confirmedMachine} is then the game to play on with alone. */
  public void leave() {
    command(Command.of(Command.Kind.LEAVE));
    session.lose(new Refusal(Refusal.Reason.LEFT, "You have left the shared game."));
  }

  /** From now on, writes the confirmed frames, the others' hashes and each desync's state. */
  public void trace(TraceWriter writer) {
    session.sync.tally.tracer = new Tracer(writer, session.ticket);
  }

  public LobbyView view() {
    return Views.of(session);
  }

  /** While this number stays the same, so does the {@link #view}. It rises about twice a second. */
  public int viewChanges() {
    return session.changes;
  }

  /** Whether the relay can change games, keep rooms and queues, and set up the direct path. */
  public boolean speaksSecondVersion() {
    return session.speaksSecondVersion();
  }

  /** The lobby's name, its queue and whom it keeps out. The key in it is private. */
  public Charter charter() {
    return session.ticket.charter();
  }

  /** The last lines of chat, oldest first, also from before {@link #resume}. Only to be read. */
  public List<Notice> chat() {
    return session.ticket.chat.lines;
  }

  /** False while the host may play on alone. */
  public boolean drivesGame() {
    Roster roster = session.ticket.roster();
    return replica() != null
        || (session.admitted() && roster != null && roster.phase() != Roster.Phase.OPEN);
  }

  /** The lobby's game, once this member has it. */
  public @Nullable Game game() {
    return session.search.game();
  }

  public String secret() {
    return session.ticket.secret;
  }

  /** The seat, counted from 0; -1 when watching. */
  public int seat() {
    return session.ticket.seat();
  }

  /**
   * The token, the lobby and the confirmed game, for {@link #resume}. Store them about once a
   * second and right after a timeline begins, and keep them private.
   */
  public byte[] save() {
    return session.ticket.write(replica(), false);
  }

  /** The same with the {@link #movie} in it, so that {@link #resume} needs no {@link #recall}. */
  public byte[] saveWithMovie() {
    return session.ticket.write(replica(), true);
  }

  /** The machine with the picture. It runs on guesses: never store anything of it. */
  public @Nullable Machine machine() {
    Replica replica = replica();
    return replica == null ? null : replica.rollback.machine();
  }

  /** A spare machine at the confirmed frame, valid until the next call to this client. */
  public @Nullable Machine confirmedMachine() {
    Replica replica = replica();
    return replica == null ? null : replica.confirmedMachine();
  }

  /**
   * All confirmed frames since play began or a save was loaded, the same for every member: one who
   * came late is sent the earlier part. It is not a copy, and only to be read.
   */
  public @Nullable Movie movie() {
    Replica replica = replica();
    return replica == null ? null : replica.history.movie();
  }

  /**
   * The machine at the end of the {@link #movie}. Unlike the {@link #confirmedMachine}, it is known
   * to follow from those inputs, also during a desync. It is only to be read, until the next call
   * to this client.
   */
  public @Nullable Machine movieEnd() {
    Replica replica = replica();
    return replica == null ? null : replica.history.movieEnd();
  }

  /**
   * A rewind shortens the {@link #movie} in place. This is a copy from just before the last one.
   */
  public @Nullable Movie movieBeforeRewind() {
    return session.sync.movieBeforeRewind;
  }

  /**
   * After {@link #resume} and {@link Player#anchored}, hands back the {@link #movie} that was
   * stored.
   */
  public void recall(Movie stored) throws BadInputException {
    session.sync.recall(stored);
  }

  public int frame() {
    Replica replica = replica();
    return replica == null ? 0 : replica.rollback.frame();
  }

  public int confirmedFrame() {
    return session.sync.position().frame();
  }

  public int rollbacks() {
    return session.sync.tally.rollbacks;
  }

  public int desyncs() {
    return session.sync.tally.desyncs;
  }

  /** The worst path by which another player's inputs arrive. */
  public InputPath path() {
    return session.direct.worstPath();
  }

  /** Milliseconds to the farthest other player and back or, if there is none, to the relay. */
  public int ping() {
    return session.direct.ping();
  }

  /** Frames that have run beyond the last one for which every seat's input is known. */
  public int guessedFrames() {
    SharedGame shared = session.sync.shared();
    return shared == null ? 0 : shared.guessedFrames();
  }

  /** The time lost in waiting for the others' inputs, in frames. */
  public double stalledFrames() {
    return session.sync.tally.stalledFrames;
  }

  /** The state hashes of the last ten seconds of confirmed frames, oldest first. */
  public Map<Integer, Long> recentHashes() {
    Map<Integer, Long> hashes = new LinkedHashMap<>();
    Replica replica = replica();
    if (replica != null) {
      History history = replica.history;
      int oldest = Math.max(history.oldestHash(), history.frame() - RECENT_HASHES);
      for (int frame = oldest; frame <= history.frame(); frame++) {
        hashes.put(frame, history.hash(frame));
      }
    }
    return hashes;
  }

  private @Nullable Replica replica() {
    return session.sync.replica();
  }
}
