package twinpad.cli.nes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.Printing;
import twinpad.cli.io.UserFiles;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.nes.debug.CodePosition;
import twinpad.nes.debug.CpuLog;
import twinpad.nes.debug.Debugger;
import twinpad.nes.debug.LastChange;
import twinpad.nes.debug.Symbols;
import twinpad.timeline.Timeline;

/** The debugger's options. What they do runs on a console of its own, and changes no hash. */
public final class DebugOptions {
  @Option(
      names = "--symbols",
      paramLabel = "F",
      description =
          "Labels and source lines: a ca65 .dbg, an FCEUX .nl or a Mesen .mlb. Repeatable.")
  private List<Path> symbolFiles = new ArrayList<>();

  @Option(
      names = "--who-wrote",
      paramLabel = "ADDR",
      description =
          "End by printing the last instruction that changed this byte (hex, or a label). Repeatable.")
  private List<String> questions = new ArrayList<>();

  @Option(
      names = "--cpu-log",
      paramLabel = "F",
      description = "A line an instruction: address, bytes, disassembly, registers, cycle.")
  private @Nullable Path cpuLog;

  private final Symbols symbols = new Symbols();
  private final List<Symbols.Label> asked = new ArrayList<>();

  /** Writes the lines of each frame that it is told of. */
  public static final class LogFile implements Closeable {
    private final CpuLog log;
    private final OutputStream out;

    private LogFile(CpuLog log, OutputStream out) {
      this.log = log;
      this.out = out;
    }

    public void standAt(Machine machine) {
      log.standAt(machine);
    }

    public void frame(long input) throws IOException {
      out.write(log.frame(input).getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }

  /** Call it before the game is opened, so that the run itself notes which bytes it changes. */
  public void prepare(GameOptions game) {
    if (!questions.isEmpty()) {
      game.indexChanges();
    }
  }

  /**
   * Reads the symbols, and refuses before the run what could not be answered after it.
   *
   * @param repeatable whether the timeline holds all the input, which a replay device's does not
   * @param seeks whether the run jumps to its end
   */
  public void check(Game game, boolean repeatable, boolean seeks) throws BadInputException {
    for (Path file : symbolFiles) {
      UserFiles.read(
          file,
          content -> {
            symbols.read(file.toString(), content, NesGame.from(game));
            return symbols;
          });
    }
    for (String question : questions) {
      try {
        asked.add(symbols.find(question));
      } catch (BadInputException refusal) {
        throw new BadInputException("--who-wrote: " + refusal.getMessage());
      }
    }
    if (!repeatable && (cpuLog != null || !asked.isEmpty())) {
      throw new BadInputException(
          (cpuLog != null ? "--cpu-log" : "--who-wrote")
              + " needs input by frames, and an .r08 has latches.");
    }
    if (seeks && cpuLog != null) {
      throw new BadInputException(
          "--cpu-log cannot go with --seek, which skips frames. Use --frames, or --seek with --save-state to start later.");
    }
  }

  /** What {@link #check} has read. */
  public Symbols symbols() {
    return symbols;
  }

  public @Nullable LogFile openLog(Machine start, Outputs files) throws BadInputException {
    return cpuLog == null
        ? null
        : new LogFile(new CpuLog(start, symbols), files.stream(cpuLog, false));
  }

  /** It moves the timeline's machine, so it comes after all else. */
  public void answer(Timeline timeline, PrintWriter out) {
    if (asked.isEmpty()) {
      return;
    }
    Debugger debugger = new Debugger(timeline);
    CodePosition end = debugger.position();
    for (Symbols.Label label : asked) {
      debugger.goTo(end);
      LastChange change = debugger.whoWrote(label);
      debugger.finish();
      out.println(Printing.oneLine(change.sentence(symbols)));
    }
    out.flush();
  }
}
