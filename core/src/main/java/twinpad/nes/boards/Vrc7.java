package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.expansion.Vrc7Sound;
import twinpad.state.StateVisitor;

/** Konami VRC7 (mapper 85), with six channels of FM. A3 or A4 picks a page's second register. */
final class Vrc7 extends VrcBoard {
  private final Vrc7Sound sound;

  Vrc7(Slot slot) {
    super(slot);
    sound = new Vrc7Sound(slot.voice());
  }

  @Override
  protected void write(int address, int value) {
    int lines = spec.submapper() == 1 ? 0x08 : spec.submapper() == 2 ? 0x10 : 0x18;
    int second = (address & lines) != 0 ? 1 : 0;
    switch ((address & 0xF000) | second) {
      case 0x8000, 0x8001 -> prg[second] = value & 0x3F;
      case 0x9000 -> prg[2] = value & 0x3F;
      case 0x9001 -> writeSound(address, value);
      case 0xE000 -> {
        mirroring = value;
        if (soundHeld()) {
          sound.reset();
        }
      }
      case 0xE001 -> timer.latch = value;
      case 0xF000 -> timer.writeControl(value);
      case 0xF001 -> timer.acknowledge();
      default -> chr[2 * ((address >> 12) - 0xA) + second] = value;
    }
  }

  private void writeSound(int address, int value) {
    if (soundHeld()) {
      return;
    }
    if ((address & 0x20) == 0) {
      sound.select(value);
    } else {
      sound.write(value);
    }
  }

  private boolean soundHeld() {
    return (mirroring & 0x40) != 0;
  }

  @Override
  protected void map(Banks banks) {
    mapPrg(banks);
    mapChr(banks);
    banks.mirror(Mirroring.verticalFirst(mirroring));
    if ((mirroring & 0x80) == 0) {
      banks.unmapPrgRam();
    }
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
