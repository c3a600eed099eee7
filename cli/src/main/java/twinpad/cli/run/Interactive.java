package twinpad.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.Pictures;
import twinpad.machine.Game;
import twinpad.machine.StateFile;
import twinpad.state.Snapshot;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/**
 * {@code --interactive}: a command a line in, a line of JSON out. A refused one changes nothing.
 */
final class Interactive {
  private static final String COMMANDS =
      "run, press, reset, power, read, screenshot, save, load, rewind, seek, play, record start,"
          + " record stop, status and quit";

  private final Run run;
  private final IntToLongFunction script;
  private final GameOptions options;
  private boolean recording;
  private @Nullable Path takeFile;

  /** What is left of a command's line. */
  private String rest = "";

  Interactive(Run run, IntToLongFunction script, GameOptions options) {
    this.options = options;
    this.run = run;
    this.script = script;
  }

  void converse(InputStream in, PrintWriter out) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      rest = line.replace("\uFEFF", "").strip();
      String command = word();
      if (!command.isEmpty() && !command.startsWith("#")) {
        JsonObject answer = answer(command);
        run.waiting();
        out.println(answer);
        out.flush();
      }
      if (command.equals("quit")) {
        break;
      }
    }
    if (recording && takeFile != null) {
      rest = "";
      out.println(answer("record stop"));
      out.flush();
    }
  }

  private JsonObject answer(String command) {
    JsonObject answer = new JsonObject();
    answer.addProperty("ok", true);
    try {
      obey(command.equals("record") ? "record " + word() : command, answer);
    } catch (BadInputException | IOException | InvalidPathException no) {
      answer.addProperty("ok", false);
      answer.addProperty("error", no.getMessage());
    }
    answer.addProperty("frame", run.timeline().frame());
    answer.addProperty("firstFrame", run.timeline().firstFrame());
    answer.addProperty("lastFrame", run.timeline().lastFrame());
    answer.addProperty("hash", Snapshot.format(Snapshot.of(run.machine()).hash()));
    answer.addProperty("recording", recording);
    return answer;
  }

  private void obey(String command, JsonObject answer) throws BadInputException, IOException {
    Game game = run.machine().game();
    switch (command) {
      case "run" -> hold(0, count());
      case "press" -> hold(Press.buttons(word(), game), count());
      case "reset" -> hold(game.addControls(0, 0, game.buttons().reset()), 1);
      case "power" -> hold(game.addControls(0, 0, game.buttons().power()), 1);
      case "play" -> play(count());
      case "read" -> read(answer);
      case "screenshot" -> screenshot();
      case "save" -> UserFiles.write(file(), StateFile.write(run.machine()));
      case "load" ->
          run.load(options.goOnFrom(UserFiles.read(file(), state -> StateFile.read(state, game))));
      case "rewind" -> rewind(count());
      case "seek" -> seek(number(rest, 10, Integer.MAX_VALUE));
      case "record start" -> startTake();
      case "record stop" -> stopTake(answer);
      case "status", "quit" -> {}
      default ->
          throw new BadInputException("'" + command + "' is not a command; they are " + COMMANDS);
    }
  }

  private void hold(long input, int frames) throws IOException {
    for (int i = 0; i < frames; i++) {
      run.record(input | script.applyAsLong(run.machine().frame()));
    }
  }

  private void play(int frames) throws IOException {
    for (int i = 0; i < frames; i++) {
      run.play();
    }
  }

  private void rewind(int frames) throws IOException {
    run.seek(run.timeline().frame() - frames);
    run.timeline().cut();
  }

  private void seek(int frame) throws BadInputException, IOException {
    if (frame < run.timeline().firstFrame() || frame > run.timeline().lastFrame()) {
      throw new BadInputException("Frame " + frame + " is not on the timeline.");
    }
    run.seek(frame);
  }

  private void read(JsonObject answer) throws BadInputException {
    String first = word();
    List<String> kinds = run.machine().memories();
    boolean named = kinds.contains(first);
    byte[] memory = run.machine().memory(named ? first : kinds.get(0));
    String hex = (named ? word() : first).replaceFirst("^(\\$|0x)", "");
    int address = number(hex, 16, memory.length - 1);
    int length = rest.isEmpty() ? 1 : number(rest, 10, memory.length - address);
    byte[] bytes = Arrays.copyOfRange(memory, address, address + length);
    JsonArray values = new JsonArray();
    for (byte value : bytes) {
      values.add(value & 0xFF);
    }
    answer.add("bytes", values);
    answer.addProperty("hex", Bytes.copyOf(bytes).hex());
  }

  private void screenshot() throws BadInputException, IOException {
    if (!run.draws()) {
      throw new BadInputException("--engine blind makes no picture.");
    }
    if (run.timeline().frame() == run.timeline().firstFrame()) {
      throw new BadInputException("There is no picture until a frame has run.");
    }
    UserFiles.write(file(), Pictures.png(run.drawn()));
  }

  private void startTake() throws BadInputException {
    if (recording) {
      throw new BadInputException("A recording is under way. End it with 'record stop FILE'.");
    }
    takeFile = rest.isEmpty() ? null : file();
    UserFiles.requireWritable(takeFile);
    run.timeline().startTake();
    recording = true;
  }

  private void stopTake(JsonObject answer) throws BadInputException, IOException {
    if (!recording) {
      throw new BadInputException("Nothing is being recorded. Begin with 'record start'.");
    }
    Path file = rest.isEmpty() && takeFile != null ? takeFile : file();
    Timeline timeline = run.timeline();
    Movie movie = timeline.movie(timeline.takeStart());
    UserFiles.write(file, MovieFile.write(movie));
    recording = false;
    answer.addProperty("frames", movie.length());
    answer.addProperty("startedFromPowerOn", movie.startsFromPowerOn());
  }

  private String word() {
    String[] parts = rest.split("\\s+", 2);
    rest = parts.length > 1 ? parts[1] : "";
    return parts[0].toLowerCase(Locale.ROOT);
  }

  /** The rest of the line, so that a name may have spaces, in quotes or not. */
  private Path file() throws BadInputException {
    if (rest.isEmpty()) {
      throw new BadInputException("This command needs a file's name.");
    }
    return Path.of(rest.replaceFirst("^([\"'])(.*)\\1$", "$2"));
  }

  private int count() throws BadInputException {
    return rest.isEmpty() ? 1 : number(rest, 10, Movie.MAX_LENGTH);
  }

  private static int number(String text, int radix, int max) throws BadInputException {
    long value =
        text.matches(radix == 16 ? "\\p{XDigit}{1,9}" : "\\d{1,10}")
            ? Long.parseLong(text, radix)
            : -1;
    if (value < 0 || value > max) {
      throw new BadInputException(
          "'%s' is not a %s from 0 to %s."
              .formatted(
                  text, radix == 16 ? "hex address" : "number", Integer.toString(max, radix)));
    }
    return (int) value;
  }
}
