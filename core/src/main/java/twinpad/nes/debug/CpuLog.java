package twinpad.nes.debug;

import twinpad.machine.Machine;
import twinpad.nes.NesProbe;
import twinpad.nes.WatchedConsole;
import twinpad.nes.cpu.Cpu;

/** A line for each instruction, in the columns of nestest's well-known log. */
public final class CpuLog {
  private static final int TEXT_COLUMN = 15;
  private static final int REGISTERS_COLUMN = 48;

  private final WatchedConsole console;
  private final Symbols symbols;
  private long cyclesBefore;

  /** Cycles count from this state. */
  public CpuLog(Machine start, Symbols symbols) {
    console = new WatchedConsole(start);
    this.symbols = symbols;
    standAt(start);
  }

  /** Takes the state that the next frame starts from. */
  public void standAt(Machine machine) {
    console.load(machine, 0, false);
  }

  /** The lines of the next frame. */
  public String frame(long input) {
    console.load(console.probe().machine(), input, false);
    StringBuilder out = new StringBuilder();
    do {
      if (console.next() == WatchedConsole.Step.INSTRUCTION) {
        write(console.probe(), out);
      }
    } while (!console.step());
    cyclesBefore += console.clock();
    return out.toString();
  }

  private void write(NesProbe probe, StringBuilder out) {
    Cpu cpu = probe.cpu();
    Instruction instruction = Instruction.at(probe, cpu.programCounter());
    int start = out.length();
    out.append(Spelling.hex(instruction.address(), 4)).append("  ").append(instruction.bytes());
    padTo(start + TEXT_COLUMN, out);
    out.append(Opcodes.isOfficial(instruction.opcode()) ? ' ' : '*');
    out.append(instruction.text(probe, symbols))
        .append(' ')
        .append(instruction.effect(probe))
        .append(' ');
    padTo(start + REGISTERS_COLUMN, out);
    out.append("A:").append(Spelling.hex(cpu.accumulator(), 2));
    out.append(" X:").append(Spelling.hex(cpu.indexX(), 2));
    out.append(" Y:").append(Spelling.hex(cpu.indexY(), 2));
    out.append(" P:").append(Spelling.hex(cpu.statusRegister(), 2));
    out.append(" SP:").append(Spelling.hex(cpu.stackPointer(), 2));
    out.append(" PPU:")
        .append(threeWide(probe.ppu().line()))
        .append(',')
        .append(threeWide(probe.ppu().dot()));
    out.append(" CYC:").append(cyclesBefore + console.clock()).append('\n');
  }

  private static String threeWide(int number) {
    return (number < 10 ? "  " : number < 100 ? " " : "") + number;
  }

  private static void padTo(int length, StringBuilder out) {
    while (out.length() < length) {
      out.append(' ');
    }
  }
}
