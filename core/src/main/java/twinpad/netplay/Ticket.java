package twinpad.netplay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.protocol.Charter;
import twinpad.protocol.Hello;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;
import twinpad.protocol.Roster;
import twinpad.state.Container;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** What gets a client into its lobby and its seat: now, after a reload, and on a new relay. */
final class Ticket {
  private static final Container FORMAT = new Container('N', 1, "shared game");
  private static final char HELLO = 'H';
  private static final char CHECKPOINT = 'C';
  private static final char MOVIE = 'M';
  private static final char EXTRAS = 'X';

  final String secret;
  final String memberId;
  final Conversation chat = new Conversation();
  private final String token;
  private final boolean watching;
  private String name;

  /** The core version to play as, which all members of a lobby share. */
  private int core;

  private @Nullable Roster roster;
  private Charter charter = Charter.NONE;

  /** A stored position and checkpoint, until there is a game to load them into. */
  private Position storedPosition = Position.NONE;

  private byte @Nullable [] storedCheckpoint;
  private byte @Nullable [] storedMovie;

  Ticket(String secret, String token, String name, boolean watching, int core) {
    this.core = core;
    this.secret = secret;
    this.token = token;
    this.memberId = Protocol.memberId(token);
    this.name = name;
    this.watching = watching;
  }

  /** A ticket that remembers a lobby which does not exist yet. Its hello opens that lobby. */
  static Ticket forNewLobby(Surroundings surroundings, Game game, LobbyOptions options) {
    String name = surroundings.nickname();
    boolean latest = game.revision() == game.withLatestRevision().revision();
    int core = latest ? surroundings.platform().coreVersion() : game.revision();
    String hostKey = surroundings.newSecret();
    Ticket ticket =
        new Ticket(
            Protocol.secretOf(Protocol.membersKey(hostKey)),
            surroundings.newSecret(),
            name,
            false,
            playable(core, surroundings.platform()));
    ticket.remember(
        Roster.opening(
            GameSearch.listingOf(game),
            Roster.Entry.of(ticket.token, name, options.hostSeat()),
            options.seats(),
            options.startWith(),
            options.sendsGame(),
            Protocol.permit(options.key(), ticket.secret)),
        Charter.founding(hostKey));
    return ticket;
  }

  static Ticket read(byte[] saved, Platform platform) throws BadInputException {
    List<Container.Chunk> chunks = FORMAT.readAll(saved);
    ByteReader in = FORMAT.require(chunks, HELLO);
    if (!(Protocol.decode(in.raw(in.remaining())) instanceof Hello hello)) {
      throw in.damaged("it names no lobby");
    }
    // The first release stored a 0.
    int core =
        hello.memory() == null
            ? platform.coreVersion()
            : Math.max(hello.core(), Game.FIRST_REVISION);
    Ticket ticket =
        new Ticket(
            hello.secret(),
            hello.token(),
            hello.name(),
            hello.watching(),
            playable(core, platform));
    ticket.roster = hello.memory();
    in = FORMAT.require(chunks, CHECKPOINT);
    ticket.storedPosition = Position.read(in);
    ticket.storedCheckpoint = ticket.storedPosition.exists() ? in.block() : null;
    for (Container.Chunk chunk : chunks) {
      if (chunk.tag() == MOVIE) {
        ticket.storedMovie = chunk.payload().raw(chunk.payload().remaining());
      } else if (chunk.tag() == EXTRAS) {
        ticket.readExtras(chunk.payload());
      }
    }
    return ticket;
  }

  private void readExtras(ByteReader in) throws BadInputException {
    while (in.remaining() > 0) {
      Message message = Protocol.decode(in.block());
      if (message instanceof Charter stored) {
        charter = stored;
      } else if (message instanceof Notice line) {
        chat.lines.add(line);
      }
    }
  }

  private static int playable(int core, Platform platform) {
    return Math.max(platform.oldestCoreVersion(), Math.min(core, platform.coreVersion()));
  }

  /**
   * A newcomer begins with the latest core version, and goes back. On a relay of the first release
   * it begins with the oldest: that relay tells the members of each wrong guess, and those of the
   * first release would show it.
   */
  void guessCore(Platform platform, boolean latestFirst) {
    if (roster == null) {
      core = latestFirst ? platform.coreVersion() : platform.oldestCoreVersion();
    }
  }

  /**
   * Takes the next core version that the lobby may run, and says whether there was one. A member's
   * lobby can only have moved on to a later one.
   */
  boolean tryAnotherCore(Platform platform, boolean latestFirst) {
    int refused = core;
    core = playable(roster == null && latestFirst ? core - 1 : core + 1, platform);
    return core != refused;
  }

  /** Whether everyone in the lobby can play under this release's rules. */
  boolean allowsLatestRevision() {
    return core >= Machine.CORE_VERSION;
  }

  byte[] write(@Nullable Replica replica, boolean withMovie) {
    ByteWriter checkpoint = new ByteWriter();
    (replica == null ? storedPosition : replica.position()).write(checkpoint);
    byte[] content = replica == null ? storedCheckpoint : replica.history.checkpoint().toBytes();
    if (content != null) {
      checkpoint.block(content);
    }
    ByteWriter out = FORMAT.start();
    Container.writeChunk(out, HELLO, Protocol.encode(hello(false, false)));
    Container.writeChunk(out, CHECKPOINT, checkpoint.toArray());
    ByteWriter extras = new ByteWriter().block(Protocol.encode(charter));
    for (Notice line : chat.lines) {
      extras.block(Protocol.encode(line));
    }
    Container.writeChunk(out, EXTRAS, extras.toArray());
    byte[] movie =
        replica != null && withMovie ? MovieFile.write(replica.history.movie()) : storedMovie;
    if (movie != null && withMovie) {
      Container.writeChunk(out, MOVIE, movie);
    }
    return out.toArray();
  }

  /** The stored timeline, if there is one that loads. Otherwise the others supply theirs. */
  @Nullable Replica restore(Game game, Player player) {
    Replica replica = null;
    try {
      if (storedCheckpoint != null) {
        replica = new Replica(Checkpoint.read(storedCheckpoint, game), storedPosition, player);
      }
      if (replica != null && storedMovie != null) {
        Movie past = MovieFile.read(storedMovie);
        replica.history.recall(past, past.start(game).frame());
      }
    } catch (BadInputException refusal) {
      player.noticed(new Notice(Notice.Kind.DECLINED, "", 0, refusal.getMessage()));
    }
    return replica;
  }

  @Nullable Roster roster() {
    return roster;
  }

  Charter charter() {
    return charter;
  }

  /** The lobby has turned to another game. */
  void dropStoredGame() {
    storedPosition = Position.NONE;
    storedCheckpoint = null;
    storedMovie = null;
  }

  void remember(Roster latest, Charter itsCharter) {
    charter = itsCharter;
    roster = latest;
    Roster.Entry self = latest.member(memberId);
    name = self == null ? name : self.name();
  }

  int seat() {
    Roster.Entry self = roster == null ? null : roster.member(memberId);
    return self == null ? Protocol.NO_SEAT : self.seat();
  }

  Hello hello(boolean secondVersion, boolean changesGames) {
    return new Hello(
        core,
        secret,
        token,
        name,
        roster == null ? watching : seat() < 0,
        roster,
        secondVersion ? charter : null,
        secondVersion && changesGames);
  }
}
