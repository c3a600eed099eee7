package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Konami VRC2 and VRC4 (mappers 21, 22, 23 and 25). Boards differ in which two address lines pick a
 * register. Without a submapper both of a mapper's wirings answer, as games tolerate.
 */
final class Vrc4 extends VrcBoard {
  private final boolean vrc2;

  /** The address bits that drive the chip's A0, and those that drive its A1. */
  private final int lowLines;

  private final int highLines;
  private int control;
  private int savedBit;

  Vrc4(Slot slot) {
    super(slot);
    vrc2 = spec.mapper() == 22 || spec.submapper() == 3;
    int lines =
        switch (spec.mapper()) {
          case 21 -> wiring(0x02_04, 0x40_80);
          case 22 -> 0x02_01;
          case 23 -> wiring(0x01_02, 0x04_08);
          default -> wiring(0x02_01, 0x08_04);
        };
    lowLines = lines >> 8;
    highLines = lines & 0xFF;
  }

  private int wiring(int first, int second) {
    return spec.submapper() == 0 ? first | second : spec.submapper() == 2 ? second : first;
  }

  @Override
  protected void write(int address, int value) {
    int register = ((address & lowLines) != 0 ? 1 : 0) | ((address & highLines) != 0 ? 2 : 0);
    switch (address & 0xF000) {
      case 0x8000, 0xA000 -> prg[(address >> 13) & 1] = value & 0x1F;
      case 0x9000 -> {
        // Wai Wai World, a VRC2 game that old headers pass off as VRC4, writes $FF for horizontal.
        if (vrc2 || register == 0) {
          mirroring = vrc2 || (value == 0xFF && spec.submapper() == 0) ? value & 1 : value;
        } else if (register == 2) {
          control = value;
        }
      }
      case 0xF000 -> writeTimer(register, value);
      default -> {
        int window = 2 * ((address >> 12) - 0xB) + (register >> 1);
        chr[window] = withNibble(chr[window], (register & 1) != 0, value & (vrc2 ? 0x0F : 0x1F));
      }
    }
  }

  private void writeTimer(int register, int value) {
    if (register < 2) {
      timer.latch = withNibble(timer.latch & 0xFF, register == 1, value & 15);
    } else if (register == 3) {
      timer.acknowledge();
    } else if (!vrc2) {
      timer.writeControl(value);
    }
  }

  /** A VRC2 without RAM keeps one bit at $6000, which some games check. */
  @Override
  protected void writeLow(int address, int value) {
    savedBit = (address & 0xF000) == 0x6000 ? value & 1 : savedBit;
  }

  @Override
  protected int read(int address, int value) {
    return vrc2 && (address & 0xF000) == 0x6000 ? (value & 0xFE) | savedBit : value;
  }

  @Override
  protected void map(Banks banks) {
    mapSwappablePrg(banks, (control & 2) != 0);
    for (int window = 0; window < chr.length; window++) {
      banks.chr1k(window << 10, spec.mapper() == 22 ? chr[window] >> 1 : chr[window]);
    }
    banks.mirror(Mirroring.verticalFirst(mirroring));
    if (!vrc2 && spec.submapper() != 0) {
      if ((control & 1) == 0) {
        banks.unmapPrgRam();
      } else if (spec.prgRamSize() == 0x800) {
        banks.unmap(0x7000, 0x1000);
      }
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    control = state.u8("control", control);
    savedBit = state.upTo("savedBit", savedBit, 1);
  }
}
