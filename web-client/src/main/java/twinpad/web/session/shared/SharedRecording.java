package twinpad.web.session.shared;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.netplay.NetplayClient;
import twinpad.protocol.Protocol;
import twinpad.saves.Reply;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;
import twinpad.web.library.Line;
import twinpad.web.library.LineReader;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.platform.Browser;
import twinpad.web.session.Indexing;
import twinpad.web.store.Replies;

/**
 * A shared game as a line of play. The netplay client records the movie. This adds the keyframes
 * for going back, and starts another line wherever the game leaves earlier play behind.
 */
public final class SharedRecording {
  private final Lines lines;
  private final LineReader reader;

  private static final int MOST_GAMES = 50;

  /** The id of each game's line in this lobby, the last played first. The game may continue one. */
  private final List<String> played;

  /** False from a change of game until the new one starts. */
  private boolean lastIsPresent = true;

  private @Nullable Line earlier;
  private @Nullable Line line;
  private int confirmedFrame;

  /** Those who were last seen playing. One who leaves stays named until another comes. */
  private List<String> friends = List.of();

  public SharedRecording(Lines lines, LineReader reader, List<String> played) {
    this.lines = lines;
    this.reader = reader;
    this.played = new ArrayList<>(played);
  }

  Optional<Line> line() {
    return Optional.ofNullable(line);
  }

  /** Empty if the shared game has never started. */
  String lineId() {
    List<String> ids = lineIds();
    return ids.isEmpty() || !lastIsPresent ? "" : ids.get(0);
  }

  List<String> lineIds() {
    listLineFirst();
    return played.subList(0, Math.min(played.size(), MOST_GAMES));
  }

  /** A line's id changes when another tab has taken its slot. */
  private void listLineFirst() {
    if (line != null && played.indexOf(line.id()) != 0) {
      played.remove(idOf(line.game()));
      played.add(0, line.id());
    }
  }

  /** Where this lobby has left a game. */
  Optional<SaveEntry> entryOf(Game game) {
    return lines.find(idOf(game));
  }

  private String idOf(Game game) {
    for (String id : played) {
      if (id.startsWith(game.id().digest().hex())) {
        return id;
      }
    }
    return "";
  }

  /** The seat that this player had when this game was last shared, if it goes on from there. */
  int formerSeat(Machine start) {
    double seconds = start.frame() / start.game().framesPerSecond();
    for (SaveEntry entry : lines.latest()) {
      if (entry.isShared()
          && entry.game().equals(start.game().id().digest())
          && start.frame() > 0
          && seconds >= entry.playedSeconds() - 1) {
        return entry.seat();
      }
    }
    return Protocol.NO_SEAT;
  }

  /** The game is about to start at the end of this line, and then continues it. */
  void continueFrom(Line stored) {
    earlier = stored;
    confirmedFrame = stored.timeline().lastFrame();
  }

  /** The lobby turns to another game. */
  void endGame() {
    listLineFirst();
    leave();
    line = null;
    earlier = null;
    lastIsPresent = false;
  }

  void readEarlier(Game game, Runnable ready) {
    Reply<Line> read =
        Replies.of(
            stored -> {
              continueFrom(stored);
              ready.run();
            },
            cause -> ready.run());
    Optional<SaveEntry> entry = line == null ? entryOf(game) : Optional.empty();
    if (entry.isPresent()) {
      reader.read(entry.get(), game, read);
    } else {
      ready.run();
    }
  }

  void confirm(int frame) {
    confirmedFrame = frame;
  }

  /** The game starts, or has jumped: by a load, a rewind or a repair. */
  void anchor(NetplayClient client) throws BadInputException {
    Line before = line;
    if (before == null && earlier != null) {
      before = earlier;
      client.recall(before.timeline().recording());
    }
    earlier = null;
    Movie movie = requireNonNull(client.movie());
    int framesTakenBack = confirmedFrame - client.confirmedFrame();
    confirmedFrame = client.confirmedFrame();
    if (before == null || before.timeline().recording() != movie) {
      leave();
      line = null;
      line = lines.beginShared(Timeline.viewing(movie, requireNonNull(client.movieEnd()).game()));
    } else if (before.isLong(framesTakenBack)) {
      Timeline rewound = before.timeline();
      if (line != null) {
        line.replaceTimeline(
            Timeline.resuming(requireNonNull(client.movieBeforeRewind()), rewound.machine()));
        leave();
      }
      line = lines.beginShared(rewound);
    } else {
      line = before;
    }
    lines.enter(line);
    lastIsPresent = true;
    catchUp(client);
  }

  /**
   * Moves the timeline to the confirmed frame, and takes over any past that the client has gained.
   */
  void catchUp(NetplayClient client) throws BadInputException {
    Movie movie = client.movie();
    Machine end = client.movieEnd();
    if (line != null && movie != null && end != null) {
      if (movie != line.timeline().recording()) {
        line.replaceTimeline(Timeline.viewing(movie, end.game()));
      }
      line.timeline().catchUp(end);
    }
  }

  void store(List<String> present, int seat, Supplier<Bytes> picture) {
    if (line != null) {
      if (seat >= 0) {
        line.setSeat(seat);
      }
      if (!present.isEmpty() && !friends.containsAll(present)) {
        friends = present;
      }
      if (!friends.isEmpty()) {
        line.setOrigin("With " + String.join(", ", friends));
      }
      lines.keep(line, picture, true);
    }
  }

  void leave() {
    if (line != null) {
      Timeline timeline = line.timeline();
      if (timeline.frame() < timeline.lastFrame()) {
        timeline.seek(timeline.lastFrame());
      }
      lines.leave(line, "");
    }
  }

  void index(Browser browser) {
    if (line != null) {
      Indexing.work(line.timeline(), browser, Indexing.SPARE_MILLIS);
    }
  }
}
