package twinpad.nes;

import org.jspecify.annotations.Nullable;
import twinpad.nes.cartridge.Chip;
import twinpad.nes.cpu.Cpu;
import twinpad.nes.cpu.CpuBus;
import twinpad.nes.ppu.Ppu;
import twinpad.state.Snapshot;

/** Looks into a console. Nothing here but {@link #poke} changes its state. */
public final class NesProbe {
  private final Nes nes;

  /** A second console, which suffers the side effects of reading a register. */
  private @Nullable Nes standIn;

  private @Nullable Snapshot copy;

  public NesProbe(Nes nes) {
    this.nes = nes;
  }

  public Nes machine() {
    return nes;
  }

  /** What the CPU would read. A register takes a copy of the state, so it costs microseconds. */
  public int peek(int anyAddress) {
    int address = anyAddress & 0xFFFF;
    if (nes.cartridge.readPages[address >> CpuBus.PAGE_BITS] != CpuBus.UNMAPPED) {
      return nes.cartridge.chips.cpu.bytes[nes.cartridge.indexOf(address)] & 0xFF;
    }
    if (standIn == null || copy == null) {
      standIn = nes.game().powerOn();
      copy = Snapshot.of(standIn);
    }
    nes.bus.catchUp();
    copy.capture(nes);
    copy.restore(standIn);
    return standIn.bus.readForCpu(address);
  }

  /** Two bytes, the low one first. */
  public int peekWord(int address) {
    return peek(address) | (peek(address + 1) << 8);
  }

  /**
   * A byte of RAM or ROM by its {@linkplain Places place}, banked in or not; -1 if there is none.
   */
  public int peekPlace(int place) {
    if (place < Places.PRG_RAM) {
      return peek(place);
    }
    boolean rom = place >= Places.PRG_ROM;
    Chip chip = rom ? nes.cartridge.chips.prgRom : nes.cartridge.chips.prgRam;
    int offset = place - (rom ? Places.PRG_ROM : Places.PRG_RAM);
    return offset < chip.size() ? chip.read(offset) : -1;
  }

  /** Changes a byte of RAM or of cartridge RAM, and says whether the address has one. */
  public boolean poke(int address, int value) {
    boolean ram = Places.isRam(place(address));
    if (ram) {
      nes.cartridge.chips.cpu.write(nes.cartridge.indexOf(address & 0xFFFF), value);
    }
    return ram;
  }

  /** Whether RAM or ROM is banked in at an address. */
  public boolean isMemory(int address) {
    return nes.cartridge.indexOf(address & 0xFFFF) >= 0;
  }

  /** The {@linkplain Places place} that an address leads to now. */
  public int place(int address) {
    int index = nes.cartridge.indexOf(address & 0xFFFF);
    return index < 0
        ? Places.unmirrored(address & 0xFFFF)
        : Places.ofIndex(index, nes.cartridge.chips);
  }

  /** The highest address that leads to a place of the cartridge now, or -1. */
  public int addressOf(int place) {
    if (place < Places.PRG_RAM) {
      return place;
    }
    for (int page = CpuBus.PAGES - 1; page >= 0; page--) {
      int address = (page << CpuBus.PAGE_BITS) | (place & (CpuBus.PAGE_SIZE - 1));
      if (place(address) == place) {
        return address;
      }
    }
    return -1;
  }

  /** For its registers. */
  public Cpu cpu() {
    return nes.cpu;
  }

  /** For its registers, its memory and its beam, which has caught up with the CPU. */
  public Ppu ppu() {
    nes.bus.catchUp();
    return nes.ppu;
  }
}
