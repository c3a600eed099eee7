package twinpad.nes.boards;

import java.util.Arrays;
import twinpad.nes.apu.Mmc5Sound;
import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/**
 * MMC5 (mapper 5): the side that faces the CPU. {@link Mmc5Video} is the side that faces the PPU.
 */
final class Mmc5 extends Board {
  private static final int RAM_UNLOCKED = 0b01_10;
  private static final int MAX_SAVE_SIZE = 0x8000;

  private final Mmc5Video video;
  private final Mmc5Sound sound;

  /** $5113-$5117. Bit 7 picks ROM. */
  private final int[] prg = {0, 0, 0, 0, 0xFF};

  private final int[] factors = {0xFF, 0xFF};
  private int prgMode = 3;
  private int ramLock;

  Mmc5(Slot slot) {
    super(slot);
    video = new Mmc5Video(chips, slot.revision());
    sound = new Mmc5Sound(slot.voice());
  }

  @Override
  protected void writeLow(int address, int value) {
    switch (address) {
      case 0x5100 -> prgMode = value & 3;
      case 0x5102 -> ramLock = (ramLock & 0b1100) | (value & 3);
      case 0x5103 -> ramLock = (ramLock & 0b0011) | ((value & 3) << 2);
      case 0x5113, 0x5114, 0x5115, 0x5116, 0x5117 -> prg[address - 0x5113] = value;
      case 0x5205, 0x5206 -> factors[address - 0x5205] = value;
      default -> {
        if (isSound(address)) {
          sound.write(address, value);
        } else {
          video.write(address, value);
        }
      }
    }
  }

  @Override
  protected int read(int address, int value) {
    return switch (address) {
      case 0x5015 -> sound.status();
      case 0x5205 -> (factors[0] * factors[1]) & 0xFF;
      case 0x5206 -> (factors[0] * factors[1]) >> 8;
      default -> video.read(address, value);
    };
  }

  @Override
  protected void map(Banks banks) {
    banks.prgRam8k(0x6000, ramBank(prg[0]), ramLock == RAM_UNLOCKED);
    for (int window = 0; window < 4; window++) {
      int windows = prgMode == 0 ? 4 : prgMode == 1 || (prgMode == 2 && window < 2) ? 2 : 1;
      int register = 1 + (window | (windows - 1));
      int bank = (prg[register] & 0x7F & -windows) | (window & (windows - 1));
      if (register == 4 || prg[register] >= 0x80) {
        banks.prg8k(0x8000 + (window << 13), bank);
      } else {
        banks.prgRam8k(0x8000 + (window << 13), ramBank(bank), ramLock == RAM_UNLOCKED);
      }
    }
    video.map(banks);
  }

  /** Bit 2 chooses between two chips, which are 8 KiB each on a board with 16 KiB. */
  private int ramBank(int bank) {
    return spec.prgRamSize() == 0x4000 ? (bank >> 2) & 1 : bank & 15;
  }

  /** The battery keeps the first chip. */
  @Override
  protected byte[] saveData() {
    return firstBytesOfSave(spec.prgRamSize() == 0x4000 ? 0x2000 : MAX_SAVE_SIZE);
  }

  /** An old header does not tell how large the chip is. */
  @Override
  protected byte[] widened(byte[] save) {
    return save.length == 0x2000
        ? Arrays.copyOf(save, Math.max(save.length, saveData().length))
        : save;
  }

  private static boolean isSound(int address) {
    return address >= 0x5000 && address <= 0x5015;
  }

  @Override
  public int watches() {
    return CYCLES | FETCHES;
  }

  @Override
  public boolean sharesWithPpu(int address) {
    return address < 0x6000 && !isSound(address) && (address < 0x5113 || address > 0x5117);
  }

  @Override
  public void run(int from, int to) {
    sound.run(from, to);
  }

  @Override
  public int fetch(int address, int purpose, int value) {
    return video.fetch(address, purpose, value);
  }

  @Override
  public int plainTiles() {
    return video.tilesArePlain() ? 0x100 : 0;
  }

  @Override
  public int[] backgroundPages(int[] banked) {
    return video.backgroundPages(banked);
  }

  @Override
  public void tilesPassed(int count) {
    video.passTiles(count);
  }

  @Override
  public boolean passesLines() {
    return true;
  }

  @Override
  public void linesPassed(int count) {
    video.passLines(count);
  }

  @Override
  public void fetchesStopped() {
    video.lines.stop();
  }

  @Override
  public void nmiTaken() {
    video.lines.restart();
  }

  @Override
  protected void ppuRegisterWritten(int address, int value) {
    video.overhear(address, value);
  }

  @Override
  public boolean ignoresPpuWrite(int address, int value) {
    return video.ignores(address, value);
  }

  @Override
  public int linesUntilIrq() {
    return video.lines.linesUntilIrq();
  }

  @Override
  public boolean irq() {
    return video.lines.irq();
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("prg", prg, 0, 0xFF);
    state.ints("factors", factors, 0, 0xFF);
    prgMode = state.upTo("prgMode", prgMode, 3);
    ramLock = state.upTo("ramLock", ramLock, 15);
    state.part("video", video);
    state.part("sound", sound);
  }
}
