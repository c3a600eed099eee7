package twinpad.nes.cpu;

import twinpad.state.StateVisitor;

/** The 2A03's 6502 core: all 256 opcodes, exact on every bus cycle. */
public final class Cpu extends QuietPath {
  /** What the unstable LXA mixes into A on the consoles that instr_test was recorded from. */
  private static final int CONSOLE_LXA_NOISE = 0xFF;

  private boolean jammed;

  public Cpu(CpuBus bus) {
    this(bus, CONSOLE_LXA_NOISE);
  }

  Cpu(CpuBus bus, int lxaNoise) {
    super(bus, lxaNoise);
  }

  /** Runs the seven cycles that follow power-on or the Reset button. */
  public void reset() {
    jammed = false;
    resetSequence();
  }

  /** Runs to the first instruction boundary after the bus has ended the frame. */
  public void runFrame() {
    idleLoops.skippedCycles = 0;
    run();
  }

  /** How many cycles of waiting loops the last frame skipped. */
  public int skippedCycles() {
    return idleLoops.skippedCycles;
  }

  /**
   * Runs instructions, interrupt sequences or the cycles of a jam: at least one, and until the
   * frame has ended. The switch is the specification, and takes what {@link QuietPath} leaves.
   */
  void run() {
    CpuBus bus = this.bus;
    do {
      if (jammed) {
        bus.read(0xFFFF);
        continue;
      }
      if ((bus.polled & ~flags) != 0) {
        interrupt();
        continue;
      }
      if (!bus.frameEnded) {
        runQuietly();
      }
      int opcode = fetch();
      switch (opcode) {
        // Loads and stores
        case 0xA9 -> lda(fetch());
        case 0xA5 -> lda(bus.readRam(fetch()));
        case 0xB5 -> lda(bus.readRam(zeroPage(x)));
        case 0xAD -> lda(bus.read(absolute()));
        case 0xBD -> lda(readIndexed(absolute(), x));
        case 0xB9 -> lda(readIndexed(absolute(), y));
        case 0xA1 -> lda(bus.read(indirectX()));
        case 0xB1 -> lda(readIndexed(indirect(), y));
        case 0xA2 -> ldx(fetch());
        case 0xA6 -> ldx(bus.readRam(fetch()));
        case 0xB6 -> ldx(bus.readRam(zeroPage(y)));
        case 0xAE -> ldx(bus.read(absolute()));
        case 0xBE -> ldx(readIndexed(absolute(), y));
        case 0xA0 -> ldy(fetch());
        case 0xA4 -> ldy(bus.readRam(fetch()));
        case 0xB4 -> ldy(bus.readRam(zeroPage(x)));
        case 0xAC -> ldy(bus.read(absolute()));
        case 0xBC -> ldy(readIndexed(absolute(), x));
        case 0x85 -> bus.writeRam(fetch(), a);
        case 0x95 -> bus.writeRam(zeroPage(x), a);
        case 0x8D -> bus.write(absolute(), a);
        case 0x9D -> bus.write(indexed(absolute(), x), a);
        case 0x99 -> bus.write(indexed(absolute(), y), a);
        case 0x81 -> bus.write(indirectX(), a);
        case 0x91 -> bus.write(indexed(indirect(), y), a);
        case 0x86 -> bus.writeRam(fetch(), x);
        case 0x96 -> bus.writeRam(zeroPage(y), x);
        case 0x8E -> bus.write(absolute(), x);
        case 0x84 -> bus.writeRam(fetch(), y);
        case 0x94 -> bus.writeRam(zeroPage(x), y);
        case 0x8C -> bus.write(absolute(), y);

        // Transfers and the stack
        case 0xAA -> ldx(implied(a));
        case 0xA8 -> ldy(implied(a));
        case 0x8A -> lda(implied(x));
        case 0x98 -> lda(implied(y));
        case 0xBA -> ldx(implied(s));
        case 0x9A -> s = implied(x);
        case 0x48 -> push(implied(a));
        case 0x08 -> push(implied(status() | BREAK));
        case 0x68 -> lda(firstPull());
        case 0x28 -> setStatusAfterPoll(firstPull());

        // Arithmetic and logic
        case 0x09 -> ora(fetch());
        case 0x05 -> ora(bus.readRam(fetch()));
        case 0x15 -> ora(bus.readRam(zeroPage(x)));
        case 0x0D -> ora(bus.read(absolute()));
        case 0x1D -> ora(readIndexed(absolute(), x));
        case 0x19 -> ora(readIndexed(absolute(), y));
        case 0x01 -> ora(bus.read(indirectX()));
        case 0x11 -> ora(readIndexed(indirect(), y));
        case 0x29 -> and(fetch());
        case 0x25 -> and(bus.readRam(fetch()));
        case 0x35 -> and(bus.readRam(zeroPage(x)));
        case 0x2D -> and(bus.read(absolute()));
        case 0x3D -> and(readIndexed(absolute(), x));
        case 0x39 -> and(readIndexed(absolute(), y));
        case 0x21 -> and(bus.read(indirectX()));
        case 0x31 -> and(readIndexed(indirect(), y));
        case 0x49 -> eor(fetch());
        case 0x45 -> eor(bus.readRam(fetch()));
        case 0x55 -> eor(bus.readRam(zeroPage(x)));
        case 0x4D -> eor(bus.read(absolute()));
        case 0x5D -> eor(readIndexed(absolute(), x));
        case 0x59 -> eor(readIndexed(absolute(), y));
        case 0x41 -> eor(bus.read(indirectX()));
        case 0x51 -> eor(readIndexed(indirect(), y));
        case 0x69 -> adc(fetch());
        case 0x65 -> adc(bus.readRam(fetch()));
        case 0x75 -> adc(bus.readRam(zeroPage(x)));
        case 0x6D -> adc(bus.read(absolute()));
        case 0x7D -> adc(readIndexed(absolute(), x));
        case 0x79 -> adc(readIndexed(absolute(), y));
        case 0x61 -> adc(bus.read(indirectX()));
        case 0x71 -> adc(readIndexed(indirect(), y));
        case 0xE9 -> sbc(fetch());
        case 0xE5 -> sbc(bus.readRam(fetch()));
        case 0xF5 -> sbc(bus.readRam(zeroPage(x)));
        case 0xED -> sbc(bus.read(absolute()));
        case 0xFD -> sbc(readIndexed(absolute(), x));
        case 0xF9 -> sbc(readIndexed(absolute(), y));
        case 0xE1 -> sbc(bus.read(indirectX()));
        case 0xF1 -> sbc(readIndexed(indirect(), y));
        case 0xC9 -> compare(a, fetch());
        case 0xC5 -> compare(a, bus.readRam(fetch()));
        case 0xD5 -> compare(a, bus.readRam(zeroPage(x)));
        case 0xCD -> compare(a, bus.read(absolute()));
        case 0xDD -> compare(a, readIndexed(absolute(), x));
        case 0xD9 -> compare(a, readIndexed(absolute(), y));
        case 0xC1 -> compare(a, bus.read(indirectX()));
        case 0xD1 -> compare(a, readIndexed(indirect(), y));
        case 0xE0 -> compare(x, fetch());
        case 0xE4 -> compare(x, bus.readRam(fetch()));
        case 0xEC -> compare(x, bus.read(absolute()));
        case 0xC0 -> compare(y, fetch());
        case 0xC4 -> compare(y, bus.readRam(fetch()));
        case 0xCC -> compare(y, bus.read(absolute()));
        case 0x24 -> bit(bus.readRam(fetch()));
        case 0x2C -> bit(bus.read(absolute()));

        // Shifts, increments and decrements
        case 0x0A -> a = asl(implied(a));
        case 0x06 -> store(asl(modify(fetch())));
        case 0x16 -> store(asl(modify(zeroPage(x))));
        case 0x0E -> store(asl(modify(absolute())));
        case 0x1E -> store(asl(modify(indexed(absolute(), x))));
        case 0x2A -> a = rol(implied(a));
        case 0x26 -> store(rol(modify(fetch())));
        case 0x36 -> store(rol(modify(zeroPage(x))));
        case 0x2E -> store(rol(modify(absolute())));
        case 0x3E -> store(rol(modify(indexed(absolute(), x))));
        case 0x4A -> a = lsr(implied(a));
        case 0x46 -> store(lsr(modify(fetch())));
        case 0x56 -> store(lsr(modify(zeroPage(x))));
        case 0x4E -> store(lsr(modify(absolute())));
        case 0x5E -> store(lsr(modify(indexed(absolute(), x))));
        case 0x6A -> a = ror(implied(a));
        case 0x66 -> store(ror(modify(fetch())));
        case 0x76 -> store(ror(modify(zeroPage(x))));
        case 0x6E -> store(ror(modify(absolute())));
        case 0x7E -> store(ror(modify(indexed(absolute(), x))));
        case 0xC6 -> store(dec(modify(fetch())));
        case 0xD6 -> store(dec(modify(zeroPage(x))));
        case 0xCE -> store(dec(modify(absolute())));
        case 0xDE -> store(dec(modify(indexed(absolute(), x))));
        case 0xE6 -> store(inc(modify(fetch())));
        case 0xF6 -> store(inc(modify(zeroPage(x))));
        case 0xEE -> store(inc(modify(absolute())));
        case 0xFE -> store(inc(modify(indexed(absolute(), x))));
        case 0xCA -> x = dec(implied(x));
        case 0x88 -> y = dec(implied(y));
        case 0xE8 -> x = inc(implied(x));
        case 0xC8 -> y = inc(implied(y));

        // Branches and jumps
        case 0x10 -> branch(!negative());
        case 0x30 -> branch(negative());
        case 0x50 -> branch((flags & OVERFLOW) == 0);
        case 0x70 -> branch((flags & OVERFLOW) != 0);
        case 0x90 -> branch(carry == 0);
        case 0xB0 -> branch(carry != 0);
        case 0xD0 -> branch(!zero());
        case 0xF0 -> branch(zero());
        case 0x4C -> jump(absolute());
        case 0x6C -> jumpIndirect();
        case 0x20 -> jsr();
        case 0x60 -> rts();
        case 0x40 -> rti();
        case 0x00 -> brk();

        // Flags
        case 0x18 -> carry = implied(0);
        case 0x38 -> carry = implied(1);
        case 0x58 -> setStatusAfterPoll(implied(status() & ~INTERRUPT_DISABLE));
        case 0x78 -> setStatusAfterPoll(implied(status() | INTERRUPT_DISABLE));
        case 0xB8 -> flags = implied(flags & ~OVERFLOW);
        case 0xD8 -> flags = implied(flags & ~DECIMAL);
        case 0xF8 -> flags = implied(flags | DECIMAL);
        case 0xEA -> bus.read(pc);

        default -> executeUnofficial(opcode);
      }
    } while (!bus.frameEnded);
  }

