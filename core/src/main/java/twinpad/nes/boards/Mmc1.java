package twinpad.nes.boards;

import twinpad.bytes.ByteWriter;
import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** MMC1 (mapper 1), and MMC1A (155), whose RAM is always on: registers loaded a bit at a time. */
class Mmc1 extends Board {
  /** A marker bit that reaches the bottom when four bits have been shifted in. */
  private static final int EMPTY = 0x10;

  private static final int FIX_LAST_BANK = 0x0C;

  private int shifter = EMPTY;
  private int control = FIX_LAST_BANK;
  int chr0;
  private int chr1;
  private int prg;

  Mmc1(Slot slot) {
    super(slot);
  }

  /** A read-modify-write shifts in only its first value, but either can reset the shifter. */
  @Override
  protected boolean ignoresSecondWrite(int value) {
    return (value & 0x80) == 0;
  }

  @Override
  protected boolean keepsWindows(int address, int value) {
    return (value & 0x80) == 0 && (shifter & 1) == 0;
  }

  @Override
  protected void write(int address, int value) {
    if ((value & 0x80) != 0) {
      shifter = EMPTY;
      control |= FIX_LAST_BANK;
      return;
    }
    boolean complete = (shifter & 1) != 0;
    shifter = (shifter >> 1) | ((value & 1) << 4);
    if (complete) {
      switch (address & 0xE000) {
        case 0x8000 -> control = shifter;
        case 0xA000 -> chr0 = shifter;
        case 0xC000 -> chr1 = shifter;
        default -> prg = shifter;
      }
      shifter = EMPTY;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.mirror(Mirroring.screensFirst(control));
    if ((control & 0x10) == 0) {
      banks.chr8k(chr0 >> 1);
    } else {
      banks.chr4k(0x0000, chr0);
      banks.chr4k(0x1000, chr1);
    }
    // SOROM, SUROM and SXROM wire spare CHR lines to the upper lines of PRG ROM and PRG RAM.
    // SEROM (submapper 5) does not bank its 32 KiB at all.
    if (spec.submapper() != 5) {
      mapPrg(banks, spec.prgRomSize() > 0x40000 ? chr0 & 0x10 : 0, 0x0F);
    }
    if ((prg & 0x10) != 0 && spec.mapper() != 155) {
      banks.unmapPrgRam();
    } else if (spec.prgRamSize() == 0x4000) {
      banks.prgRam8k(0x6000, chr0 >> (spec.chrRomSize() > 0x2000 ? 4 : 3), true);
    } else {
      banks.prgRam8k(0x6000, chr0 >> 2, true);
    }
  }

  /** The PRG register chooses the bits of {@code mask} in a bank number, {@code outer} the rest. */
  final void mapPrg(Banks banks, int outer, int mask) {
    int bank = outer | (prg & mask);
    if ((control & 0x08) == 0) {
      banks.prg32k(bank >> 1);
    } else {
      boolean lastFixed = (control & 0x04) != 0;
      banks.prg16k(0x8000, lastFixed ? bank : outer);
      banks.prg16k(0xC000, lastFixed ? outer | mask : bank);
    }
  }

  /** On SOROM the battery keeps the second of two chips. */
  @Override
  protected byte[] widened(byte[] save) {
    return save.length == 0x2000 && spec.prgRamSize() == 0x4000
        ? new ByteWriter().raw(new byte[0x2000]).raw(save).toArray()
        : save;
  }

  @Override
  public void visit(StateVisitor state) {
    shifter = state.upTo("shifter", shifter, 0x1F);
    control = state.upTo("control", control, 0x1F);
    chr0 = state.upTo("chr0", chr0, 0x1F);
    chr1 = state.upTo("chr1", chr1, 0x1F);
    prg = state.upTo("prg", prg, 0x1F);
  }
}
