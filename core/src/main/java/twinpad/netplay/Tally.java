package twinpad.netplay;

import org.jspecify.annotations.Nullable;

/** Counts, and the trace, that outlast any one timeline. */
final class Tally {
  int rollbacks;
  int desyncs;
  double stalledFrames;
  @Nullable Tracer tracer;
}