  private void executeUnofficial(int opcode) {
    switch (opcode) {
      // NOPs, which still read
      case 0x1A, 0x3A, 0x5A, 0x7A, 0xDA, 0xFA -> bus.read(pc);
      case 0x80, 0x82, 0x89, 0xC2, 0xE2 -> fetch();
      case 0x04, 0x44, 0x64 -> bus.readRam(fetch());
      case 0x14, 0x34, 0x54, 0x74, 0xD4, 0xF4 -> bus.readRam(zeroPage(x));
      case 0x0C -> bus.read(absolute());
      case 0x1C, 0x3C, 0x5C, 0x7C, 0xDC, 0xFC -> readIndexed(absolute(), x);

      // Two instructions at once
      case 0x07 -> store(slo(modify(fetch())));
      case 0x17 -> store(slo(modify(zeroPage(x))));
      case 0x0F -> store(slo(modify(absolute())));
      case 0x1F -> store(slo(modify(indexed(absolute(), x))));
      case 0x1B -> store(slo(modify(indexed(absolute(), y))));
      case 0x03 -> store(slo(modify(indirectX())));
      case 0x13 -> store(slo(modify(indexed(indirect(), y))));
      case 0x27 -> store(rla(modify(fetch())));
      case 0x37 -> store(rla(modify(zeroPage(x))));
      case 0x2F -> store(rla(modify(absolute())));
      case 0x3F -> store(rla(modify(indexed(absolute(), x))));
      case 0x3B -> store(rla(modify(indexed(absolute(), y))));
      case 0x23 -> store(rla(modify(indirectX())));
      case 0x33 -> store(rla(modify(indexed(indirect(), y))));
      case 0x47 -> store(sre(modify(fetch())));
      case 0x57 -> store(sre(modify(zeroPage(x))));
      case 0x4F -> store(sre(modify(absolute())));
      case 0x5F -> store(sre(modify(indexed(absolute(), x))));
      case 0x5B -> store(sre(modify(indexed(absolute(), y))));
      case 0x43 -> store(sre(modify(indirectX())));
      case 0x53 -> store(sre(modify(indexed(indirect(), y))));
      case 0x67 -> store(rra(modify(fetch())));
      case 0x77 -> store(rra(modify(zeroPage(x))));
      case 0x6F -> store(rra(modify(absolute())));
      case 0x7F -> store(rra(modify(indexed(absolute(), x))));
      case 0x7B -> store(rra(modify(indexed(absolute(), y))));
      case 0x63 -> store(rra(modify(indirectX())));
      case 0x73 -> store(rra(modify(indexed(indirect(), y))));
      case 0xC7 -> store(dcp(modify(fetch())));
      case 0xD7 -> store(dcp(modify(zeroPage(x))));
      case 0xCF -> store(dcp(modify(absolute())));
      case 0xDF -> store(dcp(modify(indexed(absolute(), x))));
      case 0xDB -> store(dcp(modify(indexed(absolute(), y))));
      case 0xC3 -> store(dcp(modify(indirectX())));
      case 0xD3 -> store(dcp(modify(indexed(indirect(), y))));
      case 0xE7 -> store(isc(modify(fetch())));
      case 0xF7 -> store(isc(modify(zeroPage(x))));
      case 0xEF -> store(isc(modify(absolute())));
      case 0xFF -> store(isc(modify(indexed(absolute(), x))));
      case 0xFB -> store(isc(modify(indexed(absolute(), y))));
      case 0xE3 -> store(isc(modify(indirectX())));
      case 0xF3 -> store(isc(modify(indexed(indirect(), y))));
      case 0xA7 -> lax(bus.readRam(fetch()));
      case 0xB7 -> lax(bus.readRam(zeroPage(y)));
      case 0xAF -> lax(bus.read(absolute()));
      case 0xBF -> lax(readIndexed(absolute(), y));
      case 0xA3 -> lax(bus.read(indirectX()));
      case 0xB3 -> lax(readIndexed(indirect(), y));
      case 0x87 -> bus.writeRam(fetch(), a & x);
      case 0x97 -> bus.writeRam(zeroPage(y), a & x);
      case 0x8F -> bus.write(absolute(), a & x);
      case 0x83 -> bus.write(indirectX(), a & x);
      case 0x0B, 0x2B -> anc(fetch());
      case 0x4B -> a = lsr(a & fetch());
      case 0x6B -> arr(fetch());
      case 0xCB -> axs(fetch());
      case 0xEB -> sbc(fetch());
      case 0xBB -> las(readIndexed(absolute(), y));

      // Unstable
      case 0x8B -> ane(fetch());
      case 0xAB -> lxa(fetch());
      case 0x93 -> storeWithHighByte(indirect(), y, a & x);
      case 0x9F -> storeWithHighByte(absolute(), y, a & x);
      case 0x9C -> storeWithHighByte(absolute(), x, y);
      case 0x9E -> storeWithHighByte(absolute(), y, x);
      case 0x9B -> {
        s = a & x;
        storeWithHighByte(absolute(), y, s);
      }

      default -> jam();
    }
  }

  /** The twelve opcodes that never finish. Only Reset gets the CPU out again. */
  private void jam() {
    bus.read(pc);
    bus.read(0xFFFF);
    bus.read(0xFFFE);
    bus.read(0xFFFE);
    jammed = true;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    jammed = state.flag("jammed", jammed);
  }

  public int stackPointer() {
    return s;
  }

  public int programCounter() {
    return pc;
  }

  public int accumulator() {
    return a;
  }

  public int indexX() {
    return x;
  }

  public int indexY() {
    return y;
  }

  public int statusRegister() {
    return status();
  }

  public boolean jammed() {
    return jammed;
  }

  /** Whether an interrupt sequence comes before the next instruction. */
  public boolean interruptDue() {
    return (bus.polled & ~flags) != 0;
  }

  public boolean nmiDue() {
    return (bus.polled & CpuBus.NMI) != 0;
  }
}
