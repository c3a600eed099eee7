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

  LinePath(Renderer ppu, SpanPath spans) {
    this.ppu = ppu;
    this.spans = spans;
    settings = ppu.settings;
    scroll = ppu.scroll;
    bus = ppu.bus;
    oam = ppu.oam;
    sprites = ppu.sprites;
    evaluator = ppu.evaluator;
  }

  /** Whether the line that starts now qualifies, when this many dots are to be run. */
  boolean applies(int room) {
    return room >= 2 * Renderer.DOTS
        && ppu.rendering
        && ppu.line > 0
        && ppu.line < Picture.HEIGHT - 1
        && (evaluator.address | evaluator.corruptRow) == 0
        && !sprites.startsLate
        && !bus.fetchesWatched
        && !ppu.sensor.aimed();
  }

  void run() {
    int line = ppu.line;
    int height = settings.spriteHeight();
    if (ppu.visible || spans.mayHit()) {
      ppu.background.runUnwatchedTiles(0, SpanPath.TILES, bus.pages);
      spans.compose(0, SpanPath.TILES);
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
      driveA12(low, high);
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

  /** An empty unit fetches tile $FF, which for tall sprites lies in the second table. */
  private void driveA12(int low, int high) {
    int time = ppu.time;
    int tiles = settings.backgroundTable();
    bus.drive(tiles, time);
    bus.driveGroups(tiles, time + 1, SpanPath.TILES);
    int unit = 0;
    boolean tall = settings.spriteHeight() > 8;
    for (int half = 0; tall && half < 2; half++) {
      for (int rest = half == 0 ? low : high;
          rest != 0 && unit < SpriteUnits.COUNT;
          rest &= rest - 1) {
        bus.driveGroup(
            oam.read(Oam.lowestSprite(rest, half) + 1) << 12,
            time + SpriteUnits.FIRST_DOT + 8 * unit++);
      }
    }
    if (unit < SpriteUnits.COUNT) {
      bus.driveGroups(
          tall ? 0x1000 : settings.spriteTable(),
          time + SpriteUnits.FIRST_DOT + 8 * unit,
          SpriteUnits.COUNT - unit);
    }
    bus.driveGroups(tiles, time + 321, 2);
    bus.drive(0x2000, time + 337);
  }
}
