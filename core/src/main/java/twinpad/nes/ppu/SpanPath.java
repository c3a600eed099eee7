package twinpad.nes.ppu;

import twinpad.nes.cartridge.Board;

/**
 * Runs many dots of a visible or pre-render line at once, while no register is touched: any number
 * of the eight-dot groups that fetch a tile or a sprite, up to a whole line. It leaves exactly the
 * state that {@link DotPath} would.
 */
final class SpanPath {
  static final int TILES = Picture.WIDTH / 8;

  private final Renderer ppu;
  private final DotPath dots;
  private final ControlRegisters settings;
  private final Scroll scroll;
  private final VideoBus bus;
  private final Background background;
  private final SpriteUnits sprites;
  private final SpriteEvaluator evaluator;

  SpanPath(Renderer ppu, DotPath dots) {
    this.ppu = ppu;
    this.dots = dots;
    settings = ppu.settings;
    scroll = ppu.scroll;
    bus = ppu.bus;
    background = ppu.background;
    sprites = ppu.sprites;
    evaluator = ppu.evaluator;
  }

  /** Runs up to {@code room} dots. Returns how many: 0 if the next dot needs the dot path. */
  int run(int room) {
    int dot = ppu.dot;
    if (ppu.sensor.watches(ppu.line)) {
      return 0;
    }
    if (!ppu.rendering) {
      return idle(dot, Math.min(dot + room, Renderer.DOTS));
    }
    if (dot == 0 || sprites.startsLate || evaluator.corruptRow != 0) {
      return 0;
    }
    if ((dot & 7) != 1 || room < 8) {
      boolean onScreen = dot <= Picture.WIDTH && ppu.line < Picture.HEIGHT;
      return onScreen ? runPartOfTile(dot, Math.min(room, (-dot & 7) + 1)) : 0;
    }
    int first = dot >> 3;
    int end = first + (room >> 3);
    if (first < TILES) {
      return 8 * runTiles(first, Math.min(end, TILES));
    } else if (first < TILES + SpriteUnits.COUNT) {
      return 8 * runSprites(first - TILES, Math.min(end - TILES, SpriteUnits.COUNT));
    } else if (dot < 337) {
      prefetchTile();
      return 8;
    }
    return ppu.line == ppu.preRenderLine ? 0 : closeLine();
  }

  private int idle(int first, int end) {
    int left = Math.max(first - 1, 0);
    int right = Math.min(end - 1, Picture.WIDTH);
    if (left < right) {
      sprites.count(right - left);
      if (ppu.visible && ppu.line < Picture.HEIGHT) {
        ppu.picture.fill(ppu.line, left, right, ppu.idleEntry());
      }
    }
    return end - first;
  }

  private int runTiles(int first, int end) {
    boolean onScreen = ppu.line < Picture.HEIGHT;
    boolean wanted = onScreen && (ppu.visible || mayHit());
    background.runTiles(first, end, wanted);
    bus.driveGroups(settings.backgroundTable(), ppu.time, end - first);
    if (wanted) {
      compose(first, end);
    }
    sprites.run(8 * (end - first));
    if (onScreen) {
      evaluator.run(ppu.line, 8 * first + 1, 8 * end + 1);
    } else {
      evaluator.runPreRender(8 * first + 1, 8 * end + 1);
    }
    if (end == TILES) {
      scroll.nextRow();
    }
    return end - first;
  }

  /** The dots around an access. Sprites are most of their work, and seldom draw just there. */
  private int runPartOfTile(int first, int room) {
    int count = ppu.visible || mayHit() ? Math.min(room, sprites.dotsWithoutPixels()) : room;
    for (int dot = first; dot < first + count; dot++) {
      if (ppu.visible) {
        dots.drawPixel(dot - 1, 0);
      }
      evaluator.step(ppu.line, dot);
      dots.backgroundDot(dot, false);
    }
    sprites.run(count);
    if (first + count > Picture.WIDTH) {
      scroll.nextRow();
    }
    return count;
  }

