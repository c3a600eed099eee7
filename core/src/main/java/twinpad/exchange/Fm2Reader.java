package twinpad.exchange;

import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Bytes;
import twinpad.bytes.TextLines;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.controllers.Controllers;
import twinpad.timeline.Movie;

/** Reads FCEUX's movies: lines of {@code key value}, then a record a frame, as text or binary. */
final class Fm2Reader implements ForeignMovie {

  private static final int ZAPPER_TAIL_BYTES = 9;

  private final byte[] file;

  private final Map<String, String> header;

  /** The kind of device in each of a record's fields. */
  private final List<String> ports;

  Fm2Reader(byte[] file) throws BadInputException {
    this.file = file;
    header = Text.header(TextLines.of(file));
    ports =
        Text.isOn(header, "fourscore")
            ? List.of(Fm2.PAD, Fm2.PAD, Fm2.PAD, Fm2.PAD)
            : List.of(header.getOrDefault("port0", Fm2.PAD), header.getOrDefault("port1", Fm2.PAD));
    if (header.containsKey("savestate") || header.containsKey("saveram")) {
      throw new BadInputException(
          "This movie starts from an FCEUX save. Only movies from power-on can be imported.");
    }
    if (Text.isOn(header, "FDS")) {
      throw new BadInputException(
          "This movie is for the Famicom Disk System. Only movies of cartridges can be imported.");
    }
    if (Text.isOn(header, "port2")
        || !List.of(Fm2.NOTHING, Fm2.PAD).contains(ports.get(0))
        || !List.of(Fm2.NOTHING, Fm2.PAD, Fm2.ZAPPER).contains(ports.get(1))) {
      throw new BadInputException("This movie uses a controller that Twinpad cannot import.");
    }
  }

  static boolean recognises(byte[] file) {

    return "3".equals(Text.header(TextLines.of(Text.start(file))).get("version"));
  }

  @Override
  public boolean names(NesGame game) {
    String named = header.get("romChecksum");
    return named == null
        || isPlaceholder(named)
        || names(named, Fm2.checksum(game))
        || names(named, Checksums.md5(game.content()));
  }

  private static boolean names(String named, Bytes checksum) {
    return named.equals(Fm2.base64(checksum)) || Text.lower(named).equals("0x" + checksum.hex());
  }

  /** Converters of older movies write one character over and over. */
  private static boolean isPlaceholder(String named) {
    String digits =
        named.substring(named.startsWith("0x") ? 2 : named.indexOf(':') + 1).replace("=", "");
    return digits.isEmpty() || digits.replace(digits.substring(0, 1), "").isEmpty();
  }

  @Override
  public String gameName() {
    return header.getOrDefault("romFilename", "");
  }

  @Override
  public Movie movie(NesGame game) throws BadInputException {
    Region unlessPal = game.region() == Region.DENDY ? Region.DENDY : Region.NTSC;
    NesGame played =
        game.withRegion(Text.isOn(header, "palFlag") ? Region.PAL : unlessPal)
            .withControllers(controllers())
            .withPowerOnRam(powerOnRam())
            .withSetting(Setting.SCATTERED_INPUT, 0);
    Aligner frames = new Aligner(played);
    if (Text.isOn(header, "binary")) {
      readBinary(frames);
    } else {
      readText(frames);
    }
    return frames.movie;
  }

  /** Random RAM cannot be repeated, but a game that clears its RAM plays along all the same. */
  private PowerOnRam powerOnRam() {
    int option = List.of("0", "1", "2").indexOf(header.getOrDefault("RAMInitOption", "0"));
    return Fm2.RAM_OPTIONS.get(Math.max(0, option));
  }

  /** How many records there are, if the header says so. The editor's data may follow them. */
  private int length() {
    try {
      return Integer.parseInt(header.getOrDefault("length", ""));
    } catch (NumberFormatException unsaid) {
      return -1;
    }
  }

  private Controllers controllers() {
    if (ports.size() == InputWord.PADS) {
      return Controllers.FOUR_SCORE;
    }
    return ports.contains(Fm2.ZAPPER) ? Controllers.ZAPPER : Controllers.PADS;
  }

  private void readText(Aligner frames) throws BadInputException {
    boolean started = false;
    int number = 0;
    int left = length();
    for (String written : TextLines.of(file)) {
      if (left == 0) {
        break;
      }
      number++;
      String line = written.trim();
      started |= Text.isInput(line);
      try {
        if (started && !line.isEmpty()) {
          frames.add(textRecord(TextLines.split(line, '|')));
          left--;
        }
      } catch (BadInputException cause) {
        throw new BadInputException(
            "Line " + number + " of this movie is unusable: " + cause.getMessage() + ".");
      }
    }
    if (left > 0) {
      throw new BadInputException("This movie is cut off.");
    }
  }

