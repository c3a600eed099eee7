package twinpad.nes;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.nes.apu.Apu;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.cartridge.Chips;
import twinpad.nes.controllers.ControllerPorts;
import twinpad.nes.ppu.Ppu;
import twinpad.state.Derived;

/**
 * Which bytes the CPU has changed, and which registers it has written, in each second or so of a
 * game. Comparing states would miss a byte that changes and changes back. The consoles of a game
 * from {@link #attachedTo} fill it as they run, on any engine. It may hold too much, such as the
 * changes of frames that were taken back, and never too little.
 */
public final class ChangeIndex {
  private static final int PERIOD_BITS = 6;

  /** Registers share this many bits, which come before those of RAM. It is a prime. */
  private static final int REGISTER_BITS = 509;

  private final Map<Integer, int[]> periods = new HashMap<>();

  private ChangeIndex() {}

  /** The same game, with the same identity, whose consoles all fill one new index. */
  public static NesGame attachedTo(NesGame game) {
    return game.withWiring(new ChangeIndex().new Connector());
  }

  /** The index that a game's consoles fill, if any. */
  public static @Nullable ChangeIndex of(NesGame game) {
    return game.wiring() instanceof Connector connector ? connector.index() : null;
  }

  /**
   * False if no console has changed this {@linkplain Places place} while it ran the frames from
   * {@code from} up to {@code to}, by its own count.
   */
  public boolean mayHaveChanged(int place, int from, int to) {
    int index = place < Places.PRG_RAM ? place : Chips.RAM_SIZE + place - Places.PRG_RAM;
    int bit = Places.isRam(place) ? REGISTER_BITS + index : place % REGISTER_BITS;
    for (int period = from >> PERIOD_BITS; period <= (to - 1) >> PERIOD_BITS; period++) {
      int[] bits = periods.get(period);
      if (bits != null && bit >> 5 < bits.length && (bits[bit >> 5] >> (bit & 31) & 1) != 0) {
        return true;
      }
    }
    return false;
  }

  private int[] bitsFor(int frame, int ramSize) {
    int words = (REGISTER_BITS + ramSize + 31) / 32;
    int[] bits = periods.get(frame >> PERIOD_BITS);
    if (bits == null || bits.length < words) {
      bits = bits == null ? new int[words] : Arrays.copyOf(bits, words);
      periods.put(frame >> PERIOD_BITS, bits);
    }
    return bits;
  }

  private final class Connector implements Wiring {
    ChangeIndex index() {
      return ChangeIndex.this;
    }

    @Override
    public SystemBus connect(
        Nes nes, Cartridge cartridge, Ppu ppu, Apu apu, ControllerPorts ports) {
      return new NotingBus(nes, cartridge, ppu, apu, ports);
    }
  }

  @Derived
  private final class NotingBus extends SystemBus {
    private final Nes nes;
    private int[] bits = new int[0];

    NotingBus(Nes nes, Cartridge cartridge, Ppu ppu, Apu apu, ControllerPorts ports) {
      super(nes.game().region(), cartridge, ppu, apu, ports);
      this.nes = nes;
    }

    @Override
    void startFrame(boolean reference, int paused) {
      super.startFrame(reference, paused);
      bits = bitsFor(nes.frame(), Chips.RAM_SIZE + nes.cartridge.chips.prgRam.size());
    }

    @Override
    protected void replace(byte[] memory, int index, int from, int to) {
      super.replace(memory, index, from, to);
      if (((from ^ to) & 0xFF) != 0) {
        set(REGISTER_BITS + index);
      }
    }

    @Override
    protected void slowWrite(int address, int value) {
      int page = writePages[address >> PAGE_BITS];
      int index = page + (address & (PAGE_SIZE - 1));
      if (page == UNMAPPED) {
        set(Places.unmirrored(address) % REGISTER_BITS);
      } else if (memory[index] != (byte) value) {
        set(REGISTER_BITS + index);
      }
      super.slowWrite(address, value);
    }

    private void set(int bit) {
      if (bit >> 5 < bits.length) {
        bits[bit >> 5] |= 1 << (bit & 31);
      }
    }
  }
}
