package twinpad.web.nes.workshop;

import static java.util.Objects.requireNonNull;
import static twinpad.web.nes.workshop.WorkshopKey.FILE;
import static twinpad.web.nes.workshop.WorkshopKey.HAS_OWN_WORK;
import static twinpad.web.nes.workshop.WorkshopKey.LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.NUMBER;
import static twinpad.web.nes.workshop.WorkshopKey.TEXT;
import static twinpad.web.nes.workshop.WorkshopKey.TITLE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.exchange.Bk2Writer;
import twinpad.exchange.Fm2;
import twinpad.exchange.GameCopy;
import twinpad.exchange.OtherBuild;
import twinpad.exchange.Upload;
import twinpad.machine.StateFile;
import twinpad.nes.ChangeIndex;
import twinpad.nes.NesGame;
import twinpad.nes.debug.Spelling;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieEditor;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.web.console.Console;
import twinpad.web.viewmodel.Model;

/** Files on their way into the workshop, and out of it. */
public final class WorkshopFiles {
  private static final int MAX_MEBIBYTES = 128;

  /** A short recording is replayed, which also checks it. */
  private static final int LONGEST_REPLAYED = 600;

  private final Workspace workspace;
  private final Moves moves;
  private final Console console;
  private final NesGame builtIn;
  private final Map<String, byte[]> batch = new LinkedHashMap<>();

  /** A movie that is not for the open game. It waits for its own, or for the user's word. */
  private @Nullable Upload stray;

  private String strayName = "";
  private byte[] strayFile = new byte[0];

  WorkshopFiles(Workspace workspace, Moves moves, Console console) {
    this.workspace = workspace;
    this.moves = moves;
    this.console = console;
    builtIn = workspace.project.game;
  }

  /** Asked before a file is read. */
  @JSExport
  public void check(String name, double size) throws BadInputException {
    if (size > MAX_MEBIBYTES << 20) {
      throw new BadInputException(name + " is larger than " + MAX_MEBIBYTES + " MiB.");
    }
  }

  @JSExport
  public void add(String name, byte[] file) {
    batch.put(name, file);
  }

