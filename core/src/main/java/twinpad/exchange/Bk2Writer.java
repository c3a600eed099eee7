package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.ZipWriter;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.controllers.Controllers;
import twinpad.timeline.Movie;

/** Writes BizHawk's movies, for its NesHawk core. */
public final class Bk2Writer {
  /** A pad's letters in a line, in the order of {@link Bk2#PAD}. */
  private static final String LETTERS = "UDLRSsBA";

  private Bk2Writer() {}

  /**
   * Refuses a movie that the format cannot hold. BizHawk has no frame between power-on or a NES's
   * Reset and the first vblank, so what is held in that frame is left out.
   */
  public static byte[] write(Movie movie, NesGame anyCopy) throws BadInputException {
    NesGame game = Exportable.game(movie, anyCopy, "a", ".bk2");
    Controllers ports = game.controllers();
    StringBuilder log = new StringBuilder("[Input]\n").append(logKey(ports));
    for (int frame = 1; frame < movie.length(); frame++) {
      int restart = Fm2.restarts(movie.input(frame));
      if (restart != 0
          && Fm2.extraLines(restart, Exportable.during(movie, frame, game)) == 1
          && Fm2.restarts(movie.input(frame + 1)) == 0) {
        frame++;
      }
      line(log, restart, movie.input(frame), ports);
    }
    return new ZipWriter()
        .add(Bk2.HEADER, header(game).getBytes(UTF_8))
        .add(Bk2.SETTINGS, settings(game).getBytes(UTF_8))
        .add(Bk2.LOG, log.append("[/Input]\n").toString().getBytes(UTF_8))
        .toArray();
  }

  private static String header(NesGame game) {
    return "MovieVersion BizHawk v2.0\nPlatform NES\nCore NesHawk\nGameName "
        + game.title().replace('\n', ' ').replace('\r', ' ')
        + "\nSHA1 "
        + capitals(Checksums.sha1(game.content()).hex())
        + (game.region() == Region.PAL ? "\nPAL 1" : "")
        + "\nrerecordCount 0\n";
  }

  /** Only a to f, which spares the browser Unicode's tables. */
  private static String capitals(String hex) {
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < hex.length(); i++) {
      digits.append((char) (hex.charAt(i) > '9' ? hex.charAt(i) & ~0x20 : hex.charAt(i)));
    }
    return digits.toString();
  }

  private static String settings(NesGame game) {
    Controllers ports = game.controllers();
    String left = ports == Controllers.FOUR_SCORE ? "FourScore" : "ControllerNES";
    return "{\"o\":{\"$type\":\"BizHawk.Emulation.Cores.Nintendo.NES.NES+NESSyncSettings, BizHawk.Emulation.Cores\",\"RegionOverride\":"
        + (1 + List.of(Region.NTSC, Region.PAL, Region.DENDY).indexOf(game.region()))
        + ",\"Controls\":{\"Famicom\":false,\"NesLeftPort\":\""
        + left
        + "\",\"NesRightPort\":\""
        + (ports == Controllers.ZAPPER ? "Zapper" : left)
        + "\",\"FamicomExpPort\":\"UnpluggedFam\"}"
        + switch (game.powerOnRam()) {
          case ZEROS -> "," + Bk2.ZEROS;
          case ONES -> "," + Bk2.ONES;
          case STRIPES -> "";
        }
        + "}}\n";
  }

  /** The seats in the order of their columns. NesHawk counts the Four Score's pads by port. */
  private static List<Integer> seats(Controllers ports) {
    return ports == Controllers.FOUR_SCORE
        ? List.of(0, 2, 1, 3)
        : ports == Controllers.ZAPPER ? List.of(0) : List.of(0, 1);
  }

  private static String logKey(Controllers ports) {
    StringBuilder key = new StringBuilder(Bk2.LOG_KEY).append("#Power|Reset|");
    for (int player = 1; player <= seats(ports).size(); player++) {
      key.append('#');
      for (String button : Bk2.PAD) {
        key.append('P').append(player).append(' ').append(button).append('|');
      }
    }
    return key.append(ports == Controllers.ZAPPER ? "#P2 Zapper X|P2 Zapper Y|P2 Fire|\n" : "\n")
        .toString();
  }

  private static void line(StringBuilder log, int restart, long input, Controllers ports) {
    log.append((restart & InputWord.POWER_BUTTON) != 0 ? "|P" : "|.");
    log.append((restart & InputWord.RESET_BUTTON) != 0 ? "r|" : ".|");
    for (int seat : seats(ports)) {
      for (int i = 0; i < LETTERS.length(); i++) {
        int bit = InputWord.BUTTONS.indexOf(Text.lower(Bk2.PAD.get(i)));
        log.append((InputWord.pad(input, seat) >> bit & 1) != 0 ? LETTERS.charAt(i) : '.');
      }
      log.append('|');
    }
    if (ports == Controllers.ZAPPER) {
      // Aiming away from the screen is written as a line below the picture.
      int aim = InputWord.aim(InputWord.shared(input)) & 0xFFFF;
      log.append(aim & 0xFF).append(',').append(aim >> 8).append(',');
      log.append((InputWord.shared(input) & InputWord.TRIGGER) != 0 ? "F|" : ".|");
    }
    log.append('\n');
  }
}
