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

  void jumpedBack(Alu cpu) {
    int registers = cpu.a | (cpu.x << 8) | (cpu.y << 16) | (cpu.s << 24);
    int place = cpu.pc | (cpu.result << 16) | (cpu.carry << 25) | (cpu.flags << 24);
    if (bus.disturbed == 0 && registers == lastRegisters && place == lastPlace) {
      skip();
    }
    lastRegisters = registers;
    lastPlace = place;
    lastClock = bus.clock;
    bus.disturbed = 0;
    bus.pollDeadline = Integer.MAX_VALUE;
  }

  private void skip() {
    int turn = bus.clock - lastClock;
    int room = Math.min(bus.deadline, bus.pollDeadline) - 1 - bus.clock;
    if (room >= turn) {
      int cycles = room - room % turn;
      bus.clock += cycles;
      skippedCycles += cycles;
    }
  }
}
