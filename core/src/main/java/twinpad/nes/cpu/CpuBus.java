package twinpad.nes.cpu;

import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;
import twinpad.state.TrackedBytes;

/**
 * What the CPU is wired to. Every access is one cycle: it adds one to the clock and compares it
 * with one deadline. Before the deadline, an access to plain memory involves no other chip. All
 * else takes the slow path, which a subclass supplies.
 */
public abstract class CpuBus implements Stateful {
  public static final int PAGE_BITS = 11;
  public static final int PAGE_SIZE = 1 << PAGE_BITS;
  public static final int PAGES = 0x10000 >> PAGE_BITS;

  /** In a page table: accesses to this page take the slow path. */
  public static final int UNMAPPED = -1;

  /** Bits of {@link #polled}. IRQ has the place of the I flag, which masks it. */
  protected static final int NMI = 1;

  protected static final int IRQ = 4;

  /** An IRQ that was polled before the instruction set the I flag. */
  static final int UNMASKABLE_IRQ = 2;

  /** All plain memory, starting with the console's RAM. Its owner visits it. */
  protected final TrackedBytes tracked;

  /** The same, for reading. */
  @Derived protected final byte[] memory;

  /** For each page, where it starts in {@link #memory}. */
  @Derived protected final int[] readPages;

  @Derived protected final int[] writePages;

  /** The number of the cycle under way, counted from the start of the frame. */
  @Derived protected int clock;

  /** The first cycle that must take the slow path. */
  @Derived protected int deadline;

  /** Stops the CPU at the next instruction boundary. */
  @Derived protected boolean frameEnded;

  /** Non-zero when something has changed that could end a waiting loop. */
  @Derived protected int disturbed;

  /** The first cycle at which a register that the loop polls could read differently. */
  @Derived protected int pollDeadline;

  /** The last value on the external data bus, which is what an unmapped address reads as. */
  protected int data;

  /** The interrupt lines as they stood at the end of the previous cycle. */
  protected int polled;

  /** An NMI edge was seen and has not been serviced. */
  protected boolean nmiLatched;

  protected CpuBus(TrackedBytes tracked, int[] readPages, int[] writePages) {
    this.tracked = tracked;
    memory = tracked.bytes;
    this.readPages = readPages;
    this.writePages = writePages;
  }

  /** Runs a whole read cycle, and any DMA that halts it. */
  protected abstract int slowRead(int address);

  protected abstract void slowWrite(int address, int value);

  /** The next two cycles will read the NMI vector. */
  protected void nmiTaken() {}

  final int read(int address) {
    int page = readPages[address >> PAGE_BITS];
    if (++clock >= deadline || page < 0) {
      return slowRead(address);
    }
    int value = memory[page + (address & (PAGE_SIZE - 1))] & 0xFF;
    data = value;
    return value;
  }

  /** A read of the zero page or the stack, which need no page table. */
  final int readRam(int address) {
    if (++clock >= deadline) {
      return slowRead(address);
    }
    int value = memory[address] & 0xFF;
    data = value;
    return value;
  }

  final void write(int address, int value) {
    int page = writePages[address >> PAGE_BITS];
    if (++clock >= deadline || page < 0) {
      slowWrite(address, value);
    } else {
      store(page + (address & (PAGE_SIZE - 1)), value);
    }
  }

  /** A write to the zero page or the stack. */
  final void writeRam(int address, int value) {
    if (++clock >= deadline) {
      slowWrite(address, value);
    } else {
      store(address, value);
    }
  }

  private void store(int index, int value) {
    change(memory, index, memory[index] & 0xFF, value);
    data = value;
  }

  /**
   * Replaces a byte of {@link #memory}, which the caller has at hand, without a cycle. The first
   * page is the console's RAM, which changes too often to be worth tracking.
   */
  final void change(byte[] memory, int index, int from, int to) {
    replace(memory, index, from, to);
    if (index >= PAGE_SIZE) {
      tracked.written(index);
    }
  }

  /** Every write of the CPU that does not take the slow path ends here. */
  protected void replace(byte[] memory, int index, int from, int to) {
    disturbed |= from ^ to;
    memory[index] = (byte) to;
  }

  /** Replaces the poll of the instruction that has just ended. The next cycle polls afresh. */
  final void overridePoll(int lines) {
    if (lines != polled) {
      polled = lines;
      deadline = 0;
    }
  }

  /** Takes the pending NMI, if there is one. */
  final boolean acknowledgeNmi() {
    boolean pending = nmiLatched;
    nmiLatched = false;
    deadline = 0;
    return pending;
  }

  @Override
  public void visit(StateVisitor state) {
    data = state.u8("data", data);
    polled = state.upTo("polled", polled, NMI | UNMASKABLE_IRQ | IRQ);
    nmiLatched = state.flag("nmiLatched", nmiLatched);
  }
}
