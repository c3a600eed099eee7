package twinpad.nes.cartridge;

import static twinpad.nes.cpu.CpuBus.PAGES;
import static twinpad.nes.cpu.CpuBus.PAGE_BITS;
import static twinpad.nes.cpu.CpuBus.PAGE_SIZE;
import static twinpad.nes.cpu.CpuBus.UNMAPPED;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.apu.Voice;
import twinpad.nes.revision.Revision;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The cartridge connector: a board, the page tables that it selects, and a Game Genie between. */
public final class Cartridge implements Stateful {
  public final Chips chips;
  public final Board board;

  /** The CPU's fast path: the banks, less the pages that a cheat changes. */
  @Derived public final int[] readPages = new int[PAGES];

  /** The banks that the PPU sees. They change only once it has caught up. */
  @Derived public final int[] videoPages = new int[Banks.VIDEO_PAGES];

  private final Banks banks;
  @Derived private final Cheat[] cheats;
  @Derived private final Cheat[] ramCheats;

  /**
   * Only the Vs. System has one. Its four screens are on the main board, whatever a mapper says.
   */
  private final @Nullable VsProtection arcade;

  public Cartridge(
      BoardType type, BoardSpec spec, byte[] content, List<Cheat> cheats, Voice voice) {
    this(type, spec, content, cheats, voice, Revision.LATEST, SettingValues.NONE);
  }

  /** {@code content} is PRG ROM and then CHR ROM. */
  public Cartridge(
      BoardType type,
      BoardSpec spec,
      byte[] content,
      List<Cheat> cheats,
      Voice voice,
      Revision revision,
      SettingValues settings) {
    arcade =
        settings.get(Setting.VS_PPU) == 0
            ? null
            : new VsProtection(settings.get(Setting.VS_HARDWARE));
    int fourScreen = spec.mirroring() == Mirroring.FOUR_SCREEN ? 0x800 : 0;
    chips = new Chips(spec, content, 0x800 + Math.max(fourScreen, type.extraNametableSize()));
    board = type.factory().apply(new Board.Slot(spec, chips, voice, revision));
    banks = new Banks(chips, spec.mirroring());
    this.cheats = select(cheats, false);
    ramCheats = select(cheats, true);
    remap();
  }

  private static Cheat[] select(List<Cheat> cheats, boolean inRam) {
    List<Cheat> selected = new ArrayList<>(cheats);
    selected.removeIf(cheat -> cheat.isInRam() != inRam);
    return selected.toArray(new Cheat[0]);
  }

  /** Writes the cheats in RAM, where the board has that RAM switched on. */
  public void startFrame() {
    for (Cheat cheat : ramCheats) {
      int page = banks.writePages[cheat.address() >> PAGE_BITS];
      if (page != UNMAPPED
          && (cheat.expected() == Cheat.ALWAYS || cheat.expected() == peek(cheat.address(), 0))) {
        chips.cpu.write(page + (cheat.address() & (PAGE_SIZE - 1)), cheat.value());
      }
    }
  }

  /**
   * Where the byte that is banked in at an address lies in {@link Chips#cpu}; negative if none is.
   */
  public int indexOf(int address) {
    int page = banks.readPages[address >> PAGE_BITS];
    return page == UNMAPPED ? UNMAPPED : page + (address & (PAGE_SIZE - 1));
  }

  public int[] writePages() {
    return banks.writePages;
  }

  /** A CPU read at $4020 or above that the fast path did not answer. */
  public int read(int address, int openBus) {
    boolean mapped = banks.readPages[address >> PAGE_BITS] != UNMAPPED;
    int value = mapped ? peek(address, openBus) : board.read(address, openBus);
    if (board.remapWanted) {
      remap();
    }
    if (arcade != null) {
      value = arcade.read(address, value);
    }
    for (Cheat cheat : cheats) {
      if (cheat.address() == address
          && (cheat.expected() == Cheat.ALWAYS || cheat.expected() == value)) {
        return cheat.value();
      }
    }
    return value;
  }

  /**
   * A CPU write at $4020 or above that no RAM took. Returns whether it changed what the PPU is to
   * see, in which case {@link #showVideoBanks} must follow.
   */
  public boolean write(int address, int value, boolean consecutive) {
    if (address < 0x8000) {
      board.writeLow(address, value);
    } else if (!(consecutive && board.ignoresSecondWrite(value))) {
      int seen = board.hasBusConflicts() ? value & peek(address, value) : value;
      boolean kept = board.keepsWindows(address, seen);
      board.write(address, seen);
      if (kept) {
        return false;
      }
    }
    mapCpu();
    return videoBanksChanged();
  }

  private boolean videoBanksChanged() {
    int difference = 0;
    for (int page = 0; page < videoPages.length; page++) {
      difference |= videoPages[page] ^ banks.videoPages[page];
    }
    return difference != 0;
  }

  public void showVideoBanks() {
    System.arraycopy(banks.videoPages, 0, videoPages, 0, videoPages.length);
  }

  /** A read on the PPU's bus, for a board that watches them. */
  public int fetch(int address, int purpose, int value) {
    int answer = board.fetch(address, purpose, value);
    if (board.remapWanted) {
      remap();
    }
    return answer;
  }

  public void writeVideo(int address, int value) {
    int index = videoPages[address >> 10] + (address & 0x3FF);
    boolean writable = index < chips.chrRom.start && (address >= 0x2000 || !board.protectsChr());
    if (writable && chips.video.bytes[index] != (byte) value) {
      chips.video.write(index, value);
    }
  }

  public void ppuRegisterWritten(int address, int value) {
    board.ppuRegisterWritten(address, value);
  }

  public void reset() {
    board.reset();
    remap();
  }

  public byte[] saveData() {
    return board.saveData();
  }

  /** A shorter save of another emulator in this board's size; any other as it is. */
  public byte[] widened(byte[] save) {
    return board.widened(save);
  }

  public boolean fits(byte[] saveData) {
    return board.fits(saveData);
  }

  public void loadSaveData(byte[] data) {
    board.loadSaveData(data);
    remap();
  }

  private int peek(int address, int openBus) {
    int page = banks.readPages[address >> PAGE_BITS];
    return page == UNMAPPED ? openBus : chips.cpu.bytes[page + (address & (PAGE_SIZE - 1))] & 0xFF;
  }

  private void remap() {
    mapCpu();
    showVideoBanks();
  }

  private void mapCpu() {
    board.remapWanted = false;
    banks.clear();
    board.map(banks);
    if (arcade != null) {
      banks.mirror(Mirroring.FOUR_SCREEN);
    }
    System.arraycopy(banks.readPages, 0, readPages, 0, PAGES);
    for (Cheat cheat : cheats) {
      readPages[cheat.address() >> PAGE_BITS] = UNMAPPED;
    }
  }

  @Override
  public void visit(StateVisitor state) {
    chips.visit(state);
    state.part("board", board);
    if (arcade != null) {
      state.part("protection", arcade);
    }
    if (state.loading()) {
      remap();
    }
  }
}
