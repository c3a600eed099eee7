package twinpad.netplay;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.protocol.Charter;
import twinpad.protocol.Command;
import twinpad.protocol.GameChange;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Listing;
import twinpad.protocol.Log;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Parcel;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.protocol.Signal;
import twinpad.protocol.Transfer;
import twinpad.timeline.MovieFile;

/** The client's side of the conversation with a lobby, over one connection after another. */
final class Session {
  /** A client that has never been let in gives up after this many tries, and says why. */
  private static final int FIRST_ATTEMPTS = 3;

  /** The relay hears how the game goes after so many pings: every five seconds. */
  private static final int PINGS_PER_QUALITY = 10;

  /** A guest who is refused for its release has this long to return under the lobby's: 3 s. */
  private static final int PINGS_OF_DOUBT = 6;

  private static final Refusal UNREACHABLE =
      new Refusal(Refusal.Reason.UNREACHABLE, "The relay cannot be reached.");

  final Ticket ticket;
  final RelayLink link;
  final Exchange exchange;
  final GameSearch search;
  final GameSync sync;
  final DirectPaths direct;

  /** Counts the events that may have changed the view. A frame and an input are none. */
  int changes;

  private final Surroundings surroundings;
  private final ByteReader reader = Protocol.reader(new byte[0]);
  private final InputBatch batch = new InputBatch();
  private @Nullable Refusal ending;
  private @Nullable Parcel offer;
  private Transfer.Kind offerKind = Transfer.Kind.LOAD;
  private @Nullable Game proposed;

  /** It is remembered together with the roster that follows it. */
  private Charter charter;

  /** False once a relay has refused protocol 2, until the next time that it is lost. */
  private boolean offersSecondVersion = true;

  private boolean welcomed;
  private boolean established;
  private boolean admitted;
  private int pongs;
  private int stallsTold;

  /**
   * A relay of the first release announces each try of a guest who is finding the lobby's rules.
   */
  private @Nullable Notice doubted;

  private int doubtedUntil;

  Session(Surroundings surroundings, Ticket ticket, @Nullable Game game, boolean established) {
    this.surroundings = surroundings;
    this.ticket = ticket;
    this.established = established;
    link = new RelayLink(surroundings.platform());
    exchange = new Exchange(link);
    search = new GameSearch(surroundings, game);
    sync = new GameSync(surroundings, link);
    direct = new DirectPaths(surroundings.platform(), link, sync, ticket);
    charter = ticket.charter();
  }

  @Nullable Refusal ending() {
    return ending;
  }

  /** Whether the lobby has let the present connection in. */
  boolean admitted() {
    return admitted;
  }

  /** Whether it has ever done so. */
  boolean established() {
    return established;
  }

  /** Whether the last relay that answered speaks protocol 2. */
  boolean speaksSecondVersion() {
    return welcomed;
  }

  boolean tick() {
    if (link.silent()) {
      closed();
    }
    link.tick();
    boolean shown = sync.tick(direct);
    direct.tick();
    return shown;
  }

  void opened() {
    changes++;
    welcomed = false;
    ticket.chat.connecting();
    link.opened(ticket.hello(offersSecondVersion, surroundings.player().changesGames()));
  }

  void closed() {
    lose(UNREACHABLE);
  }

  void received(byte[] bytes) {
    link.heard();
    try {
      Message message = Protocol.decode(reader.restart(bytes), batch);
      receive(message);
      if (!(message instanceof InputBatch || message instanceof Log)) {
        changes++;
      }
    } catch (ProtocolException failure) {
      lose(failure.refusal());
    } catch (BadInputException refusal) {
      lose(new Refusal(Refusal.Reason.BAD_STATE, refusal.getMessage()));
    }
  }

