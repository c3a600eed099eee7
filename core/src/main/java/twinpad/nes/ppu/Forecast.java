package twinpad.nes.ppu;

import twinpad.nes.cartridge.Board;

/**
 * Lower bounds on when the PPU next changes something that the CPU can see, provided that no
 * register is touched. Each is a number of dots that can run with no such change.
 */
final class Forecast {
  private final Renderer ppu;
  private final Board board;
  private final A12Forecast a12;

  Forecast(Renderer ppu, Board board) {
    this.ppu = ppu;
    this.board = board;
    a12 = new A12Forecast(ppu);
  }

  /** For the end of the frame, the NMI line and the board's IRQ line. */
  int quietDots() {
    int dots = Math.min(ppu.dotsUntil(Picture.HEIGHT, 0), untilVblankChanges());
    if (ppu.rendering && ppu.bus.a12Watched) {
      dots = Math.min(dots, a12.untilRises(board.risesUntilIrq()));
    }
    if (ppu.rendering && ppu.bus.fallsWatched) {
      dots = Math.min(dots, a12.untilFalls(board.fallsUntilIrq()));
    }
    if (ppu.rendering && ppu.bus.fetchesWatched) {
      dots = Math.min(dots, untilLineStarts(board.linesUntilIrq()));
    }
    return dots;
  }

  /** For the three flags of $2002. */
  int steadyStatusDots() {
    int dots = untilVblankChanges();
    if (!ppu.busy()) {
      return dots;
    }
    SpriteEvaluator evaluator = ppu.evaluator;
    boolean searching = ppu.dot > 65 && ppu.dot <= Picture.WIDTH && ppu.line < Picture.HEIGHT;
    if (evaluator.corruptRow != 0
        || (searching ? evaluator.disturbed : evaluator.address != 0 || ppu.dot == 65)) {
      return 0;
    }
    int height = ppu.settings.spriteHeight();
    int line = ppu.line == ppu.preRenderLine ? 0 : ppu.line;
    int nextSearch = ppu.dot > Picture.WIDTH && ppu.line < Picture.HEIGHT ? line + 1 : line;
    if (!evaluator.overflow) {
      dots = Math.min(dots, untilOverflow(nextSearch, height));
    }
    return ppu.spriteZeroHit ? dots : Math.min(dots, untilHit(nextSearch, height));
  }

  private int untilOverflow(int nextSearch, int height) {
    return untilLine(ppu.oam.firstCrowded(nextSearch, Picture.HEIGHT, height));
  }

  /** Sprite 0 hits where its unit draws, on the line after a search has found it. */
  private int untilHit(int nextSearch, int height) {
    SpriteUnits sprites = ppu.sprites;
    int restOfLine = Math.max(Renderer.DOTS - 1 - ppu.dot, 0);
    if (sprites.holdsSpriteZero && sprites.pixels[0] != 0 && ppu.dot <= Picture.WIDTH) {
      return sprites.startsLate ? 0 : Math.min(sprites.delay(0), restOfLine);
    }
    if (sprites.holdsSpriteZero || ppu.evaluator.foundSpriteZero) {
      return restOfLine;
    }
    int top = ppu.oam.read(0);
    return nextSearch < top + height ? untilLine(Math.max(top, nextSearch) + 1) : Board.NEVER;
  }

  private int untilLine(int line) {
    if (line >= Picture.HEIGHT) {
      return Board.NEVER;
    }
    return line == ppu.line ? 0 : ppu.dotsUntil(line, 0);
  }

  private int untilVblankChanges() {
    return Math.min(ppu.dotsUntil(ppu.vblankLine, 1), ppu.dotsUntil(ppu.preRenderLine, 1));
  }

  private int untilLineStarts(int lines) {
    if (lines == Board.NEVER || !ppu.onFetchingLine()) {
      return Board.NEVER;
    }
    if (ppu.dot <= 4) {
      return lines <= 1 ? 0 : Renderer.DOTS - ppu.dot - 1;
    }
    return lines * Renderer.DOTS - ppu.dot - 1;
  }
}