  /**
   * Opens what was added: games and projects first, then movies and states, then symbols and
   * source.
   */
  @JSExport
  public void open() throws BadInputException {
    Map<String, byte[]> files = new LinkedHashMap<>(batch);
    batch.clear();
    moves.stop();
    Map<String, byte[]> sources = new LinkedHashMap<>();
    Map<String, Upload> recordings = new LinkedHashMap<>();
    List<String> refusals = new ArrayList<>();
    Project before = workspace.project;
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      attempt(
          file.getKey(), refusals, () -> sort(file.getKey(), file.getValue(), sources, recordings));
    }
    Upload waiting = stray;
    if (waiting != null && recordings.isEmpty() && waiting.isFor(workspace.project.game)) {
      recordings.put(strayName, waiting);
      files.put(strayName, strayFile);
    }
    for (Map.Entry<String, Upload> file : recordings.entrySet()) {
      attempt(
          file.getKey(),
          refusals,
          () ->
              openRecording(
                  file.getKey(), requireNonNull(files.get(file.getKey())), file.getValue()));
    }
    if (!sources.isEmpty()) {
      attempt(
          "",
          refusals,
          () -> {
            workspace.project.addSources(sources);
            if (workspace.project.equals(before)) {
              workspace.news = "There are " + workspace.symbols().labelCount() + " labels.";
            }
          });
    } else if (isOtherBuild(before.game, workspace.project.game)
        && workspace.symbols().labelCount() > 0) {
      workspace.news += " The symbols are still those of the build before.";
    }
    if (!refusals.isEmpty()) {
      throw new BadInputException(
          String.join(" ", refusals.subList(0, Math.min(3, refusals.size()))));
    }
  }

  /**
   * The same for the files of {@code serve --watch}, unless the user has gone on to another game.
   */
  @JSExport
  public void openBuild(String name) throws BadInputException {
    boolean untouched = workspace.projects == 0 && !workspace.project.hasOwnWork;
    if (untouched
        || console
            .open(name, requireNonNull(batch.get(name)))
            .title()
            .equals(workspace.project.game.title())) {
      open();
    }
    batch.clear();
  }

  /**
   * Takes the player's game at its present frame.
   *
   * @param state one from a little before that frame, which saves replaying all that came before
   */
  @JSExport
  public void takeOver(byte[] gameCopy, byte[] movieFile, byte[] state, int frame)
      throws BadInputException {
    NesGame game = ChangeIndex.attachedTo(NesGame.from(GameCopy.open(gameCopy)));
    Movie movie = MovieFile.read(movieFile);
    Timeline timeline = Timeline.of(movie, game);
    if (frame - timeline.firstFrame() > LONGEST_REPLAYED) {
      Timeline near = Timeline.resuming(movie, StateFile.read(state, game));
      // A state from the very end of a span fits none, and would begin a new one.
      timeline = near.recording().spanStarts().equals(movie.spanStarts()) ? near : timeline;
    }
    workspace.open(new Project(new MovieEditor(timeline)));
    workspace.goTo(frame);
  }

  /** Opens a project that the browser has kept. */
  @JSExport
  public void resume(byte[] file) throws BadInputException {
    moves.stop();
    workspace.open(Project.read(file));
  }

  /** Plays the input of the movie that was for another game on the open one. */
  @JSExport
  public void adoptStray() throws BadInputException {
    if (stray != null) {
      NesGame game = workspace.project.game;
      play(OtherBuild.movie(OtherBuild.read(strayName, strayFile, game), game), game);
      workspace.news =
          "This is the input of "
              + strayName
              + " on another build, so the game may go differently.";
    }
  }

  @JSExport
  public void exportMovie() throws BadInputException {
    // The hashes of an edited movie are known only once it has been run.
    moves.after(
        workspace.timeline().lastFrame(),
        () ->
            download(
                ".tpmovie",
                MovieFile.write(
                    workspace
                        .timeline()
                        .movie(
                            workspace.timeline().firstFrame(), workspace.timeline().lastFrame()))));
  }

  @JSExport
  public void exportFm2() throws BadInputException {
    download(".fm2", Fm2.write(workspace.timeline().recording(), workspace.project.game));
  }

  @JSExport
  public void exportBk2() throws BadInputException {
    download(".bk2", Bk2Writer.write(workspace.timeline().recording(), workspace.project.game));
  }

  @JSExport
  public void exportProject() {
    download(".tpproject", workspace.project.write());
  }

  /** Hands the project to the page, which keeps it. */
  @JSExport
  public void keep() {
    Project project = workspace.project;
    if (workspace.unkept && (workspace.projects > 0 || project.hasOwnWork)) {
      workspace.unkept = false;
      int takes = project.editor.takes().size();
      workspace.show(
          Pane.PROJECT,
          new Model()
              .put(NUMBER, workspace.projects)
              .put(FILE, project.write())
              .put(TITLE, project.game.title())
              .put(
                  TEXT,
                  project.editor.take().length()
                      + " frames"
                      + (takes > 1 ? ", " + takes + " takes" : ""))
              .put(HAS_OWN_WORK, project.hasOwnWork));
    }
  }

  boolean hasStray() {
    return stray != null;
  }

  private void download(String ending, byte[] file) {
    workspace.show(
        Pane.EXPORT,
        new Model().put(LABEL, workspace.project.game.title() + ending).put(FILE, file));
  }

  private void sort(
      String name, byte[] file, Map<String, byte[]> sources, Map<String, Upload> recordings)
      throws BadInputException {
    if (Project.recognises(file)) {
      resume(file);
      return;
    }
    Upload upload =
        Sources.holdsSymbols(name) || file.length == 0 ? null : console.recognise(name, file);
    if (upload != null
        && (upload.kind() == Upload.Kind.MOVIE || upload.kind() == Upload.Kind.STATE)) {
      recordings.put(name, upload);
    } else if (Sources.holdsSymbols(name)
        || (isSource(file) && !Spelling.upper(name).endsWith(".NES"))) {
      sources.put(name, file);
    } else if (upload != null && upload.kind() != Upload.Kind.GAME) {
      throw new BadInputException(
          "The workshop opens games, movies, save states, symbols and source. Open this one in the player.");
    } else {
      openGame(name, file);
    }
  }

  /** No game is without a zero byte, and no source file has one. */
  private static boolean isSource(byte[] file) {
    for (byte each : file) {
      if (each == 0) {
        return false;
      }
    }
    return true;
  }

  private void openGame(String name, byte[] file) throws BadInputException {
    NesGame game;
    try {
      game = NesGame.from(console.open(name, file));
    } catch (BadInputException refusal) {
      throw console.lacksBios(refusal)
          ? new BadInputException(
              "A disk needs the BIOS. Open both in the player, and go to the workshop from there.")
          : refusal;
    }
    Project open = workspace.project;
    if (workspace.projects > 0 && isOtherBuild(open.game, game)) {
      boolean midway = workspace.timeline().firstFrame() > 0;
      workspace.project = open.rebuiltAs(game);
      workspace.moves++;
      workspace.news =
          midway
              ? "This is a new build. The movie began from a save state of the last one, so its input now plays from power-on."
              : "This is a new build, with the same input up to the same frame.";
    } else if (workspace.projects == 0 || !game.id().digest().equals(open.game.id().digest())) {
      workspace.open(Project.atPowerOn(game));
    }
  }

  private static boolean isOtherBuild(NesGame one, NesGame other) {
    return one.title().equals(other.title()) && !one.id().digest().equals(other.id().digest());
  }

  private void openRecording(String name, byte[] file, Upload upload) throws BadInputException {
    NesGame open = workspace.project.game;
    NesGame game =
        !upload.isFor(open) && upload.namesGame() && upload.isFor(builtIn) ? builtIn : open;
    if (upload.kind() == Upload.Kind.STATE) {
      play(Movie.startingAt(upload.state(game).underLatestRevision()), game);
    } else if (upload.namesGame() && !upload.isFor(game)) {
      stray = upload;
      strayName = name;
      strayFile = file;
      throw new BadInputException(
          "This movie is for another game, or another build of "
              + open.title()
              + ". Open its game, or play its input on this one.");
    } else {
      play(upload.movie(game), game);
    }
  }

  /** What a movie is sent for is mostly at its end. */
  private void play(Movie movie, NesGame game) throws BadInputException {
    Project next = Project.playing(movie, game);
    workspace.open(
        game.equals(workspace.project.game) ? next.withNotesOf(workspace.project) : next);
    workspace.goTo(workspace.timeline().lastFrame());
    workspace.news = "";
    stray = null;
  }

  private static void attempt(String name, List<String> refusals, Moves.Job job) {
    try {
      job.run();
    } catch (BadInputException refusal) {
      refusals.add((name.isEmpty() ? "" : name + ": ") + refusal.getMessage());
    }
  }
}
