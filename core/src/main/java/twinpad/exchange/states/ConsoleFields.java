package twinpad.exchange.states;

import java.util.Arrays;

/** Turns the registers of the CPU and the PPU into Twinpad's fields. */
final class ConsoleFields {
  static final int RAM_SIZE = 0x800;
  static final int NAMETABLE_SIZE = 0x400;
  static final int OAM_SIZE = 0x100;
  static final int PALETTE_SIZE = 0x20;

  /** The NMI's bit among the interrupts that the CPU has seen. */
  private static final int NMI = 1;

  private final FieldValues fields;

  ConsoleFields(FieldValues fields) {
    this.fields = fields;
    fields.flag("started", true);
  }

  void cpu(int pc, int s, int a, int x, int y, int p) {
    fields.set("cpu.pc", pc);
    fields.set("cpu.s", s);
    fields.set("cpu.a", a);
    fields.set("cpu.x", x);
    fields.set("cpu.y", y);
    fields.set("cpu.p", p);
  }

  /** An NMI that has been raised. One that is not yet {@code due} waits for another instruction. */
  void pendingNmi(boolean due) {
    fields.flag("bus.nmiLatched", true);
    fields.set("bus.detected", NMI);
    fields.set("bus.polled", due ? NMI : 0);
  }

  /** The dot that the PPU runs next. It must be below the picture, where no fetch is under way. */
  void beam(int line, int dot, boolean oddFrame) {
    fields.set("ppu.line", line);
    fields.set("ppu.dot", dot);
    fields.flag("ppu.oddFrame", oddFrame);
  }

  /** $2000 to $2003. */
  void ppu(int control, int mask, int status, int oamAddress) {
    boolean rendering = (mask & 0x18) != 0;
    fields.set("ppu.control", control);
    fields.set("ppu.fetchControl", control);
    fields.set("ppu.mask", mask);
    fields.flag("ppu.rendering", rendering);
    fields.flag("ppu.skipEnabled", rendering);
    fields.flag("ppu.vblank", (status & 0x80) != 0);
    fields.flag("ppu.spriteZeroHit", (status & 0x40) != 0);
    fields.flag("ppu.evaluator.overflow", (status & 0x20) != 0);
    fields.set("ppu.evaluator.address", oamAddress);
    fields.flag("bus.nmiLine", (status & control & 0x80) != 0);
  }

  void scroll(int v, int t, int x, boolean w, int readBuffer) {
    fields.set("ppu.v", v & 0x7FFF);
    fields.set("ppu.t", t & 0x7FFF);
    fields.set("ppu.x", x & 7);
    fields.flag("ppu.w", w);
    fields.set("ppu.readBuffer", readBuffer);
  }

  /** Others keep bits that the chip does not have. */
  void oam(byte[] stored) {
    byte[] oam = Arrays.copyOf(stored, OAM_SIZE);
    for (int attributes = 2; attributes < OAM_SIZE; attributes += 4) {
      oam[attributes] &= (byte) 0xE3;
    }
    fields.memory("oam", oam);
  }

  /** The first entry of each sprite palette is the background's. */
  void palette(byte[] stored) {
    byte[] palette = new byte[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) {
      palette[i] = (byte) (stored[i % 4 == 0 ? i & 0x0F : i] & 0x3F);
    }
    fields.memory("palette", palette);
  }
}
