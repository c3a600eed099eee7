package twinpad.nes.cpu;

import java.util.ArrayList;
import java.util.List;

/** 64 KiB of RAM that logs every cycle, and stops the CPU after each instruction. */
final class FlatBus extends CpuBus {
  final List<String> cycles = new ArrayList<>();

  FlatBus() {
    super(new byte[0x10000], new int[PAGES], new int[PAGES]);
    frameEnded = true;
  }

  static String cycle(int address, int value, String kind) {
    return kind + " " + Integer.toHexString(address) + "=" + Integer.toHexString(value);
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
