package twinpad.web.session.shared;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import twinpad.forensics.Backlog;
import twinpad.forensics.TraceWriter;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.netplay.Desync;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Player;
import twinpad.protocol.Notice;
import twinpad.protocol.Protocol;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;
import twinpad.web.input.Controls;
import twinpad.web.library.Library;
import twinpad.web.library.Line;
import twinpad.web.output.Sound;
import twinpad.web.session.solo.SoloSession;
import twinpad.web.store.Replies;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;

/**
 * What a lobby's netplay client asks of the page and tells it, for the first player at this screen.
 */
public final class LobbyPlayer implements Player {
  /** The rest of the page. */
  public interface Listener {
    /** The game that this tab plays alone. */
    SoloSession solo();

    /** What the page shows of the lobby or its game is out of date. */
    void changed();

    /** Stores the games, and the seat. */
    void store();

    /** The relay has told everyone to save, on the same confirmed frame. */
    void saveAsked();
  }

  private static final int TRACE_BYTES = 4 << 20;

  private final Listener listener;
  private final SharedRecording recording;
  private final Library library;
  private final Controls controls;
  private final Sound sound;
  private final Notices notices;
  private final Page page;
  private final Chat chat;
  private final Backlog backlog = new Backlog(TRACE_BYTES);
  private final TraceWriter trace = new TraceWriter(backlog::add);
  private @Nullable NetplayClient client;
  private boolean lacksGame;
  private boolean anchored;
  private boolean started;
  private int formerSeat = Protocol.NO_SEAT;
  private @Nullable GameId sought;

  /** While the lobby's game has not started, this tab shows its own, which is then the start. */
  private boolean presentsOwnGame;

  /** What makes this tab's own game the one that it has proposed to the lobby. */
  private @Nullable Runnable proposal;

  public LobbyPlayer(
      Listener listener,
      SharedRecording recording,
      Library library,
      Controls controls,
      Sound sound,
      Notices notices,
      Page page) {
    this.listener = listener;
    this.recording = recording;
    this.library = library;
    this.controls = controls;
    this.sound = sound;
    this.notices = notices;
    this.page = page;
    chat = new Chat(page, notices);
  }

  void serve(NetplayClient served, boolean ownGame) {
    presentsOwnGame = ownGame;
    served.chat().forEach(chat::list);
    client = served;
    served.trace(trace);
  }

  Listener listener() {
    return listener;
  }

  boolean lacksGame() {
    return lacksGame;
  }

  boolean presentsOwnGame() {
    return presentsOwnGame;
  }

  /** The seat that this player had in the game that has just started; none after the first call. */
  int takeFormerSeat() {
    int seat = formerSeat;
    formerSeat = Protocol.NO_SEAT;
    return seat;
  }

  void propose(Game game, Runnable accepted) {
    proposal = accepted;
    requireNonNull(client).changeGame(game);
  }

  /** Whether the game has started or jumped since the last call. */
  boolean takeAnchored() {
    boolean was = anchored;
    anchored = false;
    return was;
  }

  /** The recent confirmed frames, the others' hashes and the state at each desync. */
  void downloadTrace() {
    trace.flush();
    page.download(requireNonNull(client).view().title() + ".tptrace", backlog.toFile());
  }

  @Override
  public int controls(int frame) {
    return controls.read(0);
  }

  @Override
  public void findGame(GameId id, String title) {
    sought = id;
    library.find(
        id.digest(),
        Replies.orElse(
            Optional.empty(),
            copy -> {
              if (!id.equals(sought)) {
                return; // The lobby has turned to yet another game.
              }
              lacksGame = copy.isEmpty();
              Runnable provide =
                  () ->
                      notices.attempt(() -> requireNonNull(client).provideGame(copy.orElse(null)));
              if (copy.isPresent()) {
                recording.readEarlier(copy.get(), provide);
              } else {
                provide.run();
              }
            }));
  }

  @Override
  public Machine present(Game wanted) {
    Machine solo = listener.solo().timeline().machine().underLatestRevision();
    return solo.game().id().equals(wanted.id()) ? solo : wanted.powerOn();
  }

  @Override
  public @Nullable Movie past() {
    Line line = listener.solo().ownLine();
    Timeline timeline = line.timeline();
    Game wanted = requireNonNull(requireNonNull(client).game());
    if (!line.isShared()
        || timeline.frame() < timeline.lastFrame()
        || !line.game().id().equals(wanted.id())) {
      return null;
    }
    recording.continueFrom(line);
    return timeline.recording();
  }

  @Override
  public boolean changesGames() {
    return true;
  }

  @Override
  public void leavingGame() {
    listener.store();
    recording.endGame();
    Runnable accepted = proposal;
    proposal = null;
    sought = null;
    lacksGame = false;
    presentsOwnGame = accepted != null;
    anchored = true;
    if (accepted != null) {
      accepted.run();
    }
  }

  @Override
  public void shown(Machine machine) {
    sound.play(machine);
  }

  @Override
  public void anchored(Machine start) {
    if (lacksGame) {
      lacksGame = false;
      library.add(start.game(), Replies.of(slot -> {}, cause -> {}));
    }
    if (!started) {
      started = true;
      formerSeat = recording.formerSeat(start);
    }
    notices.attempt(() -> recording.anchor(requireNonNull(client)));
    anchored = true;
  }

  @Override
  public void confirmed(int frame, long input, long hash) {
    recording.confirm(frame);
  }

  @Override
  public void desynced(Desync evidence) {
    notices.offer(
        "What differed has been kept.", new Choice("Download the report", this::downloadTrace));
  }

  @Override
  public void noticed(Notice notice) {
    chat.add(notice);
    if (notice.kind() == Notice.Kind.SAVED) {
      listener.saveAsked();
    } else if (notice.kind() == Notice.Kind.DECLINED) {
      proposal = null;
    }
  }
}
