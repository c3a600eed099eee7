package twinpad.nes.cpu;

import java.util.ArrayList;
import java.util.List;
import twinpad.state.TrackedBytes;

/** 64 KiB of RAM that logs every cycle, and stops the CPU after each instruction. */
final class FlatBus extends CpuBus {
  final List<String> cycles = new ArrayList<>();

  FlatBus() {
    super(new TrackedBytes(0x10000), new int[PAGES], new int[PAGES]);
    frameEnded = true;
  }

  static String cycle(int address, int value, String kind) {
    return kind + " " + Integer.toHexString(address) + "=" + Integer.toHexString(value);
  }

  /** Lets what starts within this many cycles take the fast paths, where nothing is logged. */
  void quietFor(int cycles) {
    for (int page = 0; page < PAGES; page++) {
      readPages[page] = page * PAGE_SIZE;
      writePages[page] = page * PAGE_SIZE;
    }
    deadline = clock + QuietPath.MARGIN + cycles;
  }

  void load(int address, int... bytes) {
    for (int i = 0; i < bytes.length; i++) {
      memory[address + i] = (byte) bytes[i];
    }
  }

  int at(int address) {
    return memory[address] & 0xFF;
  }

  @Override
  protected int slowRead(int address) {
    cycles.add(cycle(address, at(address), "read"));
    return at(address);
  }

  @Override
  protected void slowWrite(int address, int value) {
    cycles.add(cycle(address, value, "write"));
    load(address, value);
  }
}
