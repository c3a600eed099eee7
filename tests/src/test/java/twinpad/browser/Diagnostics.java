package twinpad.browser;

import java.util.Map;

/** What {@code window.twinpad.diagnostics()} gives. */
record Diagnostics(
    String backend,
    String game,
    String stage,
    int frame,
    int confirmedFrame,
    int seat,
    int rollbacks,
    int desyncs,
    String path,
    double stalledFrames,
    Sound sound,
    Map<Integer, String> hashes) {

  record Sound(boolean running, int rate, int underruns, double mostQueuedMillis) {}
}
