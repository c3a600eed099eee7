package twinpad.nes.boards;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.ByteWriter;
import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Bandai's FCG, with registers at $6000, and LZ93D50, with registers at $8000 and a latch before
 * its counter. It saves to a 24C02 (mapper 16), an X24C01 (159), or RAM (153, which also has 512
 * KiB). The Datach (157) has a 24C02, and an X24C01 for the cartridges that bring one.
 */
final class BandaiFcg extends CountingBoard {
  private final SerialEeprom eeprom;
  private final @Nullable SerialEeprom external;
  private final boolean hasRam;
  private int saveControl;

  BandaiFcg(Slot slot) {
    super(slot);
    eeprom = new SerialEeprom(spec.mapper() == 159 ? 128 : 256);
    external = spec.mapper() == 157 ? new SerialEeprom(128) : null;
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
    if (external != null && (register < 4 || register == 13)) {
      external.drive(register < 4 ? (value & 8) != 0 : external.clock(), (saveControl & 0x40) != 0);
    }
  }

  @Override
  protected int read(int address, int value) {
    if (address >> 13 != 3 || hasRam) {
      return value;
    }
    // The Datach's barcode reader is on bit 3, and sees no card.
    return external == null
        ? (value & ~0x10) | (eeprom.output() ? 0x10 : 0)
        : (value & ~0x18) | (eeprom.output() && external.output() ? 0x10 : 0);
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
      if (external == null) {
        mapChr(banks);
      }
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
    if (hasRam || !spec.battery()) {
      return super.saveData();
    }
    byte[] cells = eeprom.cells.toArray();
    return external == null
        ? cells
        : new ByteWriter().raw(cells).raw(external.cells.toArray()).toArray();
  }

  /** Other emulators keep the Datach's own EEPROM in a file by itself. */
  @Override
  protected byte[] widened(byte[] save) {
    return external != null && save.length == eeprom.cells.size()
        ? Arrays.copyOf(save, saveData().length)
        : save;
  }

  @Override
  protected void loadSaveData(byte[] data) {
    (hasRam ? chips.prgRam : eeprom.cells).load(data);
    if (external != null) {
      external.cells.load(Arrays.copyOfRange(data, eeprom.cells.size(), data.length));
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    saveControl = state.u8("saveControl", saveControl);
    state.part("eeprom", eeprom);
    if (external != null) {
      state.part("external", external);
    }
  }
}
