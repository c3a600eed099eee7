package twinpad.nes.ppu;

import twinpad.nes.cartridge.Board;

/**
 * The part of the {@link Forecast} that follows A12 while rendering is on.
 *
 * <p>A line fetches in stretches that each keep to one pattern table: its own tiles, each of eight
 * sprites, and each of the next line's two tiles. Within a stretch from the second table, and
 * between two of them, A12 is never low for long enough to pass a board's filter. So a rise can
 * count only where such a stretch follows one from the first table, or is the first to come.
 */
final class A12Forecast {
  /** The stretches that fetch tiles, in a set that has a bit for each stretch of a line. */
  private static final int TILES = 0b11_00000000_1;

  private static final int UNKNOWN = -1;
  private static final int FURTHEST_LINES = 24;

  private final Renderer ppu;
  private final VideoBus bus;
  private final ControlRegisters settings;

  A12Forecast(Renderer ppu) {
    this.ppu = ppu;
    bus = ppu.bus;
    settings = ppu.settings;
  }

  /** Far from the IRQ the bound is a line's end, so that waking does not break up a span. */
  int untilRises(int rises) {
    if (rises == Board.NEVER || !ppu.onFetchingLine()) {
      return Board.NEVER;
    }
    // Tall sprites can alternate between the tables.
    int lines = (rises - 2) / (settings.spriteHeight() > 8 ? SpriteUnits.COUNT / 2 : 1);
    return lines >= FURTHEST_LINES ? lines * Renderer.DOTS - ppu.dot - 1 : untilNearRises(rises);
  }

  private int untilNearRises(int rises) {
    int left = rises;
    boolean first = true;
    int from = ppu.dot;
    int lineStart = -from;
    int lastLine = Math.max(Math.min(ppu.line + FURTHEST_LINES, Picture.HEIGHT - 1), ppu.line);
    for (int line = ppu.line; line <= lastLine; line++) {
      int sprites = highSprites(line, from);
      int highs = (settings.backgroundTable() != 0 ? TILES : 0) | (Math.max(sprites, 0) << 1);
      int next = nextPatternFetch(from);
      int coming = (sprites == UNKNOWN ? highs & 1 : highs) & (-1 << stretchOf(next));
      int edges = highs & ~(highs << 1) & ~1;
      for (; coming != 0; coming &= coming - 1) {
        int stretch = Integer.numberOfTrailingZeros(coming);
        int at =
            lineStart + (stretch == 0 ? next : Math.max(Picture.WIDTH - 3 + 8 * stretch, next));
        if ((first ? bus.riseWouldCount(ppu.time, ppu.time + at) : (edges >> stretch & 1) != 0)
            && --left == 0) {
          // Dot 0 starts a pattern fetch too.
          return stretch == 0 && from == 0 ? lineStart : at;
        }
        first = false;
      }
      if (sprites == UNKNOWN) {
        return Math.max(lineStart + Picture.WIDTH, 0);
      }
      from = 0;
      lineStart += Renderer.DOTS;
    }
    // The pre-render line may lose its last dot.
    return Math.max(lineStart - (ppu.line == ppu.preRenderLine ? 2 : 1), 0);
  }

  /** The first dot from this one on that puts a pattern's address on the bus, dot 0 aside. */
  private static int nextPatternFetch(int dot) {
    return (dot & 7) > 5 ? dot | 7 : (dot & ~7) + 5;
  }

  private static int stretchOf(int dot) {
    return Math.max(((dot - SpriteUnits.FIRST_DOT) >> 3) + 1, 0);
  }

  /** A bit for each unit that will fetch from the second table, or {@link #UNKNOWN}. */
  private int highSprites(int line, int from) {
    SpriteEvaluator evaluator = ppu.evaluator;
    if (settings.spriteHeight() > 8) {
      if (evaluator.corruptRow != 0) {
        return UNKNOWN;
      } else if (from > Picture.WIDTH) {
        return ppu.sprites.comingFromSecondTable(from);
      }
      // The sprite fetches of the present line clear OAMADDR.
      boolean aligned = evaluator.address == 0 || (line > ppu.line && ppu.dot <= 320);
      if (from > 0 || line == ppu.preRenderLine || !aligned) {
        return UNKNOWN;
      }
    }
    return ppu.sprites.fromSecondTable(ppu.oam, line);
  }

  /** A12 falls after each tile and sprite from the second table, and once more as a line starts. */
  int untilFalls(int falls) {
    if (falls == Board.NEVER || !ppu.onFetchingLine()) {
      return Board.NEVER;
    }
    boolean tilesLow = settings.backgroundTable() == 0;
    int pending = bus.a12IsHigh() ? 1 : 0;
    int lines = (falls - 1 - pending) / (SpriteUnits.COUNT + (tilesLow ? 0 : SpanPath.TILES + 3));
    if (lines > 0) {
      return lines * Renderer.DOTS - ppu.dot - 1;
    }
    if (!tilesLow || pending != 0) {
      return 0;
    }
    return ppu.dot > 321 ? Math.max(339 - ppu.dot, 0) : Math.max(Picture.WIDTH - ppu.dot, 0);
  }
}
