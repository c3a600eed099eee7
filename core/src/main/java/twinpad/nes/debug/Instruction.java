package twinpad.nes.debug;

import twinpad.nes.NesProbe;

/** A disassembled instruction. Its operand is its one or two further bytes, or 0. */
public record Instruction(int address, int opcode, int operand) {
  public static Instruction at(NesProbe probe, int address) {
    int opcode = probe.peek(address);
    int length = Opcodes.length(opcode);
    return new Instruction(
        address,
        opcode,
        length == 1 ? 0 : length == 2 ? probe.peek(address + 1) : probe.peekWord(address + 1));
  }

  /**
   * Where to start, some way before an instruction, so that reading on comes to it. Bytes do not
   * say where instructions begin, so this takes the start that meets the fewest unofficial opcodes.
   */
  public static int startBefore(NesProbe probe, int address, int reach) {
    int best = address;
    int bestScore = 0;
    for (int start = address - 1;
        start >= Math.max(0, address - reach) && probe.isMemory(start);
        start--) {
      int score = 0;
      int at = start;
      for (; at < address; at += Opcodes.length(probe.peek(at))) {
        score +=
            Opcodes.isOfficial(probe.peek(at)) && probe.peek(at) != Opcodes.BRK
                ? Opcodes.length(probe.peek(at))
                : -4;
      }
      if (at == address && score > bestScore) {
        best = start;
        bestScore = score;
      }
    }
    return best;
  }

  public int length() {
    return Opcodes.length(opcode);
  }

  /** As {@code 4C F5 C5}. */
  public String bytes() {
    return Spelling.hex(opcode, 2)
        + (length() > 1 ? " " + Spelling.hex(operand, 2) : "")
        + (length() > 2 ? " " + Spelling.hex(operand >> 8, 2) : "");
  }

  /** As an assembler would take it, with the labels of the banks that are switched in. */
  public String text(NesProbe probe, Symbols symbols) {
    Opcodes.Mode mode = Opcodes.mode(opcode);
    String written =
        switch (mode) {
          case IMPLIED, ACCUMULATOR -> "";
          case IMMEDIATE -> "$" + Spelling.hex(operand, 2);
          case RELATIVE -> named((address + 2 + (byte) operand) & 0xFFFF, 4, probe, symbols);
          default -> named(operand, 2 * (length() - 1), probe, symbols);
        };
    return (Opcodes.mnemonic(opcode) + " " + mode.before + written + mode.after).trim();
  }

  /** The address that it would read or write with the present registers, or -1. */
  public int target(NesProbe probe) {
    int x = probe.cpu().indexX();
    int y = probe.cpu().indexY();
    return !Opcodes.hasOperandInMemory(opcode)
        ? -1
        : switch (Opcodes.mode(opcode)) {
          case ZERO_PAGE_X -> (operand + x) & 0xFF;
          case ZERO_PAGE_Y -> (operand + y) & 0xFF;
          case ABSOLUTE_X -> (operand + x) & 0xFFFF;
          case ABSOLUTE_Y -> (operand + y) & 0xFFFF;
          case INDIRECT_X -> pointer(probe, operand + x);
          case INDIRECT_Y -> (pointer(probe, operand) + y) & 0xFFFF;
          default -> operand;
        };
  }

  /** What its operand leads to now, as {@code @ $0305 = $12}; empty if that is nothing new. */
  public String effect(NesProbe probe) {
    int target = target(probe);
    if (target < 0) {
      return "";
    }
    String where = target == operand ? "" : "@ " + Spelling.address(target);
    return (where + (probe.isMemory(target) ? " = $" + Spelling.hex(probe.peek(target), 2) : ""))
        .trim();
  }

  private static int pointer(NesProbe probe, int at) {
    return probe.peek(at & 0xFF) | (probe.peek((at + 1) & 0xFF) << 8);
  }

  private static String named(int address, int digits, NesProbe probe, Symbols symbols) {
    String name = symbols.nameOf(address, probe.place(address));
    return name != null ? name : "$" + Spelling.hex(address, digits);
  }
}
