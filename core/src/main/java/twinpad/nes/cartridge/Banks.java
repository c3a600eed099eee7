package twinpad.nes.cartridge;

import static twinpad.nes.cpu.CpuBus.PAGES;
import static twinpad.nes.cpu.CpuBus.PAGE_BITS;
import static twinpad.nes.cpu.CpuBus.PAGE_SIZE;
import static twinpad.nes.cpu.CpuBus.UNMAPPED;

import java.util.Arrays;
import twinpad.state.Derived;

/**
 * What a board shows in each window of the two address spaces. Bank numbers are in units of the
 * window's size, and wrap at the chip's size; negative ones count back from the end.
 *
 * <p>Before each {@link Board#map} the windows return to those of a board without a mapper: PRG RAM
 * at $6000, the first 32 KiB of PRG, the first 8 KiB of CHR, and the soldered mirroring.
 */
@Derived
public final class Banks {
  public static final int LAST = -1;

  static final int VIDEO_PAGES = 16;
  private static final int KIB = 0x400;

  final int[] readPages = new int[PAGES];
  final int[] writePages = new int[PAGES];
  final int[] videoPages = new int[VIDEO_PAGES];

  private final Chips chips;
  private final int[] plainReadPages;
  private final int[] plainWritePages;
  private final int[] plainVideoPages;

  Banks(Chips chips, Mirroring soldered) {
    this.chips = chips;
    Arrays.fill(readPages, UNMAPPED);
    Arrays.fill(writePages, UNMAPPED);
    cpu(0x0000, 8 * KIB, chips.ram, 0, true);
    prgRam8k(0x6000, 0, true);
    prg32k(0);
    chr8k(0);
    mirror(soldered);
    plainReadPages = readPages.clone();
    plainWritePages = writePages.clone();
    plainVideoPages = videoPages.clone();
  }

  void clear() {
    System.arraycopy(plainReadPages, 0, readPages, 0, PAGES);
    System.arraycopy(plainWritePages, 0, writePages, 0, PAGES);
    System.arraycopy(plainVideoPages, 0, videoPages, 0, VIDEO_PAGES);
  }

  public void prg8k(int address, int bank) {
    cpu(address, 8 * KIB, chips.prgRom, bank, false);
  }

  /** The four windows of $8000-$FFFF. */
  public void prg8k(int first, int second, int third, int fourth) {
    prg8k(0x8000, first);
    prg8k(0xA000, second);
    prg8k(0xC000, third);
    prg8k(0xE000, fourth);
  }

  /** A bank at $8000, and the last bank at $C000. */
  public void prg16kAndLast(int bank) {
    prg16k(0x8000, bank);
    prg16k(0xC000, LAST);
  }

  public void prg16k(int address, int bank) {
    cpu(address, 16 * KIB, chips.prgRom, bank, false);
  }

  public void prg32k(int bank) {
    cpu(0x8000, 32 * KIB, chips.prgRom, bank, false);
  }

  /** Writes to a window that is not {@code writable} reach the board instead. */
  public void prgRam8k(int address, int bank, boolean writable) {
    cpu(address, 8 * KIB, chips.prgRam, bank, writable);
  }

  /** Any window of the CPU's space, in multiples of 2 KiB. An absent chip leaves open bus. */
  public void cpu(int address, int size, Chip chip, int bank, boolean writable) {
    if (chip.size == 0) {
      unmap(address, size);
      return;
    }
    for (int offset = 0; offset < size; offset += PAGE_SIZE) {
      int page = (address + offset) >> PAGE_BITS;
      int index = chip.indexOf(bank * size + offset);
      readPages[page] = index;
      writePages[page] = writable ? index : UNMAPPED;
    }
  }

  /** No memory answers here: reads and writes reach the board. */
  public void unmap(int address, int size) {
    for (int page = address >> PAGE_BITS; page < (address + size) >> PAGE_BITS; page++) {
      readPages[page] = UNMAPPED;
      writePages[page] = UNMAPPED;
    }
  }

  public void unmapPrgRam() {
    unmap(0x6000, 8 * KIB);
  }

  public void chr1k(int address, int bank) {
    video(address, KIB, chips.chr(), bank);
  }

  public void chr2k(int address, int bank) {
    video(address, 2 * KIB, chips.chr(), bank);
  }

  public void chr4k(int address, int bank) {
    video(address, 4 * KIB, chips.chr(), bank);
  }

  public void chr8k(int bank) {
    video(0, 8 * KIB, chips.chr(), bank);
  }

  public void mirror(Mirroring mirroring) {
    for (int quarter = 0; quarter < 4; quarter++) {
      nametable(quarter, chips.nametables, mirroring.page(quarter));
    }
  }

  /** One quarter of $2000-$2FFF, and its mirror above $3000. */
  public void nametable(int quarter, Chip chip, int bank) {
    video(0x2000 + quarter * KIB, KIB, chip, bank);
    videoPages[12 + quarter] = videoPages[8 + quarter];
  }

  /** Any window of the PPU's space, in multiples of 1 KiB. An absent chip changes nothing. */
  public void video(int address, int size, Chip chip, int bank) {
    for (int offset = 0; offset < size && chip.size > 0; offset += KIB) {
      videoPages[(address + offset) / KIB] = chip.indexOf(bank * size + offset);
    }
  }
}
