package twinpad.cli.nes.check;

import java.io.IOException;
import java.util.List;
import twinpad.machine.Machine;
import twinpad.nes.NesProbe;
import twinpad.nes.WatchedConsole;

/** A watched console that runs another's frames once more, and shows each step to its watchers. */
final class Shadow {
  private final WatchedConsole console;
  private final List<Watcher> watchers;

  // All of these are of the moment before the last step.
  int frame;
  int code;
  int codePlace;
  int stackPointer;
  int clock;

  interface Watcher {
    default void startFrame(long input) {}

    void stepped(WatchedConsole console, Shadow before);

    default void endFrame(int frame, int cycles) throws IOException {}
  }

  Shadow(Machine start, List<Watcher> watchers) {
    this.watchers = watchers;
    console = new WatchedConsole(start);
    console.letChipsSleep(true);
  }

  /** Takes the state that the next frame starts from. */
  void standAt(Machine machine) {
    console.load(machine, 0, false);
  }

  void run(long input) throws IOException {
    console.load(console.probe().machine(), input, false);
    NesProbe probe = console.probe();
    frame = probe.machine().frame();
    watchers.forEach(watcher -> watcher.startFrame(input));
    for (boolean ended = false; !ended; ) {
      code = probe.cpu().programCounter();
      codePlace = probe.place(code);
      stackPointer = probe.cpu().stackPointer();
      clock = console.clock();
      ended = console.step();
      for (Watcher watcher : watchers) {
        watcher.stepped(console, this);
      }
    }
    for (Watcher watcher : watchers) {
      watcher.endFrame(frame, console.clock());
    }
  }
}
