package twinpad.nes.debug;

import twinpad.nes.BusCycles;
import twinpad.nes.WatchedConsole;

/** What each of the 256 opcodes is called, how it finds its operand, and what it does with it. */
public final class Opcodes {
  public static final int BRK = 0x00;
  public static final int JSR = 0x20;
  public static final int RTI = 0x40;
  public static final int RTS = 0x60;

  /** An addressing mode, with what assemblers write around its operand. */
  public enum Mode {
    IMPLIED('i', 1, "", ""),
    ACCUMULATOR('A', 1, "A", ""),
    IMMEDIATE('#', 2, "#", ""),
    ZERO_PAGE('z', 2, "", ""),
    ZERO_PAGE_X('x', 2, "", ",X"),
    ZERO_PAGE_Y('y', 2, "", ",Y"),
    ABSOLUTE('a', 3, "", ""),
    ABSOLUTE_X('X', 3, "", ",X"),
    ABSOLUTE_Y('Y', 3, "", ",Y"),
    INDIRECT('n', 3, "(", ")"),
    INDIRECT_X('p', 2, "(", ",X)"),
    INDIRECT_Y('q', 2, "(", "),Y"),
    RELATIVE('r', 2, "", "");

    private final char letter;
    final int length;
    final String before;
    final String after;

    Mode(char letter, int length, String before, String after) {
      this.letter = letter;
      this.length = length;
      this.before = before;
      this.after = after;
    }
  }

  /** A row for each high digit. Unofficial opcodes are in lower case. */
  private static final String NAMES =
      """
      BRK ORA jam slo nop ORA ASL slo PHP ORA ASL anc nop ORA ASL slo
      BPL ORA jam slo nop ORA ASL slo CLC ORA nop slo nop ORA ASL slo
      JSR AND jam rla BIT AND ROL rla PLP AND ROL anc BIT AND ROL rla
      BMI AND jam rla nop AND ROL rla SEC AND nop rla nop AND ROL rla
      RTI EOR jam sre nop EOR LSR sre PHA EOR LSR alr JMP EOR LSR sre
      BVC EOR jam sre nop EOR LSR sre CLI EOR nop sre nop EOR LSR sre
      RTS ADC jam rra nop ADC ROR rra PLA ADC ROR arr JMP ADC ROR rra
      BVS ADC jam rra nop ADC ROR rra SEI ADC nop rra nop ADC ROR rra
      nop STA nop sax STY STA STX sax DEY nop TXA ane STY STA STX sax
      BCC STA jam sha STY STA STX sax TYA STA TXS tas shy STA shx sha
      LDY LDA LDX lax LDY LDA LDX lax TAY LDA TAX lxa LDY LDA LDX lax
      BCS LDA jam lax LDY LDA LDX lax CLV LDA TSX las LDY LDA LDX lax
      CPY CMP nop dcp CPY CMP DEC dcp INY CMP DEX axs CPY CMP DEC dcp
      BNE CMP jam dcp nop CMP DEC dcp CLD CMP nop dcp nop CMP DEC dcp
      CPX SBC nop isb CPX SBC INC isb INX SBC NOP sbc CPX SBC INC isb
      BEQ SBC jam isb nop SBC INC isb SED SBC nop isb nop SBC INC isb
      """;

  private static final String MODE_LETTERS =
      """
      ipipzzzzi#A#aaaa rqiqxxxxiYiYXXXX apipzzzzi#A#aaaa rqiqxxxxiYiYXXXX
      ipipzzzzi#A#aaaa rqiqxxxxiYiYXXXX ipipzzzzi#A#naaa rqiqxxxxiYiYXXXX
      #p#pzzzzi#i#aaaa rqiqxxyyiYiYXXYY #p#pzzzzi#i#aaaa rqiqxxyyiYiYXXYY
      #p#pzzzzi#i#aaaa rqiqxxxxiYiYXXXX #p#pzzzzi#i#aaaa rqiqxxxxiYiYXXXX
      """;

  private static final Mode[] MODES = new Mode[256];
  private static final String[] MNEMONICS = new String[256];

  /** For each opcode, a bit for each cycle from its start that reads a pointer or the stack. */
  private static final int[] EARLY_READS = new int[256];

  /** How many cycles before its last one it reads its operand, or -1. */
  private static final int[] OPERAND_READS = new int[256];

  static {
    for (int opcode = 0; opcode < 256; opcode++) {
      for (Mode mode : Mode.values()) {
        if (mode.letter == MODE_LETTERS.charAt(opcode + opcode / 16)) {
          MODES[opcode] = mode;
        }
      }
      String name = Spelling.upper(NAMES.substring(4 * opcode, 4 * opcode + 3));
      MNEMONICS[opcode] = name;
      EARLY_READS[opcode] =
          switch (MODES[opcode]) {
            case INDIRECT, INDIRECT_X -> 0b11000;
            case INDIRECT_Y -> 0b1100;
            default ->
                opcode == RTI
                    ? 0b111000
                    : opcode == RTS ? 0b11000 : name.startsWith("PL") ? 0b1000 : 0;
          };
      boolean reads =
          hasOperandInMemory(opcode) && !"STA STX STY SAX SHA SHX SHY TAS".contains(name);
      boolean modifies = "ASL ROL LSR ROR INC DEC SLO RLA SRE RRA DCP ISB".contains(name);
      OPERAND_READS[opcode] = !reads ? -1 : modifies ? 2 : 0;
    }
  }

  private Opcodes() {}

  public static String mnemonic(int opcode) {
    return MNEMONICS[opcode];
  }

  public static Mode mode(int opcode) {
    return MODES[opcode];
  }

  public static int length(int opcode) {
    return MODES[opcode].length;
  }

  public static boolean isOfficial(int opcode) {
    return NAMES.charAt(4 * opcode) <= 'Z';
  }

  public static boolean isReturn(int opcode) {
    return opcode == RTS || opcode == RTI;
  }

  /** Whether the instruction reads or writes the byte that its operand leads to. */
  public static boolean hasOperandInMemory(int opcode) {
    return switch (MODES[opcode]) {
      case IMPLIED, ACCUMULATOR, IMMEDIATE, RELATIVE, INDIRECT -> false;
      default -> opcode != JSR && opcode != 0x4C;
    };
  }

  /**
   * Whether the program means an access of the console's last step: it is no fetch of code, and
   * none of the 6502's dummy reads and writes.
   */
  public static boolean isMeant(WatchedConsole console, int cycle) {
    BusCycles cycles = console.cycles();
    if (console.last() != WatchedConsole.Step.INSTRUCTION) {
      return cycles.isWrite(cycle);
    }
    int opcode = cycles.value(0);
    int toCome = cycles.count() - 1 - cycle;
    if (cycles.isWrite(cycle)) {
      return OPERAND_READS[opcode] < 0 || toCome == 0;
    }
    return toCome == OPERAND_READS[opcode] || (EARLY_READS[opcode] >> cycle & 1) != 0;
  }
}
