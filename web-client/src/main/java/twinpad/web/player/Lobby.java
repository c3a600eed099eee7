package twinpad.web.player;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.forensics.Backlog;
import twinpad.forensics.TraceWriter;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.netplay.Desync;
import twinpad.netplay.LobbyView;
import twinpad.netplay.MemberView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.netplay.Surroundings;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;
import twinpad.protocol.Protocol;
import twinpad.web.view.Choice;

/** This tab's place in a lobby: it runs the netplay client and connects it to the page. */
public final class Lobby {
  /** How this tab came in. */
  enum Role {
    HOST,
    GUEST,
    RETURNING
  }

  /** Makes the client. */
  interface Entrance {
    NetplayClient enter(Surroundings surroundings) throws BadInputException;
  }

  /** Often enough for a progress bar. */
  private static final double VIEW_MILLIS = 100;

  private static final int TRACE_BYTES = 4 << 20;

  private final Services services;
  private final Session session;
  private final Role role;
  private final Chat chat;
  private final SharedLog log;
  private final Runnable saveAsked;
  private final NetplayClient client;
  private final Couch couch;
  private final Backlog backlog = new Backlog(TRACE_BYTES);
  private final TraceWriter trace = new TraceWriter(backlog::add);
  private LobbyView view;
  private String nickname;
  private double nextViewAt;
  private boolean lacksGame;
  private boolean anchorUnstored;

  Lobby(Services services, Session session, Role role, Entrance entrance, Runnable saveAsked)
      throws BadInputException {
    this.services = services;
    this.session = session;
    this.role = role;
    this.saveAsked = saveAsked;
    log = new SharedLog(services);
    chat = new Chat(services.page, services.notices);
    nickname = services.preferences.nickname();
    RelayLine line = new RelayLine(services.browser, this::client);
    client = entrance.enter(new Surroundings(line, new Seat(), services.console, name()));
    couch = new Couch(services, client);
    if (role == Role.RETURNING) {
      couch.recall();
    }
    view = client.view();
    client.trace(trace);
  }

  private String name() {
    return !nickname.isEmpty() ? nickname : role == Role.HOST ? "Host" : "Guest";
  }

  Couch couch() {
    return couch;
  }

  boolean isHost() {
    for (MemberView member : view.members()) {
      if (member.you()) {
        return member.host();
      }
    }
    return false;
  }

  NetplayClient client() {
    return client;
  }

  LobbyView view() {
    return view;
  }

  /** False while the host plays on alone. */
  boolean hasScreen() {
    return role == Role.GUEST || client.drivesGame();
  }

  SharedLog log() {
    return log;
  }

  boolean openedHere() {
    return role == Role.HOST;
  }

  boolean needsGame() {
    return lacksGame && view.stage() == Stage.NEEDS_GAME;
  }

  boolean paused() {
    return view.stage() == Stage.PAUSED;
  }

  /** Runs what is due, and says when to come back. */
  double run() {
    couch.run();
    Machine machine = client.tick() ? client.machine() : null;
    if (machine != null) {
      services.screen.draw(machine);
      log.index();
    }
    if (anchorUnstored) {
      anchorUnstored = false;
      store();
    }
    double now = services.browser.now();
    if (now >= nextViewAt) {
      nextViewAt = now + VIEW_MILLIS;
      refresh();
    }
    return now + client.untilNextFrame();
  }

  private void refresh() {
    LobbyView latest = client.view();
    if (!latest.equals(view)) {
      view = latest;
      session.publish();
    }
    if (hasScreen() && view.stage() != Stage.PLAYING) {
      services.sound.rest();
    }
    String wanted = services.preferences.nickname();
    if (!wanted.isEmpty() && !wanted.equals(nickname)) {
      nickname = wanted;
      client.command(Command.rename(wanted));
    }
  }

  void store() {
    if (view.stage() != Stage.ENDED) {
      services.seats.keep(client.secret(), services.browser.date(), client.save());
    }
    services.attempt(() -> log.shareThePast(client));
    log.store();
    couch.store();
  }

  void leave() {
    store();
    couch.dismissAll();
    client.leave();
    services.seats.giveUp(client.secret());
  }

  void command(Command.Kind kind) {
    client.command(Command.of(kind));
  }

  @JSExport
  public void chat(String text) {
    if (!text.isBlank()) {
      client.command(Command.chat(text));
    }
  }

  @JSExport
  public void seat(String memberId, String seat) {
    client.command(Command.seat(memberId, Integer.parseInt(seat)));
  }

  @JSExport
  public void remove(String memberId) {
    if (!couch.dismiss(memberId)) {
      client.command(Command.remove(memberId));
    }
  }

  /** Seats another player who sits at this screen. A host keeps the free seats for friends. */
  @JSExport
  public void addLocalPlayer() {
    if (isHost() && view.seats() < Protocol.MAX_SEATS) {
      client.command(Command.seats(view.seats() + 1));
    }
    couch.add(name());
  }

  @JSExport
  public void setSeats(String count) {
    client.command(Command.seats(Integer.parseInt(count)));
  }

  @JSExport
  public void setLocked(boolean locked) {
    command(locked ? Command.Kind.LOCK : Command.Kind.UNLOCK);
  }

  @JSExport
  public void playOn() {
    command(Command.Kind.PLAY_ON);
  }

  /** The recent confirmed frames, the others' hashes and the state at each desync. */
  @JSExport
  public void downloadTrace() {
    trace.flush();
    services.page.download(view.title() + ".tptrace", backlog.toFile());
  }

  @JSExport
  public void retry() {
    client.retry();
  }

  private final class Seat implements twinpad.netplay.Player {
    @Override
    public int controls(int frame) {
      return services.controls.read(0);
    }

    @Override
    public void findGame(GameId id, String title) {
      services.library.find(
          id.digest(),
          copy -> {
            lacksGame = copy == null;
            Runnable provide = () -> services.attempt(() -> client.provideGame(copy));
            if (copy == null || role != Role.RETURNING) {
              provide.run();
            } else {
              log.readEarlier(copy, provide);
            }
          });
    }

    @Override
    public Machine present(Game wanted) {
      Machine solo = session.solo().machine().underLatestRevision();
      return solo.game().id().equals(wanted.id()) ? solo : wanted.powerOn();
    }

    @Override
    public void shown(Machine machine) {
      services.sound.play(machine);
    }

    @Override
    public void anchored(Machine start) {
      if (role == Role.HOST && log.timeline() == null) {
        session.solo().store(true);
      }
      log.anchor(start, client.secret());
      if (lacksGame) {
        lacksGame = false;
        services.keep(start.game());
      }
      session.publish();
      session.publishShelf();
      anchorUnstored = true;
    }

    @Override
    public void confirmed(int frame, long input, long hash) {
      log.confirm(input);
    }

    @Override
    public void desynced(Desync evidence) {
      services.notices.offer(
          "What differed has been kept.",
          new Choice("Download the report", Lobby.this::downloadTrace));
    }

    @Override
    public void noticed(Notice notice) {
      chat.add(notice);
      if (notice.kind() == Notice.Kind.SAVED) {
        saveAsked.run();
      }
    }
  }
}
