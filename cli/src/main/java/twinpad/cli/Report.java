package twinpad.cli;

import com.google.gson.GsonBuilder;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;

/**
 * The JSON of {@code --report}. It always has the same keys, with explicit nulls, and whatever
 * varies from run to run is under {@code host}.
 */
record Report(
    Cart cart,
    Run run,
    Input input,
    @Nullable Picture picture,
    Sound.@Nullable Summary sound,
    Host host) {

  String toJson() {
    return new GsonBuilder().serializeNulls().setPrettyPrinting().create().toJson(this) + "\n";
  }

  static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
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

  record Run(String region, String engine, int firstFrame, int lastFrame, State state) {}

  record State(boolean startedFromPowerOn, String hash) {}

  record Input(int framesWithInput, int lagFrames) {}

  /** The last picture: its frame log's CRC, and how many different colours it has. */
  record Picture(String crc32, long colours) {
    static Picture of(Nes nes) {
      byte[] colours = Pictures.colours(nes);
      return new Picture(
          FrameLog.crc(colours),
          IntStream.range(0, colours.length).map(i -> colours[i]).distinct().count());
    }
  }

  record Host(String version, String java, double seconds) {}
}
