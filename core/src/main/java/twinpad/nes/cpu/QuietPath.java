package twinpad.nes.cpu;

import static twinpad.nes.cpu.CpuBus.PAGE_BITS;
import static twinpad.nes.cpu.CpuBus.PAGE_SIZE;

/**
 * Runs whole instructions while no other chip can tell: before the deadline, and in plain memory.
 * There a dummy access has no effect, so an instruction is its result and a count of cycles. It
 * stops before any other instruction, which {@link Cpu} runs cycle by cycle: unofficial opcodes,
 * the indirect jump, and all that changes the I flag.
 */
abstract class QuietPath extends Sequencer {
  private static final int IN_PAGE = PAGE_SIZE - 1;

  /**
   * The longest instruction, and the opcode fetch after it. That fetch overwrites the data bus
   * before anything can look, so only a jump, which may lead to open bus, has to set it.
   */
  static final int MARGIN = 8;

  /** What {@link #access} returns for an instruction that is not quiet. */
  private static final int NOT_QUIET = 0;

  QuietPath(CpuBus bus, int lxaNoise) {
    super(bus, lxaNoise);
  }

  /**
   * No interrupt may be due, and none can become so. Each case has its own length and cycles, since
   * the next instruction would have to wait for a table.
   */
  final void runQuietly() {
    byte[] memory = bus.memory;
    int limit = bus.deadline - MARGIN;
    int clock = bus.clock;
    pages:
    while (true) {
      int page = bus.readPages[pc >> PAGE_BITS];
      if (page < 0) {
        break;
      }
      // The opcode's place in memory stands in for the program counter, up to the next jump.
      int at = page + (pc & IN_PAGE);
      int shift = pc - at;
      int end = page + PAGE_SIZE - 3;
      int operand;
      straight:
      while (true) {
        if (clock >= limit || at >= end) {
          pc = at + shift;
          break pages;
        }
        operand = byteAt(memory, at + 1);
        // spotless:off
        switch (byteAt(memory, at)) {
          // Implied
          case 0xAA -> { ldx(a);                                              at += 1; clock += 2; }
          case 0xA8 -> { ldy(a);                                              at += 1; clock += 2; }
          case 0x8A -> { lda(x);                                              at += 1; clock += 2; }
          case 0x98 -> { lda(y);                                              at += 1; clock += 2; }
          case 0xBA -> { ldx(s);                                              at += 1; clock += 2; }
          case 0x9A -> { s = x;                                               at += 1; clock += 2; }
          case 0x0A -> { a = asl(a);                                          at += 1; clock += 2; }
          case 0x2A -> { a = rol(a);                                          at += 1; clock += 2; }
          case 0x4A -> { a = lsr(a);                                          at += 1; clock += 2; }
          case 0x6A -> { a = ror(a);                                          at += 1; clock += 2; }
          case 0xCA -> { x = dec(x);                                          at += 1; clock += 2; }
          case 0x88 -> { y = dec(y);                                          at += 1; clock += 2; }
          case 0xE8 -> { x = inc(x);                                          at += 1; clock += 2; }
          case 0xC8 -> { y = inc(y);                                          at += 1; clock += 2; }
          case 0x18 -> { carry = 0;                                           at += 1; clock += 2; }
          case 0x38 -> { carry = 1;                                           at += 1; clock += 2; }
          case 0xB8 -> { flags &= ~OVERFLOW;                                  at += 1; clock += 2; }
          case 0xD8 -> { flags &= ~DECIMAL;                                   at += 1; clock += 2; }
          case 0xF8 -> { flags |= DECIMAL;                                    at += 1; clock += 2; }
          case 0xEA -> {                                                      at += 1; clock += 2; }
          case 0x48 -> { pushQuietly(memory, a);                              at += 1; clock += 3; }
          case 0x08 -> { pushQuietly(memory, status() | BREAK);               at += 1; clock += 3; }
          case 0x68 -> { lda(pullQuietly(memory));                            at += 1; clock += 4; }
          // Immediate
          case 0xA9 -> { lda(operand);                                        at += 2; clock += 2; }
          case 0xA2 -> { ldx(operand);                                        at += 2; clock += 2; }
          case 0xA0 -> { ldy(operand);                                        at += 2; clock += 2; }
          case 0x09 -> { ora(operand);                                        at += 2; clock += 2; }
          case 0x29 -> { and(operand);                                        at += 2; clock += 2; }
          case 0x49 -> { eor(operand);                                        at += 2; clock += 2; }
          case 0x69 -> { adc(operand);                                        at += 2; clock += 2; }
          case 0xE9 -> { sbc(operand);                                        at += 2; clock += 2; }
          case 0xC9 -> { compare(a, operand);                                 at += 2; clock += 2; }
          case 0xE0 -> { compare(x, operand);                                 at += 2; clock += 2; }
          case 0xC0 -> { compare(y, operand);                                 at += 2; clock += 2; }
          // Zero page
          case 0xA5 -> { lda(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0xA6 -> { ldx(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0xA4 -> { ldy(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0x05 -> { ora(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0x25 -> { and(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0x45 -> { eor(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0x65 -> { adc(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0xE5 -> { sbc(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0xC5 -> { compare(a, byteAt(memory, operand));                 at += 2; clock += 3; }
          case 0xE4 -> { compare(x, byteAt(memory, operand));                 at += 2; clock += 3; }
          case 0xC4 -> { compare(y, byteAt(memory, operand));                 at += 2; clock += 3; }
          case 0x24 -> { bit(byteAt(memory, operand));                        at += 2; clock += 3; }
          case 0x85 -> { setRam(memory, operand, a);                          at += 2; clock += 3; }
          case 0x86 -> { setRam(memory, operand, x);                          at += 2; clock += 3; }
          case 0x84 -> { setRam(memory, operand, y);                          at += 2; clock += 3; }
          case 0x06 -> { setRam(memory, operand, asl(byteAt(memory, operand))); at += 2; clock += 5; }
          case 0x26 -> { setRam(memory, operand, rol(byteAt(memory, operand))); at += 2; clock += 5; }
          case 0x46 -> { setRam(memory, operand, lsr(byteAt(memory, operand))); at += 2; clock += 5; }
          case 0x66 -> { setRam(memory, operand, ror(byteAt(memory, operand))); at += 2; clock += 5; }
          case 0xC6 -> { setRam(memory, operand, dec(byteAt(memory, operand))); at += 2; clock += 5; }
          case 0xE6 -> { setRam(memory, operand, inc(byteAt(memory, operand))); at += 2; clock += 5; }
          // Branches
          case 0x10 -> { if (!negative()) { break straight; }                 at += 2; clock += 2; }
          case 0x30 -> { if (negative()) { break straight; }                  at += 2; clock += 2; }
          case 0x50 -> { if ((flags & OVERFLOW) == 0) { break straight; }     at += 2; clock += 2; }
          case 0x70 -> { if ((flags & OVERFLOW) != 0) { break straight; }     at += 2; clock += 2; }
          case 0x90 -> { if (carry == 0) { break straight; }                  at += 2; clock += 2; }
          case 0xB0 -> { if (carry != 0) { break straight; }                  at += 2; clock += 2; }
          case 0xD0 -> { if (!zero()) { break straight; }                     at += 2; clock += 2; }
          case 0xF0 -> { if (zero()) { break straight; }                      at += 2; clock += 2; }
          // spotless:on
          case 0x4C -> {
            bus.data = byteAt(memory, at + 2);
            pc = operand | (bus.data << 8);
            clock += 3;
            clock += pc <= at + shift + 2 ? idleLoops.jumpedBack(this, pc, clock) : 0;
            continue pages;
          }
          case 0x20 -> {
            pushQuietly(memory, (at + shift + 2) >> 8);
            pushQuietly(memory, (at + shift + 2) & 0xFF);
            bus.data = byteAt(memory, at + 2);
            pc = operand | (bus.data << 8);
            clock += 6;
            continue pages;
          }
          case 0x60 -> {
            int pulled = wrappedWord(memory, STACK, s + 1);
            int target = bus.readPages[pulled >> PAGE_BITS];
            if (target < 0) {
              pc = at + shift;
              break pages;
            }
            bus.data = byteAt(memory, target + (pulled & IN_PAGE));
            pc = (pulled + 1) & 0xFFFF;
            s = (s + 2) & 0xFF;
            clock += 6;
            continue pages;
          }
          // The commonest access of all, which is worth its own case.
          case 0xAD, 0xBD, 0xB9 -> {
            int opcode = byteAt(memory, at);
            int index = opcode == 0xAD ? 0 : opcode == 0xBD ? x : y;
            int high = byteAt(memory, at + 2);
            int source = bus.readPages[high >> (PAGE_BITS - 8)];
            int offset = (((high << 8) | operand) & IN_PAGE) + index;
            if (source < 0 || offset > IN_PAGE) {
              limit = clock;
            } else {
              lda(byteAt(memory, source + offset));
              at += 3;
              clock += 4 + ((operand + index) >> 8);
            }
          }
          case 0xAE,
              0xAC,
              0x8D,
              0x8E,
              0x8C,
              0x0D,
              0x2D,
              0x4D,
              0x6D,
              0xED,
              0xCD,
              0xEC,
              0xCC,
              0x2C,
              0x0E,
              0x2E,
              0x4E,
              0x6E,
              0xCE,
              0xEE,
              0xBC,
              0x9D,
              0x1D,
              0x3D,
              0x5D,
              0x7D,
              0xFD,
              0xDD,
              0x1E,
              0x3E,
              0x5E,
              0x7E,
              0xDE,
              0xFE,
              0xBE,
              0x99,
              0x19,
              0x39,
              0x59,
              0x79,
              0xF9,
              0xD9 -> {
            int cycles =
                accessAbsolute(memory, byteAt(memory, at), operand | (byteAt(memory, at + 2) << 8));
            limit = cycles == NOT_QUIET ? clock : limit;
            at += cycles == NOT_QUIET ? 0 : 3;
            clock += cycles;
          }
          default -> {
            int cycles = accessThroughZeroPage(memory, byteAt(memory, at), operand);
            limit = cycles == NOT_QUIET ? clock : limit;
            at += cycles == NOT_QUIET ? 0 : 2;
            clock += cycles;
          }
        }
      }
      int next = at + shift + 2;
      pc = (next + (byte) operand) & 0xFFFF;
      boolean crosses = (pc ^ next) > 0xFF;
      clock += crosses ? 4 : 3;
      bus.data = byteAt(memory, crosses ? at + 2 + (pc & 0xFF) - (next & 0xFF) : at + 2);
      if (operand == 0xFD && !crosses && byteAt(memory, at) == 0xD0) {
        clock += countDown(byteAt(memory, at - 1), limit - clock);
      }
      clock += (byte) operand < 0 ? idleLoops.jumpedBack(this, pc, clock) : 0;
    }
    bus.clock = clock;
  }

  /**
   * If this opcode and a BNE back to it are a delay loop, takes the turns that fit in so many
   * cycles, short of the last. Returns their cycles.
   */
  private int countDown(int opcode, int room) {
    int turns = Math.min(((opcode == 0xCA ? x : y) - 1) & 0xFF, room / 5);
    if (turns > 0 && opcode == 0xCA) {
      x = dec(x - turns + 1);
    } else if (turns > 0 && opcode == 0x88) {
      y = dec(y - turns + 1);
    } else {
      return 0;
    }
    return 5 * turns;
  }

  /** Bit 4 of the opcode adds an index. That is Y in the column of $x9, and for LDX. */
  private int accessAbsolute(byte[] memory, int opcode, int address) {
    if ((opcode & 0x10) == 0) {
      return access(memory, opcode, address, 0, 4, 0);
    }
    return access(memory, opcode, address, (opcode & 0x04) == 0 || opcode == 0xBE ? y : x, 4, 1);
  }

  private int accessThroughZeroPage(byte[] memory, int opcode, int operand) {
    return switch (opcode) {
      case 0xB1, 0x91, 0x11, 0x31, 0x51, 0x71, 0xF1, 0xD1 ->
          access(memory, opcode, wrappedWord(memory, 0, operand), y, 5, 1);
      case 0xB5,
          0xB4,
          0x95,
          0x94,
          0x15,
          0x35,
          0x55,
          0x75,
          0xF5,
          0xD5,
          0x16,
          0x36,
          0x56,
          0x76,
          0xD6,
          0xF6 ->
          access(memory, opcode, (operand + x) & 0xFF, 0, 4, 0);
      case 0xB6, 0x96 -> access(memory, opcode, (operand + y) & 0xFF, 0, 4, 0);
      case 0xA1, 0x81, 0x01, 0x21, 0x41, 0x61, 0xE1, 0xC1 ->
          access(memory, opcode, wrappedWord(memory, 0, operand + x), 0, 6, 0);
      default -> NOT_QUIET;
    };
  }

  /**
   * Runs an instruction on the byte at {@code base + index}, and returns its cycles. A read takes
   * {@code cycles} unless it crosses a page. A write always waits {@code carryCycles} for that. The
   * opcode's three top bits and two bottom bits tell the operation.
   */
  private int access(byte[] memory, int opcode, int base, int index, int cycles, int carryCycles) {
    int page = bus.readPages[base >> PAGE_BITS];
    int offset = (base & IN_PAGE) + index;
    if (page < 0 || offset > IN_PAGE) {
      return NOT_QUIET;
    }
    int value = byteAt(memory, page + offset);
    switch (opcode & 0xE3) {
      case 0xA1 -> lda(value);
      case 0xA2 -> ldx(value);
      case 0xA0 -> ldy(value);
      case 0x01 -> ora(value);
      case 0x21 -> and(value);
      case 0x41 -> eor(value);
      case 0x61 -> adc(value);
      case 0xE1 -> sbc(value);
      case 0xC1 -> compare(a, value);
      case 0xE0 -> compare(x, value);
      case 0xC0 -> compare(y, value);
      case 0x20 -> bit(value);
      default -> {
        if (bus.writePages[base >> PAGE_BITS] != page) {
          return NOT_QUIET;
        }
        bus.change(memory, page + offset, value, toWrite(opcode, value));
        boolean stores = (opcode & 0xE0) == 0x80;
        return cycles + carryCycles + (stores ? 0 : 2);
      }
    }
    return cycles + (((base & 0xFF) + index) >> 8);
  }

  private int toWrite(int opcode, int value) {
    return switch (opcode & 0xE3) {
      case 0x81 -> a;
      case 0x82 -> x;
      case 0x80 -> y;
      case 0x02 -> asl(value);
      case 0x22 -> rol(value);
      case 0x42 -> lsr(value);
      case 0x62 -> ror(value);
      case 0xC2 -> dec(value);
      default -> inc(value);
    };
  }

  private static int byteAt(byte[] memory, int at) {
    return memory[at] & 0xFF;
  }

  private void setRam(byte[] memory, int at, int value) {
    bus.replace(memory, at, byteAt(memory, at), value);
  }

  /** A word of the zero page or the stack, whose offsets wrap. */
  private static int wrappedWord(byte[] memory, int page, int offset) {
    return byteAt(memory, page + (offset & 0xFF))
        | (byteAt(memory, page + ((offset + 1) & 0xFF)) << 8);
  }

  private void pushQuietly(byte[] memory, int value) {
    setRam(memory, STACK + s, value);
    s = (s - 1) & 0xFF;
  }

  private int pullQuietly(byte[] memory) {
    s = (s + 1) & 0xFF;
    return byteAt(memory, STACK + s);
  }
}
