package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.expansion.Vrc6Sound;
import twinpad.state.StateVisitor;

/** Konami VRC6 (mapper 24, and 26 with A0 and A1 swapped), with two pulses and a sawtooth. */
final class Vrc6 extends VrcBoard {
  /** In the banking style at $B003: the chip, not the bank register, drives CHR A10. */
  private static final int DRIVES_A10 = 0x20;

  private final Vrc6Sound sound;

  Vrc6(Slot slot) {
    super(slot);
    sound = new Vrc6Sound(slot.voice());
  }

  @Override
  protected void write(int address, int value) {
    int register = spec.mapper() == 26 ? ((address & 1) << 1) | ((address >> 1) & 1) : address & 3;
    switch ((address & 0xF000) | register) {
      case 0x8000, 0x8001, 0x8002, 0x8003 -> prg[0] = value & 15;
      case 0xB003 -> mirroring = value;
      case 0xC000, 0xC001, 0xC002, 0xC003 -> prg[1] = value & 0x1F;
      case 0xD000, 0xD001, 0xD002, 0xD003 -> chr[register] = value;
      case 0xE000, 0xE001, 0xE002, 0xE003 -> chr[4 + register] = value;
      case 0xF000 -> timer.latch = value;
      case 0xF001 -> timer.writeControl(value);
      case 0xF002 -> timer.acknowledge();
      case 0xF003 -> {}
      default -> sound.write((address >> 12) - 9, register, value);
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg8k(2 * prg[0], 2 * prg[0] + 1, prg[1], Banks.LAST);
    if ((mirroring & 0x80) == 0) {
      banks.unmapPrgRam();
    }
    for (int window = 0; window < 8; window++) {
      banks.chr1k(window << 10, patternBank(window));
    }
    for (int quarter = 0; quarter < 4; quarter++) {
      banks.nametable(
          quarter,
          (mirroring & 0x10) != 0 ? chips.chr() : chips.nametables,
          nametableBank(quarter));
    }
  }

  private int patternBank(int window) {
    int mode = mirroring & 3;
    if (mode == 0 || (mode > 1 && window < 4)) {
      return chr[window];
    }
    int bank = chr[mode == 1 ? window >> 1 : 2 + (window >> 1)];
    return (mirroring & DRIVES_A10) != 0 ? (bank & 0xFE) | (window & 1) : bank;
  }

  private int nametableBank(int quarter) {
    int bank =
        switch (mirroring & 7) {
          case 1, 5 -> chr[4 + quarter];
          case 2, 3, 4 -> chr[6 + (quarter & 1)];
          default -> chr[6 + (quarter >> 1)];
        };
    return switch (mirroring & (DRIVES_A10 | 15)) {
      case 0x20, 0x27 -> (bank & 0xFE) | (quarter & 1);
      case 0x23, 0x24 -> (bank & 0xFE) | (quarter >> 1);
      case 0x28, 0x2F -> bank & 0xFE;
      case 0x2B, 0x2C -> bank | 1;
      default -> bank;
    };
  }

  @Override
  public void run(int from, int to) {
    super.run(from, to);
    sound.run(from, to);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    state.part("sound", sound);
  }
}