  void lose(Refusal cause) {
    changes++;
    admitted = false;
    exchange.clear();
    sync.halt();
    direct.update(false);
    boolean otherVersion = cause.reason() == Refusal.Reason.VERSION;
    boolean stepsDown = otherVersion && offersSecondVersion && !welcomed;
    if (offersSecondVersion != (!otherVersion || welcomed)) {
      offersSecondVersion = !offersSecondVersion;
      ticket.guessCore(surroundings.platform(), offersSecondVersion);
    }
    boolean passing =
        cause.reason().passes() && (established || link.failures() + 1 < FIRST_ATTEMPTS);
    if (passing
        || stepsDown
        || (otherVersion && ticket.tryAnotherCore(surroundings.platform(), offersSecondVersion))) {
      link.retryLater();
    } else {
      ending = cause;
      link.stop();
    }
  }

  /** Any other command is meant for the game as it stands now, and would be stale later. */
  void send(Command command) {
    if (command.kind() == Command.Kind.CHAT) {
      ticket.chat.said(command.text());
    }
    boolean waits = command.kind() == Command.Kind.CHAT && !admitted;
    if (!waits && (welcomed || command.kind().isInFirstVersion())) {
      SharedGame shared = sync.shared();
      if (shared != null) {
        shared.sendInputs(); // A pause or a save falls on the last confirmed frame.
      }
      link.send(command);
    }
  }

  void changeGame(Game game) {
    if (admitted && welcomed) {
      proposed = game;
      link.send(new GameChange(GameSearch.listingOf(game), true));
    }
  }

  void retry() {
    if (ending != null) {
      changes++;
      ending = null;
      ticket.guessCore(surroundings.platform(), offersSecondVersion);
      link.admitted();
      link.retryLater();
    }
  }

  void provideGame(@Nullable Game copy) throws BadInputException {
    if (search.game() != null) {
      return;
    }
    changes++;
    search.offer(copy);
    Game game = search.game();
    if (game != null) {
      sync.restore(ticket.restore(game, surroundings.player()));
    }
    introduce();
  }

  /** Offers a state in place of the shared game's, as soon as there is a connection. */
  void offer(Machine machine, Transfer.Kind kind) {
    SharedGame shared = sync.shared();
    // The inputs that led to the state let the others cut their movies there, and keep the rest.
    boolean rewinds = kind == Transfer.Kind.REWIND;
    offer =
        new Checkpoint(
                !rewinds && ticket.allowsLatestRevision() ? machine.underLatestRevision() : machine,
                shared != null && rewinds
                    ? shared.replica.history.tailBefore(machine.frame())
                    : new long[0])
            .toParcel();
    offerKind = kind;
    sendOffer();
  }

  private void receive(Message message) throws BadInputException {
    if (message instanceof Message.Pong pong) {
      pong(pong);
    } else if (message instanceof Message.Welcome) {
      welcomed = true;
      link.takesBatches = true;
    } else if (message instanceof Charter next) {
      charter = next;
    } else if (message instanceof Signal signal) {
      direct.receive(signal);
    } else if (message instanceof Roster roster) {
      enter(roster);
    } else if (message instanceof Refusal refusal) {
      lose(refusal);
    } else if (message instanceof Notice notice) {
      notice(notice);
    } else if (message instanceof Transfer.Request request) {
      supply(request);
    } else if (message instanceof Transfer transfer) {
      transfer(transfer);
    } else {
      sync.receive(message);
    }
  }

  private void pong(Message.Pong pong) {
    link.latency.answered(pong, surroundings.platform().now());
    SharedGame shared = sync.shared();
    if (shared != null) {
      shared.adaptDelay(direct);
    }
    if (++pongs == doubtedUntil && doubted != null) {
      sync.notice(doubted);
    }
    if (welcomed && ticket.seat() >= 0 && pongs % PINGS_PER_QUALITY == 0) {
      int stalled = (int) sync.tally.stalledFrames - stallsTold;
      stallsTold += stalled;
      link.send(
          new Message.Quality(
              direct.worstPath(), Math.min(stalled, Message.Quality.MAX_STALLED_FRAMES)));
    }
  }

