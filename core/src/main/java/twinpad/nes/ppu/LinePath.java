package twinpad.nes.ppu;

/**
 * Runs a whole visible line that is followed by another whole, untouched line. That next line
 * overwrites every latch, so this one does only what outlasts it: its pixels, the two sprite flags,
 * the scroll, what the board sees, and the tiles and sprites that the next line draws. In a blind
 * frame most lines come down to moving the scroll. {@link SpanPath} runs the last line of a series,
 * after which the state is exactly that of {@link DotPath}.
 */
final class LinePath {
  private final Renderer ppu;
  private final SpanPath spans;
  private final ControlRegisters settings;
  private final Scroll scroll;
  private final VideoBus bus;
  private final Oam oam;
  private final SpriteUnits sprites;
  private final SpriteEvaluator evaluator;
  private final LineSources sources;

  LinePath(Renderer ppu, SpanPath spans) {
    this.ppu = ppu;
    this.spans = spans;
    settings = ppu.settings;
    scroll = ppu.scroll;
    bus = ppu.bus;
    oam = ppu.oam;
    sprites = ppu.sprites;
    evaluator = ppu.evaluator;
    sources = new LineSources(ppu);
  }

  /** Whether the line that starts now qualifies, and with it all that follow. */
  boolean apply() {
    return ppu.rendering
        && ppu.line > 0
        && ppu.line < Picture.HEIGHT - 1
        && (evaluator.address | evaluator.corruptRow) == 0
        && !sprites.startsLate
        && !(ppu.visible ? bus.fetchesWatched : bus.everyFetchWatched)
        && !ppu.sensor.aimed();
  }

  /** Runs up to all but the last of the whole lines that lie before this time. */
  void runTo(int time) {
    int end = Math.min(ppu.line + (time - ppu.time) / Renderer.DOTS - 1, Picture.HEIGHT - 1);
    if (ppu.visible && ppu.line < end) {
      sources.lookAtPatterns();
    }
    while (ppu.line < end) {
      int count = ppu.visible || spans.mayHit() ? 0 : passLines(end);
      if (count == 0 && bus.fetchesWatched) {
        return;
      } else if (count == 0) {
        runLine();
        count = 1;
      }
      ppu.line += count;
      ppu.time += count * Renderer.DOTS;
      ppu.sensor.linesPassed(count);
    }
  }

  /** Moves the scroll past blind lines that can set no sprite flag. Returns how many. */
  private int passLines(int end) {
    int first = ppu.line;
    int height = settings.spriteHeight();
    int top = oam.read(0);
    int stop = ppu.spriteZeroHit || first >= top + height ? end : Math.min(top, end);
    stop = evaluator.overflow ? stop : oam.firstCrowded(first, stop, height);
    if (stop <= first) {
      return 0;
    }
    if (bus.a12Watched) {
      driveA12Through(first, stop, height);
    }
    if (bus.fetchesWatched) {
      ppu.background.runTile();
      bus.board.linesPassed(stop - first);
    }
    scroll.down(stop - first);
    scroll.copyHorizontal();
    scroll.v = Scroll.right(scroll.v, 2);
    if (bus.fetchesWatched) {
      spans.readNextTileTwice();
    }
    sprites.holdsSpriteZero = (oam.spritesOn(stop - 1, 0, height) & 1) != 0;
    return stop - first;
  }

  private void runLine() {
    int line = ppu.line;
    int height = settings.spriteHeight();
    if (ppu.visible || spans.mayHit()) {
      compose(line);
    }
    scroll.nextRow();
    scroll.copyHorizontal();
    int low = oam.spritesOn(line, 0, height);
    int high = oam.spritesOn(line, 1, height);
    if (!evaluator.overflow && oam.crowded(line, height)) {
      evaluator.run(line, 1, Picture.WIDTH + 1);
      evaluator.hold();
    }
    sprites.holdsSpriteZero = (low & 1) != 0;
    if (ppu.visible || (sprites.holdsSpriteZero && !ppu.spriteZeroHit)) {
      loadSprites(line, low, high);
      ppu.extras.gather(line);
      ppu.background.runUnwatchedTiles(0, 2, bus.pages);
    } else {
      scroll.v = Scroll.right(scroll.v, 2);
    }
    if (bus.a12Watched) {
      driveA12(line, ppu.time);
    }
  }

  /** Tiles that the picture has are not fetched, and a line that it has is left alone. */
  private void compose(int line) {
    if (!ppu.visible || !sources.areAsDrawn(line)) {
      ppu.background.runUnwatchedTiles(0, SpanPath.TILES, bus.pages);
    } else if (sprites.showNothing()
        && ppu.extras.line != line
        && ppu.picture.showsOnlyTiles(line)) {
      return;
    } else {
      ppu.picture.recallTiles(line, ppu.background.row);
    }
    spans.compose(0, SpanPath.TILES);
    if (ppu.visible) {
      sources.drawn(line);
    }
  }

  private void loadSprites(int line, int low, int high) {
    int unit = 0;
    for (int half = 0; half < 2; half++) {
      for (int rest = half == 0 ? low : high;
          rest != 0 && unit < SpriteUnits.COUNT;
          rest &= rest - 1) {
        int sprite = Oam.lowestSprite(rest, half);
        int attribute = oam.read(sprite + 2);
        int address =
            sprites.patternAddress(oam.read(sprite + 1), attribute, line - oam.read(sprite));
        sprites.load(
            unit++,
            sprites.decode(bus.peek(address), bus.peek(address + 8), attribute),
            attribute,
            oam.read(sprite + 3));
      }
    }
    sprites.emptyFrom(unit);
  }

  /** Lines differ only by their tall sprites. Without those, A12 repeats from the second one on. */
  private void driveA12Through(int first, int stop, int height) {
    int alike = 0;
    for (int line = first; line < stop; line++) {
      boolean plain =
          height == 8 || (oam.spritesOn(line, 0, height) | oam.spritesOn(line, 1, height)) == 0;
      alike = plain && !bus.fallsWatched ? alike + 1 : 0;
      if (alike > 2) {
        bus.repeatLine();
      } else {
        bus.startLine();
        driveA12(line, ppu.time + (line - first) * Renderer.DOTS);
      }
    }
  }

  private void driveA12(int line, int time) {
    int tiles = settings.backgroundTable();
    bus.drive(tiles, time);
    bus.driveGroups(tiles, time + 1, SpanPath.TILES);
    int highs = sprites.fromSecondTable(oam, line);
    for (int unit = 0; unit < SpriteUnits.COUNT; ) {
      int high = (highs >> unit) & 1;
      int others = (high != 0 ? ~highs : highs) | (1 << SpriteUnits.COUNT);
      int alike = Integer.numberOfTrailingZeros(others >> unit);
      bus.driveGroups(high << 12, time + SpriteUnits.FIRST_DOT + 8 * unit, alike);
      unit += alike;
    }
    bus.driveGroups(tiles, time + 321, 2);
    bus.drive(0x2000, time + 337);
  }
}
