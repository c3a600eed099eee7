package twinpad.nes.cpu;

import static twinpad.nes.cpu.CpuBus.PAGE_BITS;
import static twinpad.nes.cpu.CpuBus.PAGE_SIZE;

import twinpad.state.Derived;

/**
 * Runs whole instructions while no other chip can tell: before the deadline, and in plain memory.
 * There a dummy access has no effect, so an instruction is its result and a count of cycles. It
 * stops before any other instruction, which {@link Cpu} runs cycle by cycle.
 */
abstract class QuietPath extends Sequencer {
  /**
   * Each opcode's addressing mode and cycles. A capital letter marks a write. Dots mark what is
   * left to {@link Cpu}: unofficial opcodes, the indirect jump, and all that changes the I flag.
   */
  private static final String OPCODES =
      """
      .. i6 .. .. .. c3 C5 .. a3 b2 a2 .. .. f4 F6 ..
      b2 j5 .. .. .. d4 D6 .. a2 h4 .. .. .. g4 G7 ..
      a6 i6 .. .. c3 c3 C5 .. .. b2 a2 .. f4 f4 F6 ..
      b2 j5 .. .. .. d4 D6 .. a2 h4 .. .. .. g4 G7 ..
      .. i6 .. .. .. c3 C5 .. a3 b2 a2 .. a3 f4 F6 ..
      b2 j5 .. .. .. d4 D6 .. .. h4 .. .. .. g4 G7 ..
      k6 i6 .. .. .. c3 C5 .. a4 b2 a2 .. .. f4 F6 ..
      b2 j5 .. .. .. d4 D6 .. .. h4 .. .. .. g4 G7 ..
      .. I6 .. .. C3 C3 C3 .. a2 .. a2 .. F4 F4 F4 ..
      b2 J6 .. .. D4 D4 E4 .. a2 H5 a2 .. .. G5 .. ..
      b2 i6 b2 .. c3 c3 c3 .. a2 b2 a2 .. f4 f4 f4 ..
      b2 j5 .. .. d4 d4 e4 .. a2 h4 a2 .. g4 g4 h4 ..
      b2 i6 .. .. c3 c3 C5 .. a2 b2 a2 .. f4 f4 F6 ..
      b2 j5 .. .. .. d4 D6 .. a2 h4 .. .. .. g4 G7 ..
      b2 i6 .. .. c3 c3 C5 .. a2 b2 a2 .. f4 f4 F6 ..
      b2 j5 .. .. .. d4 D6 .. a2 h4 .. .. .. g4 G7 ..
      """;

  private static final int MODE = 15;
  private static final int IMPLIED = 'a' & MODE;
  private static final int IMMEDIATE = 'b' & MODE;
  private static final int ZERO_PAGE = 'c' & MODE;
  private static final int ZERO_PAGE_X = 'd' & MODE;
  private static final int ZERO_PAGE_Y = 'e' & MODE;
  private static final int ABSOLUTE = 'f' & MODE;
  private static final int ABSOLUTE_X = 'g' & MODE;
  private static final int ABSOLUTE_Y = 'h' & MODE;
  private static final int INDIRECT_X = 'i' & MODE;
  private static final int INDIRECT_Y = 'j' & MODE;
  private static final int RETURN = 'k' & MODE;
  private static final int LOWER_CASE = 'a' - 'A';

  private static final int IN_PAGE = PAGE_SIZE - 1;

  /**
   * The longest instruction, and the opcode fetch after it. That fetch overwrites the data bus
   * before anything can look, so only a jump, which may lead to open bus, has to set it.
   */
  static final int MARGIN = 8;

  /** For each opcode, its cycles above its letter. */
  @Derived private final int[] forms = new int[256];

  QuietPath(CpuBus bus, int lxaNoise) {
    super(bus, lxaNoise);
    for (int opcode = 0; opcode < forms.length; opcode++) {
      forms[opcode] = OPCODES.charAt(3 * opcode) | ((OPCODES.charAt(3 * opcode + 1) & 7) << 8);
    }
  }

