package twinpad.nes.ppu;

import twinpad.nes.cartridge.Board;

/** What one dot of a visible or pre-render line does. This is the specification of rendering. */
final class DotPath {
  /** The result of a dot on which no read was made for $2007. */
  static final int NO_READ = -1;

  private final Renderer ppu;
  private final VideoBus bus;
  private final Background background;
  private final SpriteUnits sprites;
  private final SpriteEvaluator evaluator;

  DotPath(Renderer ppu) {
    this.ppu = ppu;
    bus = ppu.bus;
    background = ppu.background;
    sprites = ppu.sprites;
    evaluator = ppu.evaluator;
  }

  /** A dot with rendering off. */
  void idle() {
    if (ppu.dot >= 1 && ppu.dot <= Picture.WIDTH) {
      sprites.count(1);
      if (ppu.line < Picture.HEIGHT) {
        int entry = ppu.idleEntry();
        sense(entry);
        if (ppu.visible) {
          ppu.picture.fill(ppu.line, ppu.dot - 1, ppu.dot, entry);
        }
      }
    }
  }

  /** A dot with rendering on. If $2007 is {@code reading} on this dot, returns what it gets. */
  int render(boolean reading) {
    if (evaluator.corruptRow != 0) {
      evaluator.resume();
    }
    int dot = ppu.dot;
    if (dot == 0) {
      return startLine(reading);
    } else if (dot <= Picture.WIDTH) {
      return visibleDot(dot, reading);
    } else if (dot <= 320) {
      return spriteDot(dot, reading);
    }
    evaluator.buffer = evaluator.secondary(0);
    return dot <= 336 ? backgroundDot(dot, reading) : closingDot(dot, reading);
  }

  /** Dot 0 starts a pattern fetch that is never finished, unless it stands in for a skipped dot. */
  int startLine(boolean reading) {
    if (ppu.line == ppu.preRenderLine) {
      bus.show(ppu.scroll.v);
      return reading ? bus.finish(ppu.scroll.v, Board.DATA_PORT) : NO_READ;
    }
    if (ppu.line == 0 && ppu.skippedDot) {
      return bus.finish(ppu.scroll.nametableAddress(), Board.UNUSED);
    }
    return access(1, background.address(2), Board.BACKGROUND, reading);
  }

  private int visibleDot(int dot, boolean reading) {
    int sprite = sprites.step();
    if (ppu.line < Picture.HEIGHT) {
      drawPixel(dot - 1, sprite);
      evaluator.step(ppu.line, dot);
    } else {
      evaluator.runPreRender(dot, dot + 1);
    }
    int value = backgroundDot(dot, reading);
    if (dot == Picture.WIDTH) {
      ppu.scroll.nextRow();
    }
    return value;
  }

  /** Any dot of this line from the present one on. */
  int backgroundDot(int dot, boolean reading) {
    int fetch = ((dot - 1) >> 1) & 3;
    int value = access(dot, background.address(fetch), Background.purpose(fetch), reading);
    background.shift();
    if ((dot & 1) == 0) {
      background.take(fetch, value);
    }
    return value;
  }

  /** Each sprite has two nametable fetches that are discarded, then its two planes. */
  private int spriteDot(int dot, boolean reading) {
    int unit = (dot - SpriteUnits.FIRST_DOT) >> 3;
    int fetch = ((dot - 1) >> 1) & 3;
    sprites.readSecondary(dot);
    int value;
    if (fetch < 2) {
      value = access(dot, ppu.scroll.nametableAddress(), Board.UNUSED, reading);
    } else {
      int address = sprites.patternAddress(unit, ppu.line) | ((fetch & 1) << 3);
      value = access(dot, address, Board.SPRITE, reading);
      if ((dot & 7) == 6) {
        sprites.takeLowPlane(value);
      } else if ((dot & 7) == 0) {
        sprites.takeHighPlane(unit, ppu.line, value);
      }
    }
    if (dot == SpriteUnits.FIRST_DOT) {
      ppu.scroll.copyHorizontal();
      ppu.extras.gather(ppu.line);
    } else if (ppu.line == ppu.preRenderLine && dot >= 280 && dot <= 304) {
      ppu.scroll.copyVertical();
    }
    return value;
  }

  /** Dots 337-340 read the next tile's number twice. */
  private int closingDot(int dot, boolean reading) {
    int value = access(dot, ppu.scroll.nametableAddress(), Board.UNUSED, reading);
    if (dot == 339) {
      sprites.startCounting();
    } else if ((dot & 1) == 0) {
      background.take(0, value);
    }
    return value;
  }

  /** Odd dots latch an address and even dots read. */
  private int access(int dot, int address, int purpose, boolean reading) {
    if ((dot & 1) == 0) {
      return bus.finish(address, purpose);
    }
    if (reading) {
      return bus.startDuringRead(address, ppu.time);
    }
    bus.start(address, ppu.time + dot - ppu.dot);
    return NO_READ;
  }

  void drawPixel(int x, int unitPixel) {
    int tile = x >= ppu.settings.backgroundFrom() ? background.pixel() : 0;
    int sprite = 0;
    if (x >= ppu.settings.spritesFrom()) {
      sprite = unitPixel == 0 && ppu.extras.line == ppu.line ? ppu.extras.row[x] : unitPixel;
    }
    if ((sprite & SpriteUnits.FROM_SPRITE_ZERO) != 0 && (tile & 3) != 0 && x < Picture.WIDTH - 1) {
      ppu.spriteZeroHit = true;
    }
    if (ppu.sensor.watches(ppu.line)) {
      int entry = Picture.winner(unitPixel == 0 ? 0 : sprite, tile);
      sense((entry & 3) == 0 ? 0 : entry);
    }
    if (ppu.visible) {
      ppu.picture.drawPixel(ppu.line, x, Picture.winner(sprite, tile));
    }
  }

  private void sense(int entry) {
    if (ppu.sensor.watches(ppu.line)) {
      ppu.sensor.see(ppu.dot - 1, ppu.palette.read(entry) & ppu.settings.colourMask());
    }
  }
}
