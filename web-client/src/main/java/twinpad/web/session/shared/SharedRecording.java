package twinpad.web.session.shared;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.netplay.NetplayClient;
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

  /** The line of this lobby before a reload, which the game may turn out to continue. */
  private final String earlierId;

  private @Nullable Line earlier;
  private @Nullable Line line;
  private int confirmedFrame;

  /** Those who were last seen playing. One who leaves stays named until another comes. */
  private List<String> friends = List.of();

  public SharedRecording(Lines lines, LineReader reader, String earlierId) {
    this.lines = lines;
    this.reader = reader;
    this.earlierId = earlierId;
  }

  Optional<Line> line() {
    return Optional.ofNullable(line);
  }

  /** Empty if the shared game has never started. */
  String lineId() {
    return line == null ? earlierId : line.id();
  }

  void readEarlier(Game game, Runnable ready) {
    Reply<Line> read =
        Replies.of(
            stored -> {
              earlier = stored;
              confirmedFrame = stored.timeline().lastFrame();
              ready.run();
            },
            cause -> ready.run());
    Optional<SaveEntry> entry = line == null ? lines.find(earlierId) : Optional.empty();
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

  void store(List<String> present, Supplier<Bytes> picture) {
    if (line != null) {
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