  /**
   * No interrupt may be due, and none can become so. It is one method so that the program counter
   * and the clock stay in locals, and the modes are tested in their order of frequency.
   */
  final void runQuietly() {
    CpuBus bus = this.bus;
    byte[] memory = bus.memory;
    int[] pages = bus.readPages;
    int[] forms = this.forms;
    int limit = bus.deadline - MARGIN;
    int clock = bus.clock;
    int pc = this.pc;
    while (clock < limit) {
      int code = pages[pc >> PAGE_BITS];
      if (code < 0 || (pc & IN_PAGE) >= PAGE_SIZE - 3) {
        break;
      }
      code += pc & IN_PAGE;
      int opcode = memory[code] & 0xFF;
      int form = forms[opcode];
      int mode = form & MODE;

      // Where the operand lies in memory. RTS counts as a read of the address that it pulls.
      int at = code + 1;
      int next = pc + 2;
      if (mode == IMPLIED) {
        next = pc + 1;
      } else if (mode == ZERO_PAGE) {
        at = memory[at] & 0xFF;
      } else if (mode != IMMEDIATE) {
        int base;
        int index = 0;
        if (mode >= ABSOLUTE && mode <= ABSOLUTE_Y) {
          next = pc + 3;
          base = word(memory, at);
          index = mode == ABSOLUTE ? 0 : mode == ABSOLUTE_X ? x : y;
        } else if (mode == RETURN) {
          base = wrappedWord(memory, STACK, s + 1);
        } else if (mode == INDIRECT_Y) {
          base = wrappedWord(memory, 0, memory[at]);
          index = y;
        } else if (mode == ZERO_PAGE_X || mode == ZERO_PAGE_Y) {
          base = (memory[at] + (mode == ZERO_PAGE_X ? x : y)) & 0xFF;
        } else if (mode == INDIRECT_X) {
          base = wrappedWord(memory, 0, memory[at] + x);
        } else {
          break;
        }
        boolean reads = (form & LOWER_CASE) != 0;
        int page = pages[base >> PAGE_BITS];
        int offset = (base & IN_PAGE) + index;
        if (page < 0 || offset > IN_PAGE || (!reads && bus.writePages[base >> PAGE_BITS] != page)) {
          break;
        }
        at = page + offset;
        boolean carried = (offset & 0xFF) < index;
        if (carried && reads) {
          clock++;
        }
      }

      pc = next;
      clock += form >> 8;
      int value = memory[at] & 0xFF;
      boolean branches = false;
      switch (opcode) {
        case 0xA9, 0xA5, 0xB5, 0xAD, 0xBD, 0xB9, 0xA1, 0xB1 -> lda(value);
        case 0xA2, 0xA6, 0xB6, 0xAE, 0xBE -> ldx(value);
        case 0xA0, 0xA4, 0xB4, 0xAC, 0xBC -> ldy(value);
        case 0x85, 0x95, 0x8D, 0x9D, 0x99, 0x81, 0x91 -> bus.change(memory, at, value, a);
        case 0x86, 0x96, 0x8E -> bus.change(memory, at, value, x);
        case 0x84, 0x94, 0x8C -> bus.change(memory, at, value, y);
        case 0xAA -> ldx(a);
        case 0xA8 -> ldy(a);
        case 0x8A -> lda(x);
        case 0x98 -> lda(y);
        case 0xBA -> ldx(s);
        case 0x9A -> s = x;
        case 0x48 -> pushQuietly(memory, a);
        case 0x08 -> pushQuietly(memory, status() | BREAK);
        case 0x68 -> {
          s = (s + 1) & 0xFF;
          lda(memory[STACK + s] & 0xFF);
        }

        case 0x09, 0x05, 0x15, 0x0D, 0x1D, 0x19, 0x01, 0x11 -> ora(value);
        case 0x29, 0x25, 0x35, 0x2D, 0x3D, 0x39, 0x21, 0x31 -> and(value);
        case 0x49, 0x45, 0x55, 0x4D, 0x5D, 0x59, 0x41, 0x51 -> eor(value);
        case 0x69, 0x65, 0x75, 0x6D, 0x7D, 0x79, 0x61, 0x71 -> adc(value);
        case 0xE9, 0xE5, 0xF5, 0xED, 0xFD, 0xF9, 0xE1, 0xF1 -> sbc(value);
        case 0xC9, 0xC5, 0xD5, 0xCD, 0xDD, 0xD9, 0xC1, 0xD1 -> compare(a, value);
        case 0xE0, 0xE4, 0xEC -> compare(x, value);
        case 0xC0, 0xC4, 0xCC -> compare(y, value);
        case 0x24, 0x2C -> bit(value);

        case 0x0A -> a = asl(a);
        case 0x2A -> a = rol(a);
        case 0x4A -> a = lsr(a);
        case 0x6A -> a = ror(a);
        case 0x06, 0x16, 0x0E, 0x1E -> bus.change(memory, at, value, asl(value));
        case 0x26, 0x36, 0x2E, 0x3E -> bus.change(memory, at, value, rol(value));
        case 0x46, 0x56, 0x4E, 0x5E -> bus.change(memory, at, value, lsr(value));
        case 0x66, 0x76, 0x6E, 0x7E -> bus.change(memory, at, value, ror(value));
        case 0xC6, 0xD6, 0xCE, 0xDE -> bus.change(memory, at, value, dec(value));
        case 0xE6, 0xF6, 0xEE, 0xFE -> bus.change(memory, at, value, inc(value));
        case 0xCA -> x = dec(x);
        case 0x88 -> y = dec(y);
        case 0xE8 -> x = inc(x);
        case 0xC8 -> y = inc(y);

        case 0x10 -> branches = !negative();
        case 0x30 -> branches = negative();
        case 0x50 -> branches = (flags & OVERFLOW) == 0;
        case 0x70 -> branches = (flags & OVERFLOW) != 0;
        case 0x90 -> branches = carry == 0;
        case 0xB0 -> branches = carry != 0;
        case 0xD0 -> branches = !zero();
        case 0xF0 -> branches = zero();
        case 0x4C -> {
          bus.data = memory[at + 1] & 0xFF;
          pc = value | (bus.data << 8);
          clock += pc <= next ? idleLoops.jumpedBack(this, pc, clock) : 0;
        }
        case 0x20 -> {
          pushQuietly(memory, (pc + 1) >> 8);
          pushQuietly(memory, (pc + 1) & 0xFF);
          bus.data = memory[at + 1] & 0xFF;
          pc = value | (bus.data << 8);
        }
        case 0x60 -> {
          pc = (wrappedWord(memory, STACK, s + 1) + 1) & 0xFFFF;
          s = (s + 2) & 0xFF;
          bus.data = value;
        }

        case 0x18 -> carry = 0;
        case 0x38 -> carry = 1;
        case 0xB8 -> flags &= ~OVERFLOW;
        case 0xD8 -> flags &= ~DECIMAL;
        case 0xF8 -> flags |= DECIMAL;
        default -> {}
      }
      if (branches) {
        pc = (next + (byte) value) & 0xFFFF;
        boolean crosses = (pc ^ next) > 0xFF;
        clock += crosses ? 2 : 1;
        bus.data = memory[crosses ? at + 1 + (pc & 0xFF) - (next & 0xFF) : at + 1] & 0xFF;
        clock += pc < next ? idleLoops.jumpedBack(this, pc, clock) : 0;
      }
    }
    this.pc = pc;
    bus.clock = clock;
  }

  private static int word(byte[] memory, int at) {
    return (memory[at] & 0xFF) | ((memory[at + 1] & 0xFF) << 8);
  }

  /** A word of the zero page or the stack, whose offsets wrap. */
  private static int wrappedWord(byte[] memory, int page, int offset) {
    return (memory[page + (offset & 0xFF)] & 0xFF)
        | ((memory[page + ((offset + 1) & 0xFF)] & 0xFF) << 8);
  }

  private void pushQuietly(byte[] memory, int value) {
    bus.change(memory, STACK + s, memory[STACK + s] & 0xFF, value);
    s = (s - 1) & 0xFF;
  }
}
