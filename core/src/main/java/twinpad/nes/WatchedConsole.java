package twinpad.nes;

import twinpad.machine.Machine;
import twinpad.nes.cpu.Cpu;
import twinpad.state.Snapshot;

/**
 * A console that runs a step at a time and shows each step's bus cycles. It takes another console's
 * state between two frames and goes on from it to the same states, so a game is watched without
 * being touched.
 */
public final class WatchedConsole {
  /** What the CPU does in one step. */
  public enum Step {
    INSTRUCTION,
    NMI,
    IRQ,
    RESET,
    JAMMED
  }

  private static final int NMI_VECTOR = 0xFFFA;

  private Nes nes;
  private NesProbe probe;
  private Snapshot carrier;
  private long input;
  private boolean visible;
  private boolean reference = true;
  private int steps;
  private int clock;
  private Step last = Step.RESET;

  /** Stands where this NES does. */
  public WatchedConsole(Machine start) {
    nes = watched(start);
    probe = new NesProbe(nes);
    carrier = Snapshot.of(start);
    carrier.restore(nes);
  }

  private static Nes watched(Machine like) {
    return NesGame.from(like.game()).withWiring(WatchedBus::new).powerOn();
  }

  /** Takes the state of a NES, which may have other settings, and the input of its next frame. */
  public void load(Machine start, long input, boolean visible) {
    if (!start.game().id().equals(nes.game().id())) {
      nes = watched(start);
      probe = new NesProbe(nes);
      carrier = Snapshot.of(start);
    } else if (steps > 0) {
      // The chips' clocks are no part of a state, and only the end of a frame restarts them.
      nes.endFrame();
    }
    carrier.capture(start);
    carrier.restore(nes);
    this.input = input;
    this.visible = visible;
    steps = 0;
    clock = 0;
  }

  /**
   * From the next frame on, lets the other chips sleep as the fast engine does. The steps are the
   * same, several times sooner, and {@link NesProbe} wakes what it looks at.
   */
  public void letChipsSleep(boolean sleep) {
    reference = !sleep;
  }

  /** It is replaced when a state with other settings is loaded. */
  public NesProbe probe() {
    return probe;
  }

  /** How many steps of this frame have been run. */
  public int steps() {
    return steps;
  }

  /** How many CPU cycles those took. After a frame's last step, it is that frame's length. */
  public int clock() {
    return clock;
  }

  /** What {@link #step} will do. An NMI can still take over an IRQ. */
  public Step next() {
    Cpu cpu = nes.cpu;
    if (steps == 0 && nes.resetsOn(input)) {
      return Step.RESET;
    }
    if (cpu.jammed()) {
      return Step.JAMMED;
    }
    return !cpu.interruptDue() ? Step.INSTRUCTION : cpu.nmiDue() ? Step.NMI : Step.IRQ;
  }

  /** What the last step did. */
  public Step last() {
    return last;
  }

  /** The last step's accesses. An instruction's first is the fetch of its opcode. */
  public BusCycles cycles() {
    return bus().cycles;
  }

  /** Runs one step, and says whether the frame has ended with it. The next has the same input. */
  public boolean step() {
    last = next();
    if (steps++ == 0) {
      nes.useReferenceEngine(reference);
      nes.startFrame(input, visible);
    }
    cycles().clear();
    if (last == Step.RESET) {
      nes.cpu.reset();
    } else {
      nes.cpu.runFrame();
    }
    clock = bus().clock();
    if (last == Step.IRQ && cycles().address(cycles().count() - 2) == NMI_VECTOR) {
      last = Step.NMI;
    }
    if (last == Step.RESET || !nes.ppu.pictureEnded()) {
      return false;
    }
    nes.endFrame();
    steps = 0;
    return true;
  }

  private WatchedBus bus() {
    return (WatchedBus) nes.bus;
  }
}
