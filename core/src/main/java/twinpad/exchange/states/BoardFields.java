package twinpad.exchange.states;

/** Turns the registers of the boards that can be imported into Twinpad's fields. */
final class BoardFields {
  private final FieldValues fields;

  BoardFields(FieldValues fields) {
    this.fields = fields;
  }

  void latch(int value) {
    fields.set("board.latch", value & 0xFF);
  }

  /** {@code count} bits of the next value have been written, the first one lowest. */
  void mmc1(int[] registers, int bits, int count) {
    int written = count % 5;
    fields.set("board.control", registers[0] & 0x1F);
    fields.set("board.chr0", registers[1] & 0x1F);
    fields.set("board.chr1", registers[2] & 0x1F);
    fields.set("board.prg", registers[3] & 0x1F);
    fields.set("board.shifter", ((0x10 >> written) | (bits << (5 - written))) & 0x1F);
  }

  /** Others start with $A001 at 0 and the RAM open, so a 0 is taken for never written. */
  void mmc3(int select, int[] registers, boolean horizontal, int ramControl) {
    fields.set("board.select", select);
    fields.set("board.registers", registers);
    fields.flag("board.horizontal", horizontal);
    fields.set("board.ramControl", ramControl == 0 ? 0x80 : ramControl);
  }

  void scanlineCounter(
      int reloadValue, int count, boolean reloading, boolean enabled, boolean irq) {
    fields.set("board.counter.reloadValue", reloadValue);
    fields.set("board.counter.count", reloading ? 0 : count);
    fields.flag("board.counter.reloading", reloading);
    fields.flag("board.counter.enabled", enabled);
    fields.flag("board.counter.irq", irq);
  }

  /** A latch is 0 after tile $FD, and 1 after $FE. */
  void mmc2(int prg, int[] chr, boolean horizontal, int lowLatch, int highLatch) {
    fields.set("board.prg", prg & 0x0F);
    fields.set("board.chr", chr[0] & 0x1F, chr[1] & 0x1F, chr[2] & 0x1F, chr[3] & 0x1F);
    fields.flag("board.mirroring", horizontal);
    fields.set("board.latches", lowLatch, highLatch);
  }

  /** {@code prg} has the banks at $8000, $A000 and $C000, and {@code lowBank} is command 8. */
  void fme7(int command, int[] chr, int lowBank, int[] prg, int mirroring) {
    fields.set("board.command", command & 0x0F);
    fields.set("board.chr", chr);
    fields.set("board.lowBank", lowBank);
    fields.set("board.prg", prg[0] & 0x3F, prg[1] & 0x3F, prg[2] & 0x3F);
    fields.set("board.mirroring", mirroring);
  }

  /** {@code control} is command 13. */
  void cycleCounter(int control, int count, boolean irq) {
    fields.flag("board.irqEnabled", (control & 1) != 0);
    fields.flag("board.counter.counting", (control & 0x80) != 0);
    fields.set("board.counter.value", count & 0xFFFF);
    fields.flag("board.counter.irq", irq);
  }

  void sunsoftSound(int selected, int[] registers) {
    fields.set("board.sound.selected", selected);
    fields.set("board.sound.registers", registers);
  }
}
