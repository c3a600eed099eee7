package twinpad.nes;

import twinpad.nes.apu.Dmc;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The two DMA units, for sprites and for samples (NESdev wiki, "DMA"). They halt the CPU on a read
 * cycle, read only on get cycles and write only on put cycles. In any cycle that neither uses, the
 * CPU repeats its read.
 */
final class Dma implements Stateful {
  private static final int OAM_DATA = 0x2004;
  private static final int PAGE_BYTES = 256;

  /** The stages of a sample fetch: its halt cycle has passed, and then its dummy cycle. */
  private static final int IDLE = 0;

  private static final int HALTED = 1;
  private static final int READY = 2;

  private static final int NOTHING = -1;

  private final SystemBus bus;
  private final Dmc dmc;

  /** The 2A07 keeps the repeated reads off the bus, so they cannot disturb a register. */
  private final boolean repeatsReads;

  private boolean oamRequested;
  private int oamPage;

  Dma(SystemBus bus, Dmc dmc, Region region) {
    this.bus = bus;
    this.dmc = dmc;
    repeatsReads = region != Region.PAL;
  }

  void requestOam(int page) {
    oamRequested = true;
    oamPage = page;
  }

  boolean wantsBus() {
    return oamRequested || dmc.wantsByte();
  }

  /** Takes over the cycle under way, and returns in the one in which the CPU gets its read. */
  void run(int haltedAddress) {
    int copied = oamRequested ? 0 : PAGE_BYTES;
    int carried = NOTHING;
    int sample = dmc.wantsByte() ? HALTED : IDLE;
    oamRequested = false;
    repeatRead(haltedAddress);
    while (true) {
      bus.nextCycle();
      boolean get = bus.isGetCycle();
      if (sample == READY && get) {
        bus.deliverSample(bus.readForDma(dmc.address(), haltedAddress));
        sample = IDLE;
        continue;
      }
      sample = nextStage(sample);
      if (copied == PAGE_BYTES && sample == IDLE) {
        return;
      }
      if (copied < PAGE_BYTES && get) {
        int address = (oamPage << 8) | copied;
        int count = sample == IDLE ? bus.copyToOam(address, PAGE_BYTES - copied, haltedAddress) : 0;
        copied += count;
        carried = count > 0 ? NOTHING : bus.readForDma(address, haltedAddress);
      } else if (carried != NOTHING) {
        bus.writeDevice(OAM_DATA, carried);
        carried = NOTHING;
        copied++;
      } else {
        repeatRead(haltedAddress);
      }
    }
  }

  /** A sample that stops just after the halt aborts its fetch. */
  private int nextStage(int stage) {
    if (stage == IDLE) {
      return dmc.wantsByte() ? HALTED : IDLE;
    }
    return stage == HALTED && !dmc.playing() ? IDLE : READY;
  }

  private void repeatRead(int address) {
    if (repeatsReads) {
      bus.readForCpu(address);
    }
  }

  @Override
  public void visit(StateVisitor state) {
    oamRequested = state.flag("oamRequested", oamRequested);
    oamPage = state.u8("oamPage", oamPage);
  }
}