  boolean mayHit() {
    return sprites.holdsSpriteZero && !ppu.spriteZeroHit && sprites.pixels[0] != 0;
  }

  /** Brings the background's row and the sprites together, for the hit and for the picture. */
  void compose(int first, int end) {
    int[] row = background.row;
    for (int column = first; column < Math.min(end, settings.backgroundFrom() >> 3); column++) {
      row[column] = 0;
    }
    if (mayHit()) {
      testSpriteZero(8 * first, 8 * end);
    }
    if (ppu.visible) {
      ppu.picture.drawTiles(ppu.line, first, end, row);
      drawSprites(8 * first, 8 * end);
    }
  }

  private void testSpriteZero(int left, int right) {
    int x = left + sprites.delay(0);
    if (x >= right) {
      return;
    }
    int[] row = background.row;
    int behind = Pixels.window(row[x >> 3], row[(x >> 3) + 1], x & 7);
    int overlap = Pixels.opaque(sprites.pixels[0]) & Pixels.opaque(behind);
    int end = Math.min(right, Picture.WIDTH - 1);
    ppu.spriteZeroHit |= Pixels.between(overlap, settings.spritesFrom() - x, end - x) != 0;
  }

  /** From back to front, so that the frontmost sprite decides even when it hides behind a tile. */
  private void drawSprites(int left, int right) {
    int from = Math.max(left, settings.spritesFrom());
    int[] row = background.row;
    int line = ppu.line;
    Picture picture = ppu.picture;
    if (ppu.extras.line == line) {
      for (int x = from; x < right; x++) {
        int colour = ppu.extras.row[x];
        picture.drawSprite(line, x, (colour & 3) << 28, colour & ~3, row);
      }
    }
    for (int unit = SpriteUnits.COUNT - 1; unit >= 0; unit--) {
      int pixels = sprites.pixels[unit];
      int x = pixels == 0 ? right : left + sprites.delay(unit);
      if (x < right) {
        int shown = Pixels.between(pixels, from - x, right - x);
        picture.drawSprite(line, x, shown, SpriteUnits.colour(sprites.attributes[unit], 0), row);
      }
    }
  }

  private int runSprites(int first, int end) {
    int line = ppu.line;
    boolean preRender = line == ppu.preRenderLine;
    for (int unit = first; unit < end; unit++) {
      sprites.readSprite(unit);
      if (unit == 0) {
        scroll.copyHorizontal();
        ppu.extras.gather(line);
      }
      int address = sprites.patternAddress(unit, line);
      bus.driveGroup(address, ppu.time + 8 * (unit - first));
      if (!bus.everyFetchWatched && unit + 1 < end && sprites.isEmptyLikeNext(unit, line)) {
        sprites.pixels[unit] = 0;
      } else {
        sprites.takeLowPlane(bus.fetch(address, Board.SPRITE));
        sprites.takeHighPlane(unit, line, bus.fetch(address + 8, Board.SPRITE));
      }
    }
    // Dots 280-304 lie in the groups of units 2 to 5.
    if (preRender && first <= 5 && end > 2) {
      scroll.copyVertical();
    }
    return end - first;
  }

  private void prefetchTile() {
    evaluator.buffer = evaluator.secondary(0);
    background.runTile();
    bus.driveGroup(settings.backgroundTable(), ppu.time);
  }

  private int closeLine() {
    evaluator.buffer = evaluator.secondary(0);
    bus.drive(scroll.nametableAddress(), ppu.time);
    readNextTileTwice();
    sprites.startCounting();
    return 4;
  }

  void readNextTileTwice() {
    int address = scroll.nametableAddress();
    if (bus.fetchesWatched) {
      bus.fetch(address, Board.UNUSED);
    }
    background.take(0, bus.fetch(address, Board.UNUSED));
  }
}
