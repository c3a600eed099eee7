package twinpad.nes;

import twinpad.nes.apu.Apu;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.controllers.ControllerPorts;
import twinpad.nes.ppu.Ppu;

/**
 * Gives a console a bus that tells what passes over it. Such a bus is a subclass, so a console that
 * nobody watches tests no flag, and a program that watches none does not even link it.
 */
interface Wiring {
  /** The console is still being built, and so far knows only its game. */
  SystemBus connect(Nes nes, Cartridge cartridge, Ppu ppu, Apu apu, ControllerPorts ports);
}
