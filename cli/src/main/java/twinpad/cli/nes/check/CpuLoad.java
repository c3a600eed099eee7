package twinpad.cli.nes.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import twinpad.nes.BusCycles;
import twinpad.nes.WatchedConsole;
import twinpad.nes.cpu.Cpu;
import twinpad.nes.debug.Opcodes;

/**
 * How much of each frame the CPU was busy. It waits during a turn of a loop that leaves the
 * registers as they were, changes no memory and writes to no chip.
 */
public final class CpuLoad implements Shadow.Watcher, Closeable {
  private static final int JMP = 0x4C;

  private final Writer out;
  private long lastRegisters;
  private int turnStart;
  private boolean disturbed;
  private int waited;

  private int frames;
  private double sum;
  private double most = -1;
  private int busiestFrame;

  /** The mean and the highest share, in per cent. */
  public record Summary(
      @Nullable Double busyPercent,
      @Nullable Double busiestPercent,
      @Nullable Integer busiestFrame) {
    static final Summary NONE = new Summary(null, null, null);
  }

  CpuLoad(OutputStream file) {
    out = new BufferedWriter(new OutputStreamWriter(file, UTF_8));
  }

  @Override
  public void startFrame(long input) {
    waited = 0;
    disturbed = true;
  }

  @Override
  public void stepped(WatchedConsole console, Shadow before) {
    BusCycles cycles = console.cycles();
    for (int i = 0; i < cycles.count(); i++) {
      disturbed |= cycles.isWrite(i) && cycles.formerValue(i) != cycles.value(i);
    }
    if (console.last() != WatchedConsole.Step.INSTRUCTION) {
      disturbed = true;
      return;
    }
    Cpu cpu = console.probe().cpu();
    int opcode = cycles.value(0);
    if (cpu.programCounter() <= before.code
        && (opcode == JMP || Opcodes.mode(opcode) == Opcodes.Mode.RELATIVE)) {
      long registers =
          (long) cpu.programCounter() << 40
              | (long) cpu.statusRegister() << 32
              | (long) cpu.stackPointer() << 24
              | cpu.accumulator() << 16
              | cpu.indexX() << 8
              | cpu.indexY();
      waited += !disturbed && registers == lastRegisters ? console.clock() - turnStart : 0;
      lastRegisters = registers;
      turnStart = console.clock();
      disturbed = false;
    }
  }

  @Override
  public void endFrame(int frame, int cycles) throws IOException {
    double percent = 100.0 * (cycles - waited) / cycles;
    out.write(frame + " " + (cycles - waited) + " " + cycles + " " + rounded(percent) + "\n");
    frames++;
    sum += percent;
    if (percent > most) {
      most = percent;
      busiestFrame = frame;
    }
  }

  Summary summary() {
    return frames == 0
        ? Summary.NONE
        : new Summary(rounded(sum / frames), rounded(most), busiestFrame);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private static double rounded(double percent) {
    return Math.round(10 * percent) / 10.0;
  }
}
