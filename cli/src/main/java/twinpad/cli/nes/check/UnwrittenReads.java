package twinpad.cli.nes.check;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import twinpad.machine.Game;
import twinpad.nes.BusCycles;
import twinpad.nes.InputWord;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.WatchedConsole;
import twinpad.nes.cartridge.Chips;
import twinpad.nes.debug.Opcodes;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;
import twinpad.nes.ppu.Picture;

/** Finds each instruction that reads RAM which nothing has written since power-on. */
final class UnwrittenReads implements Shadow.Watcher {
  private static final int OAM_DMA = 0x4014;

  private final Symbols symbols;
  private final List<Finding> findings;

  /** A game with a battery reads the cartridge's RAM first, to look for a save. */
  private final boolean cartridgeRamCounts;

  private final BitSet written = new BitSet();
  private final Set<Integer> blamed = new HashSet<>();

  UnwrittenReads(Game game, Symbols symbols, List<Finding> findings) {
    this.symbols = symbols;
    this.findings = findings;
    cartridgeRamCounts = !game.hasBattery();
  }

  @Override
  public void startFrame(long input) {
    if ((InputWord.shared(input) & InputWord.POWER_BUTTON) != 0) {
      written.clear();
    }
  }

  @Override
  public void stepped(WatchedConsole console, Shadow before) {
    BusCycles cycles = console.cycles();
    for (int i = 0; i < cycles.count(); i++) {
      int place = cycles.place(i);
      if (!cycles.isWrite(i)) {
        boolean fetch = i == 0 && console.last() == WatchedConsole.Step.INSTRUCTION;
        if (isUnwritten(place) && (fetch || Opcodes.isMeant(console, i))) {
          blame(before, fetch ? "ran code at " : "read ", cycles.address(i), place);
        }
      } else if (Places.isRam(place)) {
        written.set(bitOf(place));
      } else if (place == OAM_DMA) {
        checkSprites(console.probe(), cycles.value(i) << 8, before);
      }
    }
  }

  /** A sprite below the picture needs no more than its Y. */
  private void checkSprites(NesProbe probe, int page, Shadow before) {
    for (int address = page; address < page + 256; address++) {
      if (isUnwritten(probe.place(address))
          && (address % 4 == 0 || probe.peek(address & ~3) < Picture.HEIGHT - 1)) {
        blame(before, "had OAM DMA read ", address, probe.place(address));
        return;
      }
    }
  }

  private boolean isUnwritten(int place) {
    return Places.isRam(place)
        && (place < Places.PRG_RAM || cartridgeRamCounts)
        && !written.get(bitOf(place));
  }

  private void blame(Shadow before, String verb, int address, int place) {
    if (blamed.add(before.codePlace)) {
      String name = symbols.nameOf(address, place);
      findings.add(
          Finding.at(
              "unwritten",
              before.frame,
              before.code,
              before.codePlace,
              symbols,
              verb
                  + Spelling.address(address)
                  + (name == null ? "" : " (" + name + ")")
                  + ", which nothing has written since power-on"));
    }
  }

  private static int bitOf(int place) {
    return place < Places.PRG_RAM ? place : Chips.RAM_SIZE + place - Places.PRG_RAM;
  }
}
