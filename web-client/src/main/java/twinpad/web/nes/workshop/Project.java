package twinpad.web.nes.workshop;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.exchange.GameCopy;
import twinpad.exchange.Rebuild;
import twinpad.machine.Machine;
import twinpad.nes.ChangeIndex;
import twinpad.nes.NesGame;
import twinpad.nes.debug.Breakpoint;
import twinpad.nes.debug.CodePosition;
import twinpad.nes.debug.Debugger;
import twinpad.state.Container;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieEditor;
import twinpad.timeline.Timeline;

/** All that a user works on: a game, the takes of one movie, symbols, breakpoints and watches. */
final class Project {
  private static final Container FORMAT = new Container('W', 1, "workshop project");
  private static final char GAME = 'G';
  private static final char TAKES = 'T';
  private static final char SOURCES = 'S';
  private static final char NOTES = 'N';

  /** In the order of their numbers in the file. */
  private static final List<Breakpoint.Kind> KINDS =
      List.of(
          Breakpoint.Kind.EXECUTE,
          Breakpoint.Kind.READ,
          Breakpoint.Kind.WRITE,
          Breakpoint.Kind.NMI,
          Breakpoint.Kind.IRQ);

  /** Of breakpoints, and of watches. */
  static final int MOST_NOTES = 100;

  final NesGame game;
  final MovieEditor editor;
  final Debugger debugger;
  final Sources sources = new Sources();
  final List<TypedBreakpoint> typedBreakpoints = new ArrayList<>();
  final List<String> watches = new ArrayList<>();

  /** Whether it holds an edit or a marker, which exist nowhere else. */
  boolean hasOwnWork;

  /** The timeline's game must come from {@link ChangeIndex#attachedTo}. */
  Project(MovieEditor editor) {
    this.editor = editor;
    game = NesGame.from(editor.timeline().machine().game());
    debugger = new Debugger(editor.timeline());
  }

  static Project playing(Movie movie, NesGame game) throws BadInputException {
    return new Project(new MovieEditor(Timeline.of(movie, ChangeIndex.attachedTo(game))));
  }

  static Project atPowerOn(NesGame game) throws BadInputException {
    return playing(Movie.startingAt(game.powerOn()), game);
  }

  /** The same takes and notes on another build, at the same frame. */
  Project rebuiltAs(NesGame build) throws BadInputException {
    NesGame indexed = ChangeIndex.attachedTo(build);
    Machine start = Rebuild.start(editor.timeline().recording().start(game), indexed);
    Project next = new Project(editor.from(start, former -> Rebuild.setUpLike(former, indexed)));
    next.debugger.goTo(
        new CodePosition(debugger.position().frame() - editor.timeline().firstFrame(), 0));
    next.hasOwnWork = hasOwnWork;
    return next.withNotesOf(this);
  }

  /** Takes over what belongs to the game and not to the movie. */
  Project withNotesOf(Project other) throws BadInputException {
    typedBreakpoints.addAll(other.typedBreakpoints);
    watches.addAll(other.watches);
    addSources(other.sources.files());
    return this;
  }

  void addSources(Map<String, byte[]> files) throws BadInputException {
    sources.add(files, game);
    arm();
  }

  /** Gives the debugger the breakpoints that are on, and that these symbols can explain. */
  void arm() {
    debugger.breakpoints().clear();
    for (TypedBreakpoint typed : typedBreakpoints) {
      Breakpoint breakpoint = resolved(typed);
      if (typed.on() && breakpoint != null) {
        debugger.breakpoints().add(breakpoint);
      }
    }
  }

  @Nullable Breakpoint resolved(TypedBreakpoint typed) {
    try {
      return typed.under(sources.symbols());
    } catch (BadInputException gone) {
      return null;
    }
  }

  static boolean recognises(byte[] file) {
    return FORMAT.recognises(file);
  }

  byte[] write() {
    ByteWriter out = FORMAT.start();
    Container.writeChunk(out, GAME, GameCopy.of(game));
    ByteWriter part = new ByteWriter();
    editor.write(part);
    Container.writeChunk(out, TAKES, part.toArray());
    part.clear();
    sources.files().forEach((name, file) -> part.text(name).block(file));
    Container.writeChunk(out, SOURCES, part.toArray());
    part.clear()
        .u8(hasOwnWork ? 1 : 0)
        .varint(debugger.position().frame())
        .varint(debugger.position().step());
    part.varint(typedBreakpoints.size());
    typedBreakpoints.forEach(
        typed ->
            part.varint(KINDS.indexOf(typed.kind()))
                .text(typed.where())
                .text(typed.condition())
                .u8(typed.on() ? 1 : 0));
    part.varint(watches.size());
    watches.forEach(part::text);
    Container.writeChunk(out, NOTES, part.toArray());
    return out.toArray();
  }

  static Project read(byte[] file) throws BadInputException {
    List<Container.Chunk> chunks = FORMAT.readAll(file);
    ByteReader in = FORMAT.require(chunks, GAME);
    NesGame game = NesGame.from(GameCopy.open(in.raw(in.remaining())));
    Project project =
        new Project(MovieEditor.read(FORMAT.require(chunks, TAKES), ChangeIndex.attachedTo(game)));
    in = FORMAT.require(chunks, NOTES);
    project.hasOwnWork = in.u8() != 0;
    project.debugger.goTo(
        new CodePosition(in.varint(project.editor.timeline().lastFrame() + 1), in.varint(1 << 20)));
    for (int left = in.varint(MOST_NOTES); left > 0; left--) {
      project.typedBreakpoints.add(
          new TypedBreakpoint(
              KINDS.get(in.varint(KINDS.size() - 1)), in.text(), in.text(), in.u8() != 0));
    }
    for (int left = in.varint(MOST_NOTES); left > 0; left--) {
      project.watches.add(in.text());
    }
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (in = FORMAT.require(chunks, SOURCES); in.remaining() > 0; ) {
      files.put(in.text(), in.block());
    }
    project.addSources(files);
    return project;
  }
}
