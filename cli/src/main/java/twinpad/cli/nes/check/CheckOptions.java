package twinpad.cli.nes.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.Printing;
import twinpad.cli.io.Progress;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.DebugOptions;
import twinpad.machine.Machine;
import twinpad.nes.debug.Symbols;
import twinpad.timeline.Timeline;

/**
 * What a game's own tests ask of a run. The checks play the run once more when it has ended, so
 * they see the same frames however it came about, and none that were taken back.
 */
public final class CheckOptions {
  private static final int MOST_PRINTED = 20;

  /** The faults of a program that can be looked for. */
  enum Fault {
    CRASH,
    UNWRITTEN,
    STACK,
    ALL
  }

  @Option(
      names = "--check",
      paramLabel = "KIND",
      split = ",",
      description =
          "Fail on a crash, a read of unwritten RAM or a wrapping stack: crash, unwritten, stack or all.")
  private List<Fault> faults = new ArrayList<>();

  @Option(
      names = "--assert",
      paramLabel = "[N:]CONDITION",
      description =
          "Fail unless this holds at frame N, from N-M, or at the end: '300: [lives] == 3'. Repeatable.")
  private List<String> conditions = new ArrayList<>();

  @Option(
      names = "--expect-picture",
      paramLabel = "[N:]F",
      description =
          "Fail unless the picture is this PNG, and write the difference beside it. Repeatable.")
  private List<String> pictures = new ArrayList<>();

  @Option(
      names = "--cpu-load",
      paramLabel = "F",
      description = "A line a frame: FRAME BUSY CYCLES PERCENT.")
  private @Nullable Path load;

  @Option(
      names = "--debug-port",
      paramLabel = "ADDR",
      description = "Print the text that the game writes to this address (hex, or a label).")
  private @Nullable String textPort;

  @Option(
      names = "--debug-hex-port",
      paramLabel = "ADDR",
      description = "Print each byte that the game writes to this address, in hex.")
  private @Nullable String hexPort;

  private final List<Expectation> expectations = new ArrayList<>();
  private Symbols symbols = new Symbols();

  /** What the checks have found, in the order of the frames, and whether that fails the run. */
  public record Outcome(List<Finding> findings, CpuLoad.Summary cpu, boolean failed) {
    public void print(PrintWriter errors) {
      if (cpu.busiestFrame() != null) {
        errors.println(
            "The CPU was busy "
                + cpu.busyPercent()
                + "% of the time, and "
                + cpu.busiestPercent()
                + "% of frame "
                + cpu.busiestFrame()
                + ", its busiest.");
      }
      // A flood of one kind must not hide another.
      Map<String, Integer> counts = new LinkedHashMap<>();
      for (Finding finding : findings) {
        if (counts.merge(finding.kind(), 1, Integer::sum) <= MOST_PRINTED) {
          errors.println(Printing.oneLine(finding.message()));
        }
      }
      counts.forEach(
          (kind, count) -> {
            if (count > MOST_PRINTED) {
              errors.println(
                  "There are "
                      + (count - MOST_PRINTED)
                      + " more findings of the kind '"
                      + kind
                      + "'. --report lists them all.");
            }
          });
      if (!failed && !findings.isEmpty()) {
        errors.println("With 'run --check crash', a crash gives exit status 1.");
      }
    }
  }

  /** Plays the run again. */
  public interface Rerun {
    /**
     * A timeline at the run's first frame, which ends with its last and whose machines draw
     * indices.
     */
    Timeline start() throws BadInputException;
  }

  /**
   * Refuses before the run what could not be checked after it.
   *
   * @param repeatable whether the timeline holds all the input, which a replay device's does not
   * @param seeks whether the run jumps to its end
   */
  public void prepare(
      DebugOptions debug, Timeline timeline, Outputs files, boolean repeatable, boolean seeks)
      throws BadInputException {
    symbols = debug.symbols();
    for (String condition : conditions) {
      expectations.add(new Assertion(condition, symbols));
    }
    for (String picture : pictures) {
      expectations.add(new ExpectedPicture(picture, files));
    }
    UserFiles.requireWritable(load);
    if (!repeatable && (needsRerun() || hasPort())) {
      throw new BadInputException(
          "An .r08 has latches, and every check but --check crash needs input by frames.");
    }
    if (seeks && hasPort()) {
      throw new BadInputException(
          "A debug port cannot go with --seek, which skips frames. Use --frames.");
    }
    requirePowerOn(timeline);
  }

