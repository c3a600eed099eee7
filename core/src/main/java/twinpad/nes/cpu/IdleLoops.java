package twinpad.nes.cpu;

import twinpad.state.Derived;

/**
 * Skips the turns of a loop that only waits. When the CPU comes back to the same address with the
 * same registers, and nothing else has changed meanwhile, every turn until the next deadline would
 * be the same again, so only the clock needs to move.
 */
@Derived
final class IdleLoops {
  private final CpuBus bus;
  private int lastRegisters;
  private int lastPlace;
  private int lastClock;
  int skippedCycles;

  IdleLoops(CpuBus bus) {
    this.bus = bus;
  }

  /** Returns how many cycles to skip. */
  int jumpedBack(Alu cpu, int pc, int clock) {
    int registers = cpu.a | (cpu.x << 8) | (cpu.y << 16) | (cpu.s << 24);
    int place = pc | (cpu.result << 16) | (cpu.carry << 25) | (cpu.flags << 24);
    boolean idle = bus.disturbed == 0 && registers == lastRegisters && place == lastPlace;
    int skipped = idle ? skip(clock) : 0;
    lastRegisters = registers;
    lastPlace = place;
    lastClock = clock + skipped;
    bus.disturbed = 0;
    bus.pollDeadline = Integer.MAX_VALUE;
    return skipped;
  }

  private int skip(int clock) {
    int turn = clock - lastClock;
    int room = Math.min(bus.deadline, bus.pollDeadline) - 1 - clock;
    int cycles = room >= turn ? room - room % turn : 0;
    skippedCycles += cycles;
    return cycles;
  }
}
