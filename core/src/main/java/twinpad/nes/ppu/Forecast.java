package twinpad.nes.ppu;

import twinpad.nes.cartridge.Board;

/**
 * Lower bounds on when the PPU next changes something that the CPU can see, provided that no
 * register is touched. Each is a number of dots that can run with no such change.
 */
final class Forecast {
  private final Renderer ppu;
  private final Board board;

  Forecast(Renderer ppu, Board board) {
    this.ppu = ppu;
    this.board = board;
  }

  /** For the end of the frame, the NMI line and the board's IRQ line. */
  int quietDots() {
    int dots = Math.min(ppu.dotsUntil(Picture.HEIGHT, 0), untilVblankChanges());
    if (ppu.rendering && ppu.bus.a12Watched) {
      dots = Math.min(dots, untilRises(board.risesUntilIrq()));
    }
    if (ppu.rendering && ppu.bus.fallsWatched) {
      dots = Math.min(dots, untilFalls(board.fallsUntilIrq()));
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

  /** Far from the IRQ the bound is a line's end, so that waking does not break up a span. */
  private int untilRises(int rises) {
    if (rises == Board.NEVER || !ppu.onFetchingLine()) {
      return Board.NEVER;
    }
    boolean tall = ppu.settings.spriteHeight() > 8;
    // A line has a rise at its start and one in the blank, or more if tall sprites mix the tables.
    int lines = (rises - 1) / (tall ? 7 : 3);
    if (lines > 0) {
      return lines * Renderer.DOTS - ppu.dot - 1;
    }
    int dot = ppu.dot;
    if (dot <= 5) {
      boolean fromLow = ppu.bus.riseWouldCount(ppu.time, ppu.time + 5 - dot);
      if (ppu.settings.backgroundTable() != 0 && fromLow) {
        return 0;
      }
    } else if (dot <= Picture.WIDTH && ppu.settings.backgroundTable() != 0) {
      return untilPatternFetch(dot, ppu.bus.riseWouldCount(ppu.time, ppu.time + 7), 256);
    }
    if (dot <= Picture.WIDTH) {
      return Picture.WIDTH - dot;
    }
    return dot >= 337 ? Math.max(339 - dot, 0) : untilPatternFetch(dot, rises == 1, (dot + 7) & ~7);
  }

  /** A12 falls after each tile and sprite from the second table, and once more as a line starts. */
  private int untilFalls(int falls) {
    if (falls == Board.NEVER || !ppu.onFetchingLine()) {
      return Board.NEVER;
    }
    boolean tilesLow = ppu.settings.backgroundTable() == 0;
    int pending = ppu.bus.a12IsHigh() ? 1 : 0;
    int lines = (falls - 1 - pending) / (SpriteUnits.COUNT + (tilesLow ? 0 : SpanPath.TILES + 3));
    if (lines > 0) {
      return lines * Renderer.DOTS - ppu.dot - 1;
    }
    if (!tilesLow || pending != 0) {
      return 0;
    }
    return ppu.dot > 321 ? Math.max(339 - ppu.dot, 0) : Math.max(Picture.WIDTH - ppu.dot, 0);
  }

  /** To the next dot that can raise A12 if that is {@code urgent}, and else to {@code later}. */
  private static int untilPatternFetch(int dot, boolean urgent, int later) {
    return urgent ? (5 - dot) & 1 : later - dot;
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
