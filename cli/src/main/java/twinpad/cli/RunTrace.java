package twinpad.cli;

import twinpad.forensics.TraceWriter;
import twinpad.nes.Nes;
import twinpad.state.Snapshot;

/** Traces a run. Each load or seek begins an epoch. */
final class RunTrace implements Run.Follower {
  private final TraceWriter writer;
  private final Run run;
  private Snapshot state;
  private int epoch;

  RunTrace(TraceWriter writer, Run run) {
    this.writer = writer;
    this.run = run;
    state = Snapshot.of(run.nes());
    writer.start(epoch, run.nes());
  }

  @Override
  public void advanced(Nes nes, long input) {
    state.capture(nes);
    writer.frame(nes.frame(), input, state.hash(), () -> nes);
    for (Poke poke : run.pokes()) {
      // No replay of the inputs leads here, so the frames that follow need a keyframe.
      if (poke.frame() == nes.frame()) {
        writer.keyframe(nes);
      }
    }
  }

  @Override
  public void jumped(Nes nes) {
    state = Snapshot.of(nes);
    writer.start(++epoch, nes);
  }

  @Override
  public void waiting() {
    writer.flush();
  }
}
