package twinpad.nes.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import twinpad.state.Snapshot;

class QuietPathTest {
  /** The 151 official opcodes, less BRK, RTI, PLP, CLI, SEI and the indirect JMP. */
  private static final int QUIET_OPCODES = 145;

  private final Random random = new Random(1);
  private final FlatBus quietBus = new FlatBus();
  private final FlatBus exactBus = new FlatBus();
  private final Cpu quiet = new Cpu(quietBus);
  private final Cpu exact = new Cpu(exactBus);

  @Test
  void everyInstructionLeavesWhatItsBusCyclesWould() {
    random.nextBytes(quietBus.memory);
    System.arraycopy(quietBus.memory, 0, exactBus.memory, 0, 0x10000);
    int covered = 0;
    for (int opcode = 0; opcode < 256; opcode++) {
      boolean ran = false;
      for (int trial = 0; trial < 300; trial++) {
        ran |= runsQuietlyAndAlike(opcode);
      }
      covered += ran ? 1 : 0;
    }
    assertThat(covered).isEqualTo(QUIET_OPCODES);
  }

  /** The loop is entered at its branch, with any count, and may span two pages. */
  @Test
  void aDelayLoopIsLeftWhereItsTurnsWouldLeaveIt() {
    for (int trial = 0; trial < 600; trial++) {
      quiet.pc = 0x80FC + random.nextInt(8);
      quiet.x = random.nextInt(256);
      quiet.y = random.nextInt(4);
      quiet.setStatus(0);
      Snapshot.of(quiet).restore(exact);
      int step = new int[] {0xCA, 0x88, 0xE8}[trial % 3];
      for (FlatBus bus : List.of(quietBus, exactBus)) {
        bus.load(quiet.pc - 1, step, 0xD0, 0xFD, 0x00);
        bus.clock = 0;
      }
      int cycles = 1 + random.nextInt(1500);
      quietBus.quietFor(cycles);
      quiet.runQuietly();
      while (exactBus.clock < quietBus.clock) {
        exact.run();
      }
      assertThat(quietBus.clock).isBetween(1, cycles + 3);
      assertThat(outcome(quiet, quietBus)).isEqualTo(outcome(exact, exactBus));
    }
  }

  private boolean runsQuietlyAndAlike(int opcode) {
    // Code in the first two pages can be overwritten by its own stores and pushes.
    quiet.pc = random.nextInt(random.nextBoolean() ? 0x200 : 0x10000);
    quiet.a = random.nextInt(256);
    quiet.x = random.nextInt(256);
    quiet.y = random.nextInt(256);
    quiet.s = random.nextInt(4) == 0 ? (quiet.pc + 2) & 0xFF : random.nextInt(256);
    quiet.setStatus(random.nextInt(256));
    Snapshot.of(quiet).restore(exact);
    for (FlatBus bus : List.of(quietBus, exactBus)) {
      bus.load(quiet.pc, opcode);
      bus.clock = 0;
    }
    quietBus.data = -1;
    quietBus.quietFor(1);
    quiet.runQuietly();
    if (quietBus.clock == 0) {
      return false;
    }
    exactBus.cycles.clear();
    exact.run();
    assertThat(outcome(quiet, quietBus))
        .as("opcode %02x", opcode)
        .isEqualTo(outcome(exact, exactBus));
    assertThat(Arrays.mismatch(quietBus.memory, exactBus.memory)).isEqualTo(-1);
    if (quietBus.data >= 0) {
      assertThat(exactBus.cycles.get(exactBus.clock - 1))
          .endsWith("=" + Integer.toHexString(quietBus.data));
    }
    return true;
  }

  private static List<Integer> outcome(Cpu cpu, FlatBus bus) {
    return List.of(cpu.pc, cpu.a, cpu.x, cpu.y, cpu.s, cpu.status(), bus.clock);
  }
}
