package twinpad.cli;

import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.cartridge.Cheat;
import twinpad.state.Snapshot;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;

/**
 * The JSON of {@code --report}. It always has the same keys, with explicit nulls, and whatever
 * varies from run to run is under {@code host}.
 */
record Report(Cart cart, Course run, Input input, Picture picture, Sound.Summary sound, Host host) {

  static Report of(
      Run run, MovieOptions movies, @Nullable Replay replay, Sound sound, double seconds) {
    Timeline timeline = run.timeline();
    NesGame game = run.nes().game();
    return new Report(
        Cart.of(game),
        new Course(
            name(game.region()),
            name(run.engine()),
            name(game.controllers()),
            game.cheats().stream().map(Cheat::code).toList(),
            run.pokes().stream().map(poke -> "poke " + poke).toList(),
            timeline.firstFrame(),
            timeline.frame(),
            new State(
                timeline.recording().startsFromPowerOn(),
                Snapshot.format(Snapshot.of(run.nes()).hash())),
            movies.recordName(),
            movies.playName(),
            replay == null ? Check.NONE : Check.of(timeline.verdict())),
        new Input(
            replay == null ? run.framesWithInput() : replay.framesWithInput(run),
            timeline.lagFrames()),
        run.draws() ? Picture.of(run.nes()) : new Picture(null, null),
        run.draws() ? sound.summary() : new Sound.Summary(null, null, null, null),
        new Host(Twinpad.Version.number(), Runtime.version().toString(), seconds));
  }

  static String json(Record value) {
    return new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setPrettyPrinting()
            .create()
            .toJson(value)
        + "\n";
  }

  static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  record Cart(String title, String sha256, int mapper, String board, boolean battery) {
    static Cart of(NesGame game) {
      return new Cart(
          game.title(),
          game.id().digest().hex(),
          game.board().mapper(),
          game.boardName(),
          game.hasBattery());
    }
  }

  /** {@code hacks} lists what was done to the machine that no console and no movie can do. */
  record Course(
      String region,
      String engine,
      String controllers,
      List<String> genie,
      List<String> hacks,
      int firstFrame,
      int lastFrame,
      State state,
      @Nullable String record,
      @Nullable String replay,
      Check check) {}

  record State(boolean startedFromPowerOn, String hash) {}

  /** What a replay's hashes said. */
  record Check(@Nullable String verdict, @Nullable Integer agreedAt, @Nullable Integer differsAt) {
    static final Check NONE = new Check(null, null, null);

    static Check of(Verdict verdict) {
      return new Check(
          name(verdict.kind()),
          verdict.kind() == Verdict.Kind.UNVERIFIED ? null : verdict.agreedFrame(),
          verdict.kind() == Verdict.Kind.DIFFERS ? verdict.frame() : null);
    }
  }

  record Input(int framesWithInput, int lagFrames) {}

  /** The last picture: its frame log's CRC, and how many different colours it has. */
  record Picture(@Nullable String crc32, @Nullable Long colours) {
    static Picture of(Nes nes) {
      byte[] colours = Pictures.colours(nes);
      return new Picture(
          FrameLog.crc(colours),
          IntStream.range(0, colours.length).map(i -> colours[i]).distinct().count());
    }
  }

  record Host(String version, String java, double seconds) {}
}
