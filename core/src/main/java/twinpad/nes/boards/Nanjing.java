package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/** Nanjing's FC-001 (mapper 163): 32 KiB banks, and a pattern table for each half of the screen. */
final class Nanjing extends NametableLatchBoard {
  private static final int FEEDBACK = 4;

  private int high;
  private int mode;

  /** What a game writes and reads back to prove the cartridge. */
  private int feedback;

  Nanjing(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {}

  @Override
  protected void writeLow(int address, int value) {
    int wired = (mode & 1) == 0 ? value : (value & ~3) | ((value & 1) << 1) | ((value >> 1) & 1);
    switch (address >> 8) {
      case 0x50 -> latch = wired;
      case 0x51 -> feedback = (address & 1) == 0 ? wired : feedback ^ ((wired & 1) * FEEDBACK);
      // With 1 MiB, both bits reach the ROM's top line.
      case 0x52 -> high = spec.prgRomSize() == 0x100000 ? (value | (value >> 1)) & 1 : wired;
      case 0x53 -> mode = value;
      default -> {}
    }
  }

  @Override
  protected int read(int address, int value) {
    return (address & 0xF300) == 0x5100 ? (value & ~FEEDBACK) | (~feedback & FEEDBACK) : value;
  }

  @Override
  protected void reset() {
    latch = 0;
    high = 0;
    mode = 0;
    feedback = 0;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(((high & 3) << 4) | (latch & 15) | ((mode & 4) == 0 ? 3 : 0));
    if ((latch & 0x80) != 0) {
      banks.chr4k(0x0000, quarter >> 1);
      banks.chr4k(0x1000, quarter >> 1);
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    high = state.u8("high", high);
    mode = state.u8("mode", mode);
    feedback = state.u8("feedback", feedback);
  }
}
