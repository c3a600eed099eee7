package twinpad.nes;

/** The CPU's accesses during one step, in order and with the dummy ones. DMA is not among them. */
public final class BusCycles {
  /** The longest instructions take eight cycles. */
  private static final int MOST = 8;

  private final int[] addresses = new int[MOST];
  private final int[] places = new int[MOST];
  private final int[] values = new int[MOST];
  private final int[] formerValues = new int[MOST];
  private int writes;
  private int count;

  BusCycles() {}

  public int count() {
    return count;
  }

  public int address(int cycle) {
    return addresses[cycle];
  }

  /** The {@linkplain Places place} that was accessed. A write that no RAM took has its address. */
  public int place(int cycle) {
    return places[cycle];
  }

  public int value(int cycle) {
    return values[cycle];
  }

  public boolean isWrite(int cycle) {
    return (writes >> cycle & 1) != 0;
  }

  /** What a write to RAM replaced; -1 for any other access. */
  public int formerValue(int cycle) {
    return formerValues[cycle];
  }

  void clear() {
    count = 0;
    writes = 0;
  }

  void add(int address, int place, int value, int formerValue, boolean write) {
    addresses[count] = address;
    places[count] = place;
    values[count] = value;
    formerValues[count] = formerValue;
    writes |= write ? 1 << count : 0;
    count++;
  }
}