  private long textRecord(List<String> fields) throws BadInputException {
    if (!fields.get(0).isEmpty() || fields.size() < ports.size() + 3) {
      throw new BadInputException("it is not a whole frame of input");
    }
    long input = commands(Text.number(fields.get(1)));
    for (int seat = 0; seat < ports.size(); seat++) {
      String field = fields.get(seat + 2);
      if (ports.get(seat).equals(Fm2.PAD)) {
        input = InputWord.add(input, seat, pad(field));
      } else if (ports.get(seat).equals(Fm2.ZAPPER)) {
        input = InputWord.add(input, seat, zapper(field));
      }
    }
    return input;
  }

  private static int pad(String field) throws BadInputException {
    if (field.length() != Fm2.BUTTONS.length()) {
      throw new BadInputException("a pad must have eight buttons");
    }
    int mask = 0;
    for (int i = 0; i < field.length(); i++) {
      mask = (mask << 1) | (Text.isPressed(field.charAt(i)) ? 1 : 0);
    }
    return mask;
  }

  private static int zapper(String field) throws BadInputException {
    List<String> numbers = TextLines.split(field, ' ');
    numbers.removeIf(String::isEmpty);
    if (numbers.size() < 3) {
      throw new BadInputException("the Zapper's aim is missing");
    }
    return zapper(
        Text.number(numbers.get(0)), Text.number(numbers.get(1)), Text.number(numbers.get(2)));
  }

  /** The second mouse button fires away from the screen. */
  private static int zapper(int x, int y, int buttons) {
    return InputWord.zapper((buttons & 2) != 0 ? -1 : x, y, (buttons & 3) != 0);
  }

  /** The records follow the first bar that starts a line. */
  private void readBinary(Aligner frames) throws BadInputException {
    ByteReader in = new ByteReader(file, "This movie");
    for (int last = 0, next = in.u8(); last != '\n' || next != '|'; next = in.u8()) {
      last = next;
    }
    int left = length();
    for (int number = 1; left > 0 || (left < 0 && in.remaining() > 0); left--, number++) {
      long commands;
      int bits = in.u8();
      try {
        commands = commands(bits);
      } catch (BadInputException cause) {
        throw new BadInputException(
            "Frame " + number + " of this movie is unusable: " + cause.getMessage() + ".");
      }
      frames.add(commands | binaryDevices(in));
    }
  }

  private long binaryDevices(ByteReader in) throws BadInputException {
    long input = 0;
    for (int seat = 0; seat < ports.size(); seat++) {
      if (ports.get(seat).equals(Fm2.PAD)) {
        input = InputWord.add(input, seat, in.u8());
      } else if (ports.get(seat).equals(Fm2.ZAPPER)) {
        input = InputWord.add(input, seat, zapper(in.u8(), in.u8(), in.u8()));
        in.raw(ZAPPER_TAIL_BYTES);
      }
    }
    return input;
  }

  private static long commands(int bits) throws BadInputException {
    if ((bits & ~(Fm2.RESET | Fm2.POWER)) != 0) {
      throw new BadInputException("changes of disk and coins cannot be imported");
    }
    int reset = (bits & Fm2.RESET) != 0 ? InputWord.RESET_BUTTON : 0;
    return InputWord.add(0, 0, reset | ((bits & Fm2.POWER) != 0 ? InputWord.POWER_BUTTON : 0));
  }

  /** Leaves out FCEUX's extra lines at each start, and moves its command to the next frame. */
  private static final class Aligner {
    private final Movie movie;
    private final NesGame game;
    private int extra;
    private int waiting;

    Aligner(NesGame game) {
      this.game = game;
      movie = Movie.startingAt(game.powerOn());
      extra = Fm2.extraLines(InputWord.POWER_BUTTON, game);
    }

    void add(long input) {
      boolean first = movie.length() == 0 && waiting == 0 && extra > 0;
      if (Fm2.restarts(input) != 0 && !first) {
        // Of two restarts close together, the first has no line left to share.
        if (waiting != 0) {
          movie.append(InputWord.add(0, 0, waiting));
        }
        waiting = Fm2.restarts(input);
        extra = Fm2.extraLines(waiting, game);
      }
      if (extra > 0) {
        extra--;
      } else {
        movie.append(InputWord.add(input, 0, waiting));
        waiting = 0;
      }
    }
  }
}
