package twinpad.nes;

import twinpad.nes.apu.Apu;
import twinpad.nes.cartridge.Board;
import twinpad.nes.ppu.Ppu;
import twinpad.state.Derived;

/**
 * Keeps the PPU, the APU and the board behind the CPU for as long as it cannot tell. Each gives a
 * cycle before which it changes nothing that the CPU sees. These are lower bounds: a chip that is
 * woken early is simply asked again.
 */
@Derived
final class Schedule {
  private final Ppu ppu;
  private final Apu apu;
  private final Board board;
  private final DotClock dots;
  private final boolean boardCountsCycles;
  private final boolean boardWatchesPpu;

  private int ppuEventDot;
  private int ppuDue;
  private int apuDue;
  private int boardDue;
  private int boardTime;

  Schedule(Ppu ppu, Apu apu, Board board, DotClock dots) {
    this.ppu = ppu;
    this.apu = apu;
    this.board = board;
    this.dots = dots;
    boardCountsCycles = (board.watches() & Board.CYCLES) != 0;
    boardWatchesPpu = (board.watches() & (Board.A12 | Board.FETCHES)) != 0;
  }

  int deadline() {
    return Math.min(ppuDue, Math.min(apuDue, boardDue));
  }

  void startFrame(int paused) {
    boardTime = paused;
    apu.pauseUntil(paused);
    askPpu();
    askApu();
    askBoard();
  }

  /** The APU works at the start of a cycle, since it may halt the CPU in that cycle. */
  void startCycle(int cycle) {
    if (cycle >= apuDue) {
      apu.runTo(cycle);
      askApu();
    }
  }

  /** The PPU runs only as far as its event, which it chooses so as not to break up a span. */
  void endCycle(int cycle) {
    while (cycle >= ppuDue) {
      ppu.runTo(ppuEventDot);
      askPpu();
    }
    if (cycle >= boardDue) {
      runBoard(cycle);
      askBoard();
    }
  }

  /** Brings every chip to the end of this cycle. */
  void catchUp(int cycle) {
    ppu.runTo(dots.dotsAtEndOf(cycle));
    apu.runTo(cycle);
    runBoard(cycle);
  }

  void runBoard(int cycle) {
    if (boardCountsCycles && cycle > boardTime) {
      board.run(boardTime, cycle);
      boardTime = cycle;
    }
  }

  /** After an access to the PPU or the board. Only a board's IRQ can have come closer. */
  void ppuTouched() {
    if (boardWatchesPpu) {
      askPpu();
    }
  }

  void askApu() {
    apuDue = apu.nextEvent();
  }

  void askBoard() {
    boardDue = boardCountsCycles ? boardTime + board.cyclesUntilIrq() : Board.NEVER;
  }

  private void askPpu() {
    ppuEventDot = ppu.nextEvent();
    ppuDue = dots.cycleReaching(ppuEventDot);
  }
}
