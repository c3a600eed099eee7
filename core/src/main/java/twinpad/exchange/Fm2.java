package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.controllers.Controllers;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** Writes FCEUX's text movies. */
public final class Fm2 {
  /** A pad's places in a line, from bit 7 down. */
  static final String BUTTONS = "RLDUTSBA";

  static final String NOTHING = "0";
  static final String PAD = "1";
  static final String ZAPPER = "2";

  /** In the order of the values of RAMInitOption. */
  static final List<PowerOnRam> RAM_OPTIONS =
      List.of(PowerOnRam.STRIPES, PowerOnRam.ONES, PowerOnRam.ZEROS);

  static final int RESET = 1;
  static final int POWER = 2;

  private Fm2() {}

  /** Refuses a movie that the format cannot hold. */
  public static byte[] write(Movie movie, NesGame anyCopy) throws BadInputException {
    if (Exportable.during(movie, 0, anyCopy).region() == Region.DENDY) {
      throw Exportable.cannotHold("the Dendy's timing", "an .fm2");
    }
    NesGame game = Exportable.game(movie, anyCopy, "an", ".fm2");
    StringBuilder out = new StringBuilder(header(movie, game));
    line(out, 0, 0, game.controllers());
    for (int frame = 0; frame < movie.length(); frame++) {
      long input = movie.input(frame);
      if (restarts(input) != 0) {
        boolean power = (restarts(input) & InputWord.POWER_BUTTON) != 0;
        line(out, power ? POWER : RESET, 0, game.controllers());
        for (int extra = extraLines(restarts(input), Exportable.during(movie, frame, game));
            extra > 1;
            extra--) {
          line(out, 0, 0, game.controllers());
        }
      }
      line(out, 0, input, game.controllers());
    }
    return out.toString().getBytes(UTF_8);
  }

  /** The Reset and Power buttons that an input word holds. */
  static int restarts(long input) {
    return InputWord.shared(input) & (InputWord.RESET_BUTTON | InputWord.POWER_BUTTON);
  }

  /**
   * By how many frames FCEUX's first vblank after a restart is later than Twinpad's. It waits two
   * frames after either kind. Twinpad draws one picture first, if the restart moves the beam.
   */
  static int extraLines(int restart, NesGame game) {
    return (restart & InputWord.POWER_BUTTON) != 0 || game.resetMovesBeam() ? 1 : 2;
  }

  /** FCEUX fills each ROM up to a power of two before it hashes them. */
  static Bytes checksum(NesGame game) {
    byte[] content = game.content();
    int prg = game.board().prgRomSize();
    int chr = content.length - prg;
    byte[] padded = new byte[roundedUp(prg) + roundedUp(chr)];
    Arrays.fill(padded, (byte) 0xFF);
    System.arraycopy(content, 0, padded, 0, prg);
    System.arraycopy(content, prg, padded, roundedUp(prg), chr);
    return Checksums.md5(padded);
  }

  private static int roundedUp(int size) {
    return Integer.bitCount(size) > 1 ? 2 * Integer.highestOneBit(size) : size;
  }

  static String base64(Bytes bytes) {
    return "base64:" + Base64.getEncoder().encodeToString(bytes.toArray());
  }

  private static String header(Movie movie, NesGame game) {
    return String.join(
        "\n",
        "version 3",
        "emuVersion 22020",
        "rerecordCount 0",
        "palFlag " + (game.region() == Region.PAL ? 1 : 0),
        "romFilename " + game.title().replace('\n', ' ').replace('\r', ' '),
        "romChecksum " + base64(checksum(game)),
        "guid " + guid(movie),
        "fourscore " + (game.controllers() == Controllers.FOUR_SCORE ? 1 : 0),
        "microphone 0",
        "port0 " + PAD,
        "port1 " + (game.controllers() == Controllers.ZAPPER ? ZAPPER : PAD),
        "port2 " + NOTHING,
        "FDS 0",
        "NewPPU 1",
        "RAMInitOption " + RAM_OPTIONS.indexOf(game.powerOnRam()),
        "comment Exported by Twinpad",
        "");
  }

  /** FCEUX tells movies apart by it. Taken from the content, it needs no source of randomness. */
  private static String guid(Movie movie) {
    StringBuilder digits = new StringBuilder(Checksums.md5(MovieFile.write(movie)).hex());
    return digits.insert(20, '-').insert(16, '-').insert(12, '-').insert(8, '-').toString();
  }

  private static void line(StringBuilder out, int commands, long input, Controllers controllers) {
    out.append('|').append(commands).append('|');
    for (int seat = 0;
        seat < (controllers == Controllers.FOUR_SCORE ? InputWord.PADS : 2);
        seat++) {
      if (seat == 1 && controllers == Controllers.ZAPPER) {
        zapper(out, InputWord.shared(input));
      } else {
        for (int i = 0; i < BUTTONS.length(); i++) {
          out.append((InputWord.pad(input, seat) & (0x80 >> i)) != 0 ? BUTTONS.charAt(i) : '.');
        }
      }
      out.append('|');
    }
    out.append("|\n");
  }

  /** Aiming away from the screen is written as a line below the picture. */
  private static void zapper(StringBuilder out, int controls) {
    int aim = InputWord.aim(controls) & 0xFFFF;
    out.append(aim & 0xFF).append(' ').append(aim >> 8).append(' ');
    out.append((controls & InputWord.TRIGGER) != 0 ? 1 : 0).append(" 0 0");
  }
}
