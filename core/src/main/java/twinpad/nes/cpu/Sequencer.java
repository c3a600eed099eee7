package twinpad.nes.cpu;

import twinpad.state.Derived;

/** The bus cycles of each addressing mode, stack operation, jump and interrupt, dummies too. */
abstract class Sequencer extends Alu {
  static final int STACK = 0x100;
  private static final int NMI_VECTOR = 0xFFFA;
  private static final int RESET_VECTOR = 0xFFFC;
  private static final int IRQ_VECTOR = 0xFFFE;

  final CpuBus bus;
  final IdleLoops idleLoops;

  /** Where the read-modify-write instruction under way will store. */
  @Derived private int target;

  Sequencer(CpuBus bus, int lxaNoise) {
    super(lxaNoise);
    this.bus = bus;
    idleLoops = new IdleLoops(bus);
  }

  final int fetch() {
    int address = pc;
    pc = (address + 1) & 0xFFFF;
    return bus.read(address);
  }

  /** The second cycle of a one-byte instruction, which passes {@code value} through. */
  final int implied(int value) {
    bus.read(pc);
    return value;
  }

  final int zeroPage(int index) {
    int base = fetch();
    bus.readRam(base);
    return (base + index) & 0xFF;
  }

  final int absolute() {
    return fetch() | (fetch() << 8);
  }

  /** (zp,X) */
  final int indirectX() {
    return pointer(zeroPage(x));
  }

  /** The base address of (zp),Y. */
  final int indirect() {
    return pointer(fetch());
  }

  private int pointer(int address) {
    return bus.readRam(address) | (bus.readRam((address + 1) & 0xFF) << 8);
  }

  /** The index is added to the low byte first, so crossing a page costs a read of the wrong one. */
  final int readIndexed(int base, int index) {
    int address = base + index;
    if ((address ^ base) > 0xFF) {
      bus.read(address - 0x100);
    }
    return bus.read(address & 0xFFFF);
  }

  /** A write cannot be taken back, so it always waits for the high byte. */
  final int indexed(int base, int index) {
    int address = base + index;
    bus.read((base & 0xFF00) | (address & 0xFF));
    return address & 0xFFFF;
  }

  /** Starts a read-modify-write: the old value is written back while the ALU works. */
  final int modify(int address) {
    target = address;
    int value = bus.read(address);
    bus.write(address, value);
    return value;
  }

  final void store(int value) {
    bus.write(target, value);
  }

  /**
   * SHA, SHS, SHX and SHY. The value meets the incremented high byte on an internal bus, and takes
   * its place when a page is crossed. A DMA in the cycle before the write keeps them apart.
   */
  final void storeWithHighByte(int base, int index, int value) {
    int start = bus.clock;
    int address = indexed(base, index);
    boolean halted = bus.clock - start > 1;
    int mixed = value & ((base >> 8) + 1);
    if ((address ^ base) > 0xFF) {
      address = (mixed << 8) | (address & 0xFF);
    }
    bus.write(address, halted ? value : mixed);
  }

  final void push(int value) {
    bus.writeRam(STACK + s, value);
    s = (s - 1) & 0xFF;
  }

  private int pull() {
    s = (s + 1) & 0xFF;
    return bus.readRam(STACK + s);
  }

  /** The two idle cycles that start every pull, then the pull. */
  final int firstPull() {
    bus.read(pc);
    bus.readRam(STACK + s);
    return pull();
  }

  /** CLI, SEI and PLP change the I flag after they have polled for interrupts. */
  final void setStatusAfterPoll(int status) {
    int lines = bus.polled & ~(flags & INTERRUPT_DISABLE);
    bus.overridePoll((lines & CpuBus.IRQ) != 0 ? lines | CpuBus.UNMASKABLE_IRQ : lines);
    setStatus(status);
  }

  /**
   * A branch polls for an IRQ before its second cycle and its fourth, but not its third
   * (5-branch_delays_irq). An NMI is not held back: see "Known differences" in docs/accuracy.md.
   */
  final void branch(boolean taken) {
    int offset = (byte) fetch();
    if (!taken) {
      return;
    }
    int lines = bus.polled;
    int destination = (pc + offset) & 0xFFFF;
    bus.read(pc);
    if ((destination ^ pc) > 0xFF) {
      bus.read((pc & 0xFF00) | (destination & 0xFF));
      lines |= bus.polled;
    }
    bus.overridePoll(lines | (bus.polled & CpuBus.NMI));
    jump(destination);
  }

  final void jump(int destination) {
    boolean backwards = destination < pc;
    pc = destination;
    if (backwards) {
      bus.clock += idleLoops.jumpedBack(this, pc, bus.clock);
    }
  }

  /** The pointer's high byte comes from the same page as its low byte. */
  final void jumpIndirect() {
    int address = absolute();
    pc = bus.read(address) | (bus.read((address & 0xFF00) | ((address + 1) & 0xFF)) << 8);
  }

  final void jsr() {
    int low = fetch();
    bus.readRam(STACK + s);
    pushPc();
    pc = low | (bus.read(pc) << 8);
  }

  final void rts() {
    pc = firstPull() | (pull() << 8);
    fetch();
  }

  final void rti() {
    setStatus(firstPull());
    pc = pull() | (pull() << 8);
  }

  final void brk() {
    fetch();
    enterHandler(BREAK);
  }

  final void interrupt() {
    bus.read(pc);
    bus.read(pc);
    enterHandler(0);
  }

  /** Reset is an interrupt whose three pushes are reads. */
  final void resetSequence() {
    bus.read(pc);
    bus.read(pc);
    for (int i = 0; i < 3; i++) {
      bus.readRam(STACK + s);
      s = (s - 1) & 0xFF;
    }
    bus.acknowledgeNmi();
    takeVector(RESET_VECTOR);
  }

  /** The vector is chosen late, so an NMI can take over a BRK or an IRQ (cpu_interrupts_v2). */
  private void enterHandler(int breakFlag) {
    pushPc();
    int vector = bus.acknowledgeNmi() ? NMI_VECTOR : IRQ_VECTOR;
    push(status() | breakFlag);
    if (vector == NMI_VECTOR) {
      bus.nmiTaken();
    }
    takeVector(vector);
  }

  /** The sequence does not poll, so a handler's first instruction always runs. */
  private void takeVector(int vector) {
    flags |= INTERRUPT_DISABLE;
    pc = bus.read(vector) | (bus.read(vector + 1) << 8);
    bus.overridePoll(0);
  }

  private void pushPc() {
    push(pc >> 8);
    push(pc & 0xFF);
  }
}
