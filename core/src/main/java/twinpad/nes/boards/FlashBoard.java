package twinpad.nes.boards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/**
 * A board that saves by rewriting its PRG ROM, an SST39SF0x0 flash chip. A sector that is changed
 * moves into PRG RAM, so that snapshots and hashes cover the few that games save to and not the
 * whole chip. Commands finish at once.
 */
abstract class FlashBoard extends LatchBoard {
  private static final int SECTOR = 0x1000;
  private static final int FREE = -1;
  private static final int MANUFACTURER = 0xBF;

  /** Steps of a command: two unlocking writes and a code, twice over for an erase. */
  private static final int COMMAND = 2;

  private static final int ERASE_UNLOCK = 3;
  private static final int ERASE_COMMAND = 5;
  private static final int PROGRAM = 6;

  /** For each 4 KiB of PRG RAM, the sector that it holds. */
  private final int[] sectors;

  private int step;
  private boolean identifying;

  FlashBoard(Slot slot) {
    super(slot);
    sectors = new int[spec.battery() ? chips.prgRam.size() / SECTOR : 0];
    Arrays.fill(sectors, FREE);
  }

  final void mapFlash(Banks banks, int address, int size, int bank) {
    if (spec.battery()) {
      banks.unmapPrgRam();
    }
    for (int offset = 0; offset < size; offset += SECTOR) {
      int sector = sectorAt(bank * size + offset);
      int slot = slotOf(sector);
      banks.cpu(
          address + offset,
          SECTOR,
          slot < 0 ? chips.prgRom : chips.prgRam,
          slot < 0 ? sector : slot,
          false);
    }
    if (identifying) {
      banks.unmap(address, size);
    }
  }

  @Override
  protected int read(int address, int value) {
    if (!identifying || address < 0x8000) {
      return value;
    }
    // $B5, $B6 and $B7 are the chips of 128, 256 and 512 KiB.
    return (address & 1) == 0 ? MANUFACTURER : 0xB5 + Math.min(chips.prgRom.size() >> 18, 2);
  }

  /** A write at this offset of the chip. */
  final void writeFlash(int offset, int value) {
    int command = ((offset & 0x7FFF) << 8) | value;
    int reached = step;
    step = 0;
    if (reached == PROGRAM) {
      program(offset, value);
    } else if (reached == ERASE_COMMAND && value == 0x30) {
      erase(offset);
    } else if (reached == COMMAND && command == 0x5555_A0) {
      step = PROGRAM;
    } else if (reached == COMMAND && command == 0x5555_80) {
      step = ERASE_UNLOCK;
    } else if (value == 0xF0 || (reached == COMMAND && command == 0x5555_90)) {
      identifying = value != 0xF0;
    } else if (reached % 3 < 2 && command == (reached % 3 == 0 ? 0x5555_AA : 0x2AAA_55)) {
      step = reached + 1;
    }
  }

  /** Programming can only clear bits. */
  private void program(int offset, int value) {
    int slot = claim(sectorAt(offset));
    if (slot >= 0) {
      int index = slot * SECTOR + offset % SECTOR;
      chips.prgRam.write(index, chips.prgRam.read(index) & value);
    }
  }

  private void erase(int offset) {
    int slot = claim(sectorAt(offset));
    for (int i = 0; slot >= 0 && i < SECTOR; i++) {
      chips.prgRam.write(slot * SECTOR + i, 0xFF);
    }
  }

  /** The sector's place in PRG RAM, or -1 if there is no room left. */
  private int claim(int sector) {
    if (slotOf(sector) < 0 && slotOf(FREE) >= 0) {
      int slot = slotOf(FREE);
      sectors[slot] = sector;
      for (int i = 0; i < SECTOR; i++) {
        chips.prgRam.write(slot * SECTOR + i, chips.prgRom.read(sector * SECTOR + i));
      }
    }
    return slotOf(sector);
  }

  private int slotOf(int sector) {
    int slot = sectors.length - 1;
    while (slot >= 0 && sectors[slot] != sector) {
      slot--;
    }
    return slot;
  }

  private int sectorAt(int offset) {
    return Math.floorMod(offset, chips.prgRom.size()) / SECTOR;
  }

  /** The whole chip. */
  @Override
  protected byte[] saveData() {
    byte[] image = spec.battery() ? chips.prgRom.toArray() : new byte[0];
    byte[] changed = chips.prgRam.toArray();
    for (int slot = 0; slot < sectors.length; slot++) {
      int start = sectors[slot] * SECTOR;
      if (sectors[slot] != FREE) {
        System.arraycopy(
            changed, slot * SECTOR, image, start, Math.min(SECTOR, image.length - start));
      }
    }
    return image;
  }

  @Override
  protected boolean fits(byte[] image) {
    return changedSectors(image).size() <= sectors.length;
  }

  @Override
  protected void loadSaveData(byte[] image) {
    Arrays.fill(sectors, FREE);
    for (int sector : changedSectors(image)) {
      int slot = claim(sector);
      for (int i = 0; i < Math.min(SECTOR, image.length - sector * SECTOR); i++) {
        chips.prgRam.write(slot * SECTOR + i, image[sector * SECTOR + i]);
      }
    }
  }

  private List<Integer> changedSectors(byte[] image) {
    List<Integer> changed = new ArrayList<>();
    for (int i = 0; i < image.length; i++) {
      if ((image[i] & 0xFF) != chips.prgRom.read(i)) {
        changed.add(i / SECTOR);
        i |= SECTOR - 1;
      }
    }
    return changed;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    state.ints("sectors", sectors, FREE, sectorAt(-1));
    step = state.upTo("step", step, PROGRAM);
    identifying = state.flag("identifying", identifying);
  }
}
