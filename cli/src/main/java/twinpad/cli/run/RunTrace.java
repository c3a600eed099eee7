package twinpad.cli.run;

import twinpad.cli.play.Poke;
import twinpad.forensics.TraceWriter;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;

/** Traces a run. Each load, seek or span begins an epoch. */
final class RunTrace implements Run.Listener {
  private final TraceWriter writer;
  private final Run run;
  private Snapshot state;
  private int epoch;

  RunTrace(TraceWriter writer, Run run) {
    this.writer = writer;
    this.run = run;
    state = Snapshot.of(run.machine());
    writer.start(epoch, run.machine());
  }

  @Override
  public void advanced(Machine machine, long input) {
    state.capture(machine);
    writer.frame(machine.frame(), input, state.hash(), () -> machine);
    for (Poke poke : run.pokes()) {
      // No replay of the inputs leads here, so the frames that follow need a keyframe.
      if (poke.frame() == machine.frame()) {
        writer.keyframe(machine);
      }
    }
  }

  @Override
  public void jumped(Machine machine) {
    state = Snapshot.of(machine);
    writer.start(++epoch, machine);
  }

  @Override
  public void replaced(Machine machine) {
    jumped(machine);
  }

  @Override
  public void waiting() {
    writer.flush();
  }
}
