package twinpad.nes;

import twinpad.nes.apu.Apu;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.controllers.ControllerPorts;
import twinpad.nes.ppu.Ppu;
import twinpad.state.Derived;

/** Takes the slow path in every cycle, notes each access, and stops the CPU after each step. */
@Derived
final class WatchedBus extends SystemBus {
  final BusCycles cycles = new BusCycles();
  private final Cartridge cartridge;

  WatchedBus(Nes nes, Cartridge cartridge, Ppu ppu, Apu apu, ControllerPorts ports) {
    super(nes.game().region(), cartridge, ppu, apu, ports);
    this.cartridge = cartridge;
  }

  int clock() {
    return clock;
  }

  @Override
  protected int slowRead(int address) {
    int index = cartridge.indexOf(address);
    int value = super.slowRead(address);
    note(address, index, value, -1, false);
    return value;
  }

  @Override
  protected void slowWrite(int address, int value) {
    int page = writePages[address >> PAGE_BITS];
    int index = page == UNMAPPED ? UNMAPPED : page + (address & (PAGE_SIZE - 1));
    int former = index < 0 ? -1 : memory[index] & 0xFF;
    super.slowWrite(address, value);
    note(address, index, value, former, true);
  }

  private void note(int address, int index, int value, int former, boolean write) {
    int place = index < 0 ? Places.unmirrored(address) : Places.ofIndex(index, cartridge.chips);
    cycles.add(address, place, value, former, write);
    deadline = 0;
    frameEnded = true;
  }
}