  private void enter(Roster roster) throws BadInputException {
    Roster before = ticket.roster();
    if (before != null && !before.game().equals(roster.game())) {
      turnTo(roster.game());
    }
    ticket.remember(roster, charter);
    search.begin(roster.game());
    sync.announce(roster.phase());
    direct.update(welcomed);
    if (!admitted) {
      admitted = true;
      established = true;
      link.admitted();
      // The offer goes first, so that a lobby which is ready to start waits for it.
      sendOffer();
      introduce();
      ticket.chat.connected(link);
    }
    // An open lobby only holds an offer, and would lose it if the relay restarted.
    if (roster.phase() != Roster.Phase.OPEN && !exchange.uploading(offerKind)) {
      offer = null;
    }
  }

  private void turnTo(Listing game) {
    sync.halt();
    surroundings.player().leavingGame();
    sync.clear();
    exchange.clear();
    ticket.dropStoredGame();
    offer = null;
    search.restart(
        proposed != null && GameSearch.listingOf(proposed).equals(game) ? proposed : null);
    proposed = null;
    link.send(new GameChange(game, false));
    introduce();
  }

  private void introduce() {
    if (admitted && search.game() != null) {
      link.send(new Message.Standing(sync.position()));
    } else if (admitted && search.missing()) {
      link.send(new Transfer.Request(Transfer.Kind.GAME, 0));
    }
  }

  private void sendOffer() {
    if (admitted && offer != null) {
      exchange.upload(offer, offerKind, 0);
    }
  }

  private void notice(Notice notice) {
    if (notice.kind() == Notice.Kind.CHAT && !ticket.chat.hear(notice)) {
      return;
    } else if (notice.kind() == Notice.Kind.UPDATE && !welcomed) {
      doubted = notice;
      doubtedUntil = pongs + PINGS_OF_DOUBT;
      return;
    } else if (notice.kind() == Notice.Kind.JOINED || notice.kind() == Notice.Kind.BACK) {
      if (doubted != null && (doubted.who().isEmpty() || doubted.who().equals(notice.who()))) {
        doubted = null;
      }
    } else if (notice.kind() == Notice.Kind.NO_GAME) {
      search.blocked(notice.text());
    } else if (notice.kind() == Notice.Kind.DECLINED) {
      offer = null;
    }
    sync.notice(notice);
  }

  private void supply(Transfer.Request request) {
    Game game = search.game();
    Roster roster = ticket.roster();
    SharedGame shared = sync.shared();
    if (game == null || roster == null) {
      return;
    }
    if (request.kind() == Transfer.Kind.STATE) {
      exchange.upload(sync.checkpoint(game).toParcel(), request.kind(), request.epoch());
    } else if (request.kind() == Transfer.Kind.GAME && roster.sendsGame()) {
      exchange.upload(new Parcel(game.file(), 0, 0), request.kind(), request.epoch());
    } else if (request.kind() == Transfer.Kind.MOVIE && shared != null) {
      exchange.upload(
          new Parcel(MovieFile.write(shared.replica.history.movie()), 0, 0),
          request.kind(),
          request.epoch());
    }
  }

  private void transfer(Transfer message) throws BadInputException {
    Exchange.Arrival arrival = exchange.receive(message);
    if (arrival == null) {
      return;
    }
    Game game = search.game();
    if (message.kind() == Transfer.Kind.GAME && game == null) {
      try {
        provideGame(search.open(arrival.parcel().content()));
      } catch (BadInputException refusal) {
        search.blocked("The game that was sent is unusable. " + refusal.getMessage());
      }
    } else if (message.kind() == Transfer.Kind.STATE && game != null) {
      sync.prepare(arrival.parcel(), arrival.header().epoch(), game);
    } else if (message.kind() == Transfer.Kind.MOVIE) {
      try {
        sync.recall(MovieFile.read(arrival.parcel().content()));
      } catch (BadInputException refusal) {
        sync.notice(
            new Notice(
                Notice.Kind.DECLINED,
                "",
                0,
                "The movie of earlier play is unusable. " + refusal.getMessage()));
      }
    }
  }
}
