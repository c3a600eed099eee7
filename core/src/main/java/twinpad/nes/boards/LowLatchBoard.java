package twinpad.nes.boards;

/** A board whose latch lies below the ROM, usually in place of PRG RAM. */
abstract class LowLatchBoard extends LatchBoard {
  LowLatchBoard(Slot slot) {
    super(slot);
  }

  boolean decodes(int address) {
    return address >= 0x6000;
  }

  @Override
  protected final void write(int address, int value) {}

  @Override
  protected final void writeLow(int address, int value) {
    latch = decodes(address) ? value : latch;
  }
}