  public @Nullable DebugPort openPort(Machine start, PrintWriter out) throws BadInputException {
    return hasPort()
        ? new DebugPort(
            start, placeOf("--debug-port", textPort), placeOf("--debug-hex-port", hexPort), out)
        : null;
  }

  /** {@code timeline} is the run's own, which is not moved. */
  public Outcome check(
      Timeline timeline, CrashLog crashes, Rerun rerun, Outputs files, Progress progress)
      throws BadInputException, IOException {
    List<Finding> findings = crashes.before(timeline.lastFrame(), symbols);
    CpuLoad.Summary cpu = CpuLoad.Summary.NONE;
    if (needsRerun()) {
      Timeline again = rerun.start();
      List<Shadow.Watcher> watchers = watchers(again, findings);
      try (CpuLoad meter = load == null ? null : new CpuLoad(files.stream(load, false))) {
        if (meter != null) {
          watchers.add(meter);
        }
        play(again, watchers, progress);
        cpu = meter == null ? cpu : meter.summary();
      }
      expectations.stream()
          .map(one -> one.outcome(again.firstFrame(), again.lastFrame()))
          .filter(Objects::nonNull)
          .forEach(findings::add);
    }
    findings.sort(Comparator.comparingInt(Finding::frame));
    return new Outcome(
        findings, cpu, !findings.isEmpty() && !(faults.isEmpty() && expectations.isEmpty()));
  }

  private List<Shadow.Watcher> watchers(Timeline timeline, List<Finding> findings) {
    List<Shadow.Watcher> watchers = new ArrayList<>();
    if (looksFor(Fault.UNWRITTEN) && timeline.firstFrame() > 0) {
      findings.add(
          new Finding(
              "unwritten",
              timeline.firstFrame(),
              null,
              "--check unwritten fails: a state was loaded, which does not say what had been written"));
    } else if (looksFor(Fault.UNWRITTEN)) {
      watchers.add(new UnwrittenReads(timeline.machine().game(), symbols, findings));
    }
    if (looksFor(Fault.STACK)) {
      watchers.add(new StackWraps(symbols, findings));
    }
    return watchers;
  }

  private void play(Timeline timeline, List<Shadow.Watcher> watchers, Progress progress)
      throws IOException {
    Shadow shadow = new Shadow(timeline.machine(), watchers);
    look(timeline, null);
    while (timeline.frame() < timeline.lastFrame()) {
      if (!watchers.isEmpty()) {
        shadow.standAt(timeline.machine());
        shadow.run(timeline.input(timeline.frame()));
      }
      timeline.play(
          expectations.stream()
              .anyMatch(
                  one ->
                      one instanceof ExpectedPicture
                          && one.isDue(timeline.frame() + 1, timeline.lastFrame())));
      look(timeline, timeline.lastRun());
      progress.show(
          timeline.frame() - timeline.firstFrame(), timeline.lastFrame() - timeline.firstFrame());
    }
  }

  private void look(Timeline timeline, @Nullable Machine drawn) {
    for (Expectation expectation : expectations) {
      if (expectation.isDue(timeline.frame(), timeline.lastFrame())) {
        expectation.look(timeline.frame(), timeline.machine(), drawn);
      }
    }
  }

  private void requirePowerOn(Timeline timeline) throws BadInputException {
    if (looksFor(Fault.UNWRITTEN) && timeline.firstFrame() > 0) {
      throw new BadInputException(
          "--check unwritten needs a run from power-on, since a state does not say what had been written. Use --check crash,stack.");
    }
  }

  private int placeOf(String flag, @Nullable String port) throws BadInputException {
    try {
      return port == null ? -1 : symbols.find(port).place();
    } catch (BadInputException refusal) {
      throw new BadInputException(flag + ": " + refusal.getMessage());
    }
  }

  private boolean looksFor(Fault fault) {
    return faults.contains(fault) || faults.contains(Fault.ALL);
  }

  private boolean hasPort() {
    return textPort != null || hexPort != null;
  }

  private boolean needsRerun() {
    return !expectations.isEmpty()
        || load != null
        || looksFor(Fault.UNWRITTEN)
        || looksFor(Fault.STACK);
  }
}
