package twinpad.nes.ppu;

import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Cartridge;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;
import twinpad.state.TrackedBytes;

/**
 * The PPU's memory bus. Its low eight pins carry first the address and then the data, so a read
 * takes two dots: one puts the low byte into an external latch, and the next reads with that latch
 * and whatever the high pins say by then (AccuracyCoin, "Hybrid Addresses").
 */
final class VideoBus implements Stateful {
  @Derived final byte[] memory;
  @Derived private final TrackedBytes tracked;
  @Derived final int[] pages;
  final boolean fetchesWatched;
  final boolean everyFetchWatched;
  final boolean a12Watched;
  final boolean fallsWatched;
  private final boolean idleAddressesWatched;
  private final int a12FilterDots;
  final Board board;
  private final Cartridge cartridge;

  private int latch;
  private int data;

  /** Followed only for a board that watches it. */
  private boolean a12;

  private int a12FellAt;

  @Derived private int lineRises;
  @Derived private int fellBeforeLine;

  /** The six high pins. Only the dot path sets them, and they are read only on the same dot. */
  @Derived private int highPins;

  VideoBus(Cartridge cartridge) {
    this.cartridge = cartridge;
    board = cartridge.board;
    tracked = cartridge.chips.video;
    memory = tracked.bytes;
    pages = cartridge.videoPages;
    fetchesWatched = (board.watches() & Board.FETCHES) != 0;
    everyFetchWatched = fetchesWatched && !board.passesLines();
    a12Watched = (board.watches() & Board.A12) != 0;
    fallsWatched = (board.watches() & Board.A12_FALLS) != 0;
    idleAddressesWatched = (board.watches() & Board.IDLE_ADDRESSES) != 0;
    a12FilterDots = board.a12FilterDots();
  }

  /** A dot that neither latches nor reads. */
  void show(int address) {
    highPins = address & 0x3F00;
  }

  /** The first dot of a read. */
  void start(int address, int time) {
    latch = address & 0xFF;
    show(address);
    drive(address, time);
  }

  /**
   * The first dot of a rendering fetch, when a read for $2007 falls on it. The latch is open while
   * the pins still carry data, and keeps that (AccuracyCoin, "ALE + Read").
   */
  int startDuringRead(int address, int time) {
    start((address & 0x3F00) | data, time);
    return finish(address, Board.DATA_PORT);
  }

  /** The second dot of a read. */
  int finish(int address, int purpose) {
    show(address);
    return fetch(highPins | latch, purpose);
  }

  /** Both dots of a read that nothing disturbs. The caller reports A12. */
  int fetch(int address, int purpose) {
    int value = peek(address);
    latch = address & 0xFF;
    data = fetchesWatched ? cartridge.fetch(address, purpose, value) : value;
    return data;
  }

  int peek(int address) {
    return memory[pages[address >> 10] + (address & 0x3FF)] & 0xFF;
  }

  int editionAt(int address) {
    return tracked.editionAt(pages[address >> 10] + (address & 0x3FF));
  }

  void write(int address, int value) {
    cartridge.writeVideo(address, value);
  }

  /**
   * A write for $2007 on a dot of a rendering fetch, whose address it takes. If the latch is open
   * on that dot, it takes the data as the address's low byte.
   */
  void writeDuringFetch(int value, boolean latchOpen) {
    latch = latchOpen ? value : latch;
    data = value;
    write(highPins | latch, value);
  }

  /**
   * A write that the next one runs into. It stores the low byte of its own address, which is still
   * on the pins. Then the latch opens on the next write's value, which lands at that value's
   * address.
   */
  void writeOverlapped(int address, int nextValue) {
    write(address, address & 0xFF);
    write((address & 0x3F00) | nextValue, nextValue);
  }

  /** The pins show this address from the dot {@code time} on. */
  void drive(int address, int time) {
    if (a12Watched && a12 != ((address & 0x1000) != 0)) {
      a12 = !a12;
      if (!a12) {
        a12FellAt = time;
        if (fallsWatched) {
          board.a12Fell();
        }
      } else if (time - a12FellAt >= a12FilterDots) {
        lineRises++;
        board.a12Rose();
      }
    }
  }

  void startLine() {
    lineRises = 0;
    fellBeforeLine = a12FellAt;
  }

  /** A12 does for one more line what it has done since {@link #startLine}. */
  void repeatLine() {
    for (int rise = 0; rise < lineRises; rise++) {
      board.a12Rose();
    }
    a12FellAt += a12FellAt == fellBeforeLine ? 0 : Renderer.DOTS;
  }

  /** The same outside rendering, where no read need follow. */
  void driveIdle(int address, int time) {
    drive(address, time);
    if (idleAddressesWatched) {
      cartridge.fetch(address & 0x3FFF, Board.NO_READ, 0);
    }
  }

  /** A12 during a series of groups with one table. Only the first can make a rise that counts. */
  void driveGroups(int patternAddress, int time, int count) {
    for (int group = fallsWatched ? count : 1, at = time; group > 0; group--, at += 8) {
      driveGroup(patternAddress, at);
    }
  }

  /** A12 during a group of eight dots: low for four, then as the pattern's address has it. */
  void driveGroup(int patternAddress, int time) {
    if (a12Watched) {
      drive(0x2000, time);
      drive(patternAddress, time + 4);
    }
  }

  boolean a12IsHigh() {
    return a12;
  }

  /** Whether a rise at this dot would count, if A12 were low from now until then. */
  boolean riseWouldCount(int now, int time) {
    return time - (a12 ? now : a12FellAt) >= a12FilterDots;
  }

  void fetchesStopped() {
    board.fetchesStopped();
  }

  /** Makes {@code time} the new zero, and forgets what can no longer matter. */
  void rebase(int time) {
    a12FellAt = a12 ? 0 : Math.max(a12FellAt - time, -a12FilterDots);
  }

  @Override
  public void visit(StateVisitor state) {
    latch = state.u8("latch", latch);
    data = state.u8("data", data);
    a12 = state.flag("a12", a12);
    a12FellAt = state.range("a12FellAt", a12FellAt, -a12FilterDots, 0);
  }
}
