package twinpad.cli.trace;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twinpad.cli.io.Printing;
import twinpad.forensics.Comparison;
import twinpad.forensics.Difference;
import twinpad.forensics.Divergence;
import twinpad.forensics.Moment;
import twinpad.forensics.TraceSummary;
import twinpad.state.Snapshot;

/** The JSON of {@code compare --json}. It always has the same keys, with explicit nulls. */
record ComparisonReport(
    boolean equal,
    long framesAgreed,
    @Nullable Integer lastAgreedFrame,
    @Nullable Integer firstDifferentFrame,
    @Nullable String cause,
    @Nullable String oddOneOut,
    @Nullable String left,
    @Nullable String right,
    @Nullable Integer valuesFrame,
    boolean workedOut,
    List<Difference> differences,
    List<Peer> peers,
    List<Trace> traces,
    List<String> sentences) {

  /** The hash is that of the first frame that differs. */
  record Peer(String name, @Nullable String hash) {}

  record Trace(
      String file,
      String title,
      int firstFrame,
      int lastFrame,
      @Nullable String combinedHash,
      @Nullable String damage) {
    static Trace of(TraceSummary trace) {
      return new Trace(
          trace.label(),
          trace.title(),
          trace.firstFrame(),
          trace.lastFrame(),
          format(trace.combinedHash()),
          trace.damage());
    }
  }

  static ComparisonReport of(Comparison comparison, boolean equal) {
    List<String> names = comparison.peers();
    Moment agreed = comparison.lastAgreed();
    Divergence found = comparison.divergence();
    Divergence.Values values = found == null ? null : found.values();
    return new ComparisonReport(
        equal,
        comparison.framesAgreed(),
        agreed == null ? null : agreed.frame(),
        found == null ? null : found.row().moment().frame(),
        found == null ? null : Printing.name(found.cause()),
        found == null || found.oddOneOut() < 0 ? null : names.get(found.oddOneOut()),
        found == null ? null : names.get(found.left()),
        found == null ? null : names.get(found.right()),
        values == null ? null : values.frame(),
        values != null && values.workedOut(),
        values == null ? List.of() : values.differences(),
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    new Peer(
                        names.get(i), format(found == null ? null : found.row().hashes().get(i))))
            .toList(),
        comparison.traces().stream().map(Trace::of).toList(),
        comparison.sentences());
  }

  private static @Nullable String format(@Nullable Long hash) {
    return hash == null ? null : Snapshot.format(hash);
  }
}
