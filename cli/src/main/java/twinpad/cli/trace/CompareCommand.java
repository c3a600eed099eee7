package twinpad.cli.trace;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.cli.nes.BiosOption;
import twinpad.forensics.Comparison;
import twinpad.forensics.Difference;
import twinpad.forensics.Divergence;
import twinpad.forensics.TraceSource;
import twinpad.forensics.TraceSummary;

@Command(
    name = "compare",
    description = "Find the first frame at which traces differ, and the values in it.")
public final class CompareCommand implements Callable<Integer> {
  private static final int LISTED_DIFFERENCES = 40;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..8",
      paramLabel = "TRACE",
      description = "Two or more traces, or one that holds several peers.")
  private List<Path> traces;

  @Option(
      names = "--rom",
      paramLabel = "ROM",
      description = "The game, to replay from a keyframe to the very frame.")
  private @Nullable Path rom;

  @Mixin private BiosOption bios;

  @Option(names = "--json", description = "Answer in JSON.")
  private boolean json;

  @Override
  public Integer call() throws BadInputException {
    List<TraceSource> sources = traces.stream().<TraceSource>map(TraceFile::new).toList();
    Comparison comparison = Comparison.of(sources, rom == null ? null : bios.open(rom));
    boolean equal = !comparison.differs();
    if (equal) {
      requireProof(comparison);
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.print(Printing.json(ComparisonReport.of(comparison, equal)));
    } else {
      print(comparison, out);
    }
    out.flush();
    return equal ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  /** Lists values, each with its two sides. */
  static void print(List<Difference> differences, String left, String right, PrintWriter out) {
    for (Difference value : differences.stream().limit(LISTED_DIFFERENCES).toList()) {
      say(
          out,
          "  %-28s %s in %s, %s in %s"
              .formatted(
                  value.name(),
                  Difference.hex(value.left()),
                  left,
                  Difference.hex(value.right()),
                  right));
    }
    if (differences.size() > LISTED_DIFFERENCES) {
      out.println("  and " + (differences.size() - LISTED_DIFFERENCES) + " more");
    }
  }

  /** Finding no difference says nothing if a trace is damaged, or if nothing was compared. */
  private static void requireProof(Comparison comparison) throws BadInputException {
    String found = String.join(" ", comparison.sentences());
    for (TraceSummary trace : comparison.traces()) {
      if (trace.damage() != null) {
        throw new BadInputException(
            trace.label() + ": " + trace.damage() + " Before that: " + found);
      }
    }
    if (comparison.lastAgreed() == null) {
      throw new BadInputException(found);
    }
  }

  private static void print(Comparison comparison, PrintWriter out) {
    for (TraceSummary trace : comparison.traces()) {
      say(out, trace.label() + ": " + trace.description());
    }
    comparison.sentences().forEach(sentence -> say(out, sentence));
    Divergence found = comparison.divergence();
    if (found != null && found.values() != null) {
      List<String> peers = comparison.peers();
      print(found.values().differences(), peers.get(found.left()), peers.get(found.right()), out);
    }
  }

  /** Names in a trace come from other people, and must not steer the terminal. */
  private static void say(PrintWriter out, String line) {
    out.println(Printing.oneLine(line));
  }
}
