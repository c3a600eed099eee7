package twinpad.cli;

import twinpad.forensics.TraceWriter;
import twinpad.nes.Nes;
import twinpad.state.RunningHash;

/** Traces a run. Each load or seek begins an epoch. */
final class RunTrace implements Run.Follower {
  private final TraceWriter writer;
  private final Run run;
  private RunningHash hash;
  private int epoch;

  RunTrace(TraceWriter writer, Run run) {
    this.writer = writer;
    this.run = run;
    hash = new RunningHash(run.nes());
    writer.start(epoch, run.nes());
  }

  @Override
  public void advanced(Nes nes, long input) {
    writer.frame(nes.frame(), input, hash.of(nes), () -> nes);
    for (Poke poke : run.pokes()) {
      // No replay of the inputs leads here, so the frames that follow need a keyframe.
      if (poke.frame() == nes.frame()) {
        writer.keyframe(nes);
      }
    }
  }

  @Override
  public void jumped(Nes nes) {
    hash = new RunningHash(nes);
    writer.start(++epoch, nes);
  }

  @Override
  public void waiting() {
    writer.flush();
  }
}
