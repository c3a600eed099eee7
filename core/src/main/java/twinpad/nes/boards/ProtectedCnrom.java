package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/**
 * CNROM as copy protection (mapper 185): the CHR ROM answers for only one value of the latch, which
 * submappers 4-7 give. Where the header does not say, the game's own check decides: every known
 * game makes its first two reads of $2007 with the ROM off.
 */
final class ProtectedCnrom extends ConflictingLatchBoard {
  private static final int PROBING_READS = 2;

  private int reads;

  ProtectedCnrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {}

  @Override
  protected void reset() {
    reads = 0;
  }

  @Override
  public int watches() {
    return FETCHES;
  }

  @Override
  public int fetch(int address, int purpose, int value) {
    if (address >= 0x2000) {
      return value;
    }
    boolean enabled =
        spec.submapper() >= 4 ? (latch & 3) == spec.submapper() - 4 : reads == PROBING_READS;
    if (purpose == DATA_PORT && reads < PROBING_READS) {
      reads++;
    }
    // The bus still holds the address, and a resistor pulls bit 0 up.
    return enabled ? value : (address & 0xFF) | 1;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    reads = state.upTo("reads", reads, PROBING_READS);
  }
}
