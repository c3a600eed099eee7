package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.expansion.Sunsoft5bSound;
import twinpad.state.StateVisitor;

/** Sunsoft FME-7, and the 5B, which adds three channels of sound (mapper 69). */
final class Fme7 extends CountingBoard {
  private final Sunsoft5bSound sound;
  private int command;
  private int lowBank;
  private boolean irqEnabled;

  Fme7(Slot slot) {
    super(slot);
    sound = new Sunsoft5bSound(slot.voice());
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xE000) {
      case 0x8000 -> command = value & 15;
      case 0xA000 -> writeParameter(value);
      case 0xC000 -> sound.select(value);
      default -> sound.write(value);
    }
  }

  private void writeParameter(int value) {
    switch (command) {
      case 8 -> lowBank = value;
      case 9, 10, 11 -> prg[command - 9] = value & 0x3F;
      case 12 -> mirroring = value;
      case 13 -> {
        irqEnabled = (value & 1) != 0;
        counter.counting = (value & 0x80) != 0;
        counter.irq = false;
      }
      case 14, 15 -> counter.value = DownCounter.withByte(counter.value, command == 15, value);
      default -> chr[command] = value;
    }
  }

  @Override
  protected void map(Banks banks) {
    mapPrg(banks);
    mapChr(banks);
    banks.mirror(Mirroring.verticalFirst(mirroring));
    if ((lowBank & 0x40) == 0) {
      banks.prg8k(0x6000, lowBank & 0x3F);
    } else if ((lowBank & 0x80) != 0) {
      banks.prgRam8k(0x6000, lowBank & 0x3F, true);
    } else {
      banks.unmapPrgRam();
    }
  }

  @Override
  public void run(int from, int to) {
    counter.irq |= counter.count(to - from, 0xFFFF) && irqEnabled;
    sound.run(from, to);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    command = state.upTo("command", command, 15);
    lowBank = state.u8("lowBank", lowBank);
    irqEnabled = state.flag("irqEnabled", irqEnabled);
    state.part("sound", sound);
  }
}
