package twinpad.nes.cartridge;

import twinpad.nes.cpu.CpuBus;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;
import twinpad.state.TrackedBytes;

/**
 * Every memory chip that a bank can select, in one flat array for each bus, so that an access is a
 * table look-up and an index.
 */
public final class Chips implements Stateful {
  public static final int RAM_SIZE = 0x800;
  static final int VIDEO_PAGE_SIZE = 0x400;

  /** The console's RAM, PRG RAM, PRG ROM. */
  public final TrackedBytes cpu;

  /** Nametable RAM, CHR RAM, CHR ROM. */
  public final TrackedBytes video;

  public final Chip ram;
  public final Chip prgRam;
  public final Chip prgRom;
  public final Chip nametables;
  public final Chip chrRam;
  public final Chip chrRom;

  /**
   * {@code content} is PRG ROM and then CHR ROM. The nametable RAM is the console's 2 KiB and then
   * any that the board adds.
   */
  Chips(BoardSpec spec, byte[] content, int nametableSize) {
    int prgRamSize = wholePages(spec.prgRamSize(), CpuBus.PAGE_SIZE);
    int chrRamSize = wholePages(spec.chrRamSize(), VIDEO_PAGE_SIZE);
    cpu = new TrackedBytes(RAM_SIZE + prgRamSize + spec.prgRomSize());
    video = new TrackedBytes(nametableSize + chrRamSize + spec.chrRomSize());
    ram = new Chip(cpu, 0, RAM_SIZE, true);
    prgRam = new Chip(cpu, RAM_SIZE, prgRamSize, true);
    prgRom = new Chip(cpu, RAM_SIZE + prgRamSize, spec.prgRomSize(), false);
    nametables = new Chip(video, 0, nametableSize, true);
    chrRam = new Chip(video, nametableSize, chrRamSize, true);
    chrRom = new Chip(video, nametableSize + chrRamSize, spec.chrRomSize(), false);
    System.arraycopy(content, 0, cpu.bytes, prgRom.start, prgRom.size);
    System.arraycopy(content, prgRom.size, video.bytes, chrRom.start, chrRom.size);
  }

  /** The pattern memory that CHR banks select unless a board says otherwise. */
  public Chip chr() {
    return chrRom.size > 0 ? chrRom : chrRam;
  }

  private static int wholePages(int size, int pageSize) {
    return (size + pageSize - 1) / pageSize * pageSize;
  }

  @Override
  public void visit(StateVisitor state) {
    // The CPU does not track its writes to the console's RAM.
    state.bytes("ram", cpu.bytes, 0, RAM_SIZE);
    prgRam.visit(state, "prgram");
    nametables.visit(state, "nametables");
    chrRam.visit(state, "chr");
  }
}
