package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Bandai's FCG, with registers at $6000, and LZ93D50, with registers at $8000 and a latch before
 * its counter. It saves to a 24C02 (mapper 16), an X24C01 (159), or RAM (153, which also has 512
 * KiB).
 */
final class BandaiFcg extends CountingBoard {
  private final SerialEeprom eeprom;
  private final boolean hasRam;
  private int saveControl;

  BandaiFcg(Slot slot) {
    super(slot);
    eeprom = new SerialEeprom(spec.mapper() == 159 ? 128 : 256);
    hasRam = spec.mapper() == 153;
  }

  @Override
  protected void writeLow(int address, int value) {
    if (address >= 0x6000 && spec.mapper() == 16 && spec.submapper() != 5) {
      writeRegister(address & 15, value, false);
    }
  }

  @Override
  protected void write(int address, int value) {
    if (spec.submapper() != 4) {
      writeRegister(address & 15, value, true);
    }
  }

  private void writeRegister(int register, int value, boolean latched) {
    switch (register) {
      case 8 -> prg[0] = value & 15;
      case 9 -> mirroring = value;
      case 10 -> {
        counter.counting = (value & 1) != 0;
        counter.irq = false;
        counter.value = latched ? reload : counter.value;
      }
      case 11, 12 -> {
        reload = DownCounter.withByte(latched ? reload : counter.value, register == 12, value);
        counter.value = latched ? counter.value : reload;
      }
      case 13 -> {
        saveControl = value;
        eeprom.drive((value & 0x20) != 0, (value & 0x40) != 0);
      }
      case 14, 15 -> {}
      default -> chr[register] = value;
    }
  }

  @Override
  protected int read(int address, int value) {
    return address >> 13 == 3 && !hasRam ? (value & ~0x10) | (eeprom.output() ? 0x10 : 0) : value;
  }

  @Override
  protected void map(Banks banks) {
    banks.mirror(Mirroring.verticalFirst(mirroring));
    if (hasRam) {
      int outer = ((chr[0] | chr[1] | chr[2] | chr[3]) & 1) << 4;
      banks.prg16k(0x8000, outer | prg[0]);
      banks.prg16k(0xC000, outer | 15);
    } else {
      banks.prg16kAndLast(prg[0]);
      mapChr(banks);
    }
    if (!hasRam || (saveControl & 0x20) == 0) {
      banks.unmapPrgRam();
    }
  }

  @Override
  public void run(int from, int to) {
    counter.irq |= counter.count(to - from, 0xFFFF);
  }

  @Override
  protected byte[] saveData() {
    return hasRam || !spec.battery() ? super.saveData() : eeprom.cells.toArray();
  }

  @Override
  protected void loadSaveData(byte[] data) {
    (hasRam ? chips.prgRam : eeprom.cells).load(data);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    saveControl = state.u8("saveControl", saveControl);
    state.part("eeprom", eeprom);
  }
}
