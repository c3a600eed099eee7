package twinpad.netplay;

/** Counts that outlast any one timeline. */
final class Tally {
  int rollbacks;
  int desyncs;
  double stalledFrames;
}
