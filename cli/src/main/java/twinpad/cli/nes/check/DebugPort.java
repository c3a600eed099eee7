package twinpad.cli.nes.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import twinpad.cli.io.Printing;
import twinpad.machine.Machine;
import twinpad.nes.BusCycles;
import twinpad.nes.WatchedConsole;
import twinpad.nes.debug.Opcodes;
import twinpad.nes.debug.Spelling;

/** Prints what a game writes to two addresses: text to one, and numbers to the other. */
public final class DebugPort implements Shadow.Watcher, AutoCloseable {
  private static final int LONGEST_LINE = 1000;

  private final int textPlace;
  private final int hexPlace;
  private final PrintWriter out;
  private final Shadow shadow;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private int frame;
  private boolean hasText;

  /** A port that is not wanted has the place -1. */
  DebugPort(Machine start, int textPlace, int hexPlace, PrintWriter out) {
    this.textPlace = textPlace;
    this.hexPlace = hexPlace;
    this.out = out;
    shadow = new Shadow(start, List.of(this));
  }

  /** Takes the state that the next frame starts from. */
  public void standAt(Machine machine) {
    shadow.standAt(machine);
  }

  /** Prints the lines of the next frame. */
  public void frame(long input) throws IOException {
    shadow.run(input);
  }

  @Override
  public void stepped(WatchedConsole console, Shadow before) {
    BusCycles cycles = console.cycles();
    for (int i = 0; i < cycles.count(); i++) {
      if (cycles.isWrite(i)
          && (isAt(textPlace, cycles, i) || isAt(hexPlace, cycles, i))
          && Opcodes.isMeant(console, i)) {
        frame = line.size() == 0 ? before.frame : frame;
        take(cycles.value(i), isAt(textPlace, cycles, i));
      }
    }
  }

  /** Numbers without text have nothing else to end their line. */
  @Override
  public void endFrame(int ended, int cycles) {
    if (!hasText) {
      close();
    }
  }

  /** Prints a line that was begun. */
  @Override
  public void close() {
    if (line.size() > 0) {
      out.println("frame " + frame + ": " + Printing.oneLine(line.toString(UTF_8)));
      out.flush();
      line.reset();
      hasText = false;
    }
  }

  private void take(int value, boolean text) {
    boolean ends = text && (value == '\n' || value == 0);
    if (!text) {
      line.writeBytes(
          ((line.size() > 0 && !hasText ? " " : "") + Spelling.hex(value, 2)).getBytes(UTF_8));
    } else if (!ends) {
      line.write(value);
      hasText = true;
    }
    if (ends || line.size() >= LONGEST_LINE) {
      close();
    }
  }

  private static boolean isAt(int place, BusCycles cycles, int cycle) {
    return cycles.place(cycle) == place || cycles.address(cycle) == place;
  }
}
