package twinpad.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.CpuMemory;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.Pictures;
import twinpad.cli.play.MovieSource;
import twinpad.cli.play.Press;
import twinpad.cli.repl.Answers;
import twinpad.cli.repl.Request;
import twinpad.machine.Game;
import twinpad.machine.StateFile;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/**
 * {@code --interactive}: a command a line in, a line of JSON out. A refused one changes nothing.
 */
final class Interactive {
  private static final String COMMANDS =
      "run, press, reset, power, read, peek, screenshot, save, load, continue, movie, rewind, seek, play,"
          + " record start, record stop, status and quit";

  private final Run run;
  private final IntToLongFunction script;
  private final GameOptions options;
  private final MovieSource movies;
  private final CpuMemory memory;
  private boolean recording;
  private @Nullable Path takeFile;

  Interactive(
      Run run,
      IntToLongFunction script,
      GameOptions options,
      MovieSource movies,
      CpuMemory memory) {
    this.options = options;
    this.run = run;
    this.script = script;
    this.movies = movies;
    this.memory = memory;
  }

  void converse(InputStream in, PrintWriter out) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      Request request = new Request(line);
      if (!request.isBlank()) {
        JsonObject answer = answer(request);
        run.waiting();
        out.println(answer);
        out.flush();
      }
      if (request.command().equals("quit")) {
        break;
      }
    }
    if (recording && takeFile != null) {
      out.println(answer(new Request("record stop")));
      out.flush();
    }
  }

  private JsonObject answer(Request request) {
    JsonObject answer = Answers.of(blank -> obey(request, blank));
    answer.addProperty("frame", run.timeline().frame());
    answer.addProperty("firstFrame", run.timeline().firstFrame());
    answer.addProperty("lastFrame", run.timeline().lastFrame());
    Answers.addState(run.machine(), answer);
    answer.addProperty("recording", recording);
    return answer;
  }

  private void obey(Request request, JsonObject answer) throws BadInputException, IOException {
    Game game = run.machine().game();
    switch (request.command()) {
      case "run" -> hold(0, request.count());
      case "press" -> hold(Press.buttons(request.word(), game), request.count());
      case "reset" -> hold(game.addControls(0, 0, game.buttons().reset()), 1);
      case "power" -> hold(game.addControls(0, 0, game.buttons().power()), 1);
      case "play" -> play(request.count());
      case "read" -> Answers.read(run.machine(), request, answer);
      case "peek" -> Answers.peek(run.machine(), memory, request, answer);
      case "screenshot" -> screenshot(request, answer);
      case "save" ->
          Answers.write(request.file(), "tpstate", StateFile.write(run.machine()), answer);
      case "load" ->
          run.load(
              options.goOnFrom(
                  UserFiles.read(request.file(), state -> StateFile.read(state, game))));
      case "continue" -> goOnFrom(movies.open(request.file(), options), answer);
      case "movie" -> movie(request, answer);
      case "rewind" -> rewind(request.count());
      case "seek" -> seek(request.number(Integer.MAX_VALUE));
      case "record start" -> startTake(request);
      case "record stop" -> stopTake(request, answer);
      case "status", "quit" -> {}
      default ->
          throw new BadInputException(
              "'" + request.command() + "' is not a command; they are " + COMMANDS);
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

  private void goOnFrom(MovieSource.Opened movie, JsonObject answer) throws IOException {
    run.load(movie.timeline());
    answer.addProperty("verdict", Printing.name(movie.timeline().verdict().kind()));
    Answers.note(movie.carried() || movie.differs() ? movie.verdict() : null, answer);
  }

  private void movie(Request request, JsonObject answer) throws BadInputException, IOException {
    int first = run.timeline().firstFrame();
    Answers.movie(run.timeline().movie(first), run.machine().game(), request, answer);
    Answers.note(run.remarkOnPokes(first), answer);
  }

  private void screenshot(Request request, JsonObject answer)
      throws BadInputException, IOException {
    if (!run.draws()) {
      throw new BadInputException("--engine blind makes no picture.");
    }
    if (run.timeline().frame() == run.timeline().firstFrame()) {
      throw new BadInputException("There is no picture until a frame has run.");
    }
    Answers.write(request.file(), "png", Pictures.png(run.drawn()), answer);
  }

  private void startTake(Request request) throws BadInputException {
    if (recording) {
      throw new BadInputException("A recording is under way. End it with 'record stop FILE'.");
    }
    takeFile = request.hasMore() ? request.file() : null;
    UserFiles.requireWritable(takeFile);
    run.timeline().startTake();
    recording = true;
  }

  private void stopTake(Request request, JsonObject answer) throws BadInputException, IOException {
    if (!recording) {
      throw new BadInputException("Nothing is being recorded. Begin with 'record start'.");
    }
    Path file = !request.hasMore() && takeFile != null ? takeFile : request.file();
    Timeline timeline = run.timeline();
    Movie movie = timeline.movie(timeline.takeStart());
    Answers.write(file, "tpmovie", MovieFile.write(movie), answer);
    Answers.note(run.remarkOnPokes(timeline.takeStart()), answer);
    recording = false;
    answer.addProperty("frames", movie.length());
    answer.addProperty("startedFromPowerOn", movie.startsFromPowerOn());
  }
}
