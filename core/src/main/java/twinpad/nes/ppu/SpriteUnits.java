package twinpad.nes.ppu;

import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The eight units that draw a line's sprites. Each is loaded during the line before, counts down
 * its X position, and then shifts its pixels out. Counting goes on while rendering is off, but
 * shifting does not (AccuracyCoin, "Stale Sprite Shift Regs").
 */
final class SpriteUnits implements Stateful {
  static final int COUNT = 8;
  static final int FIRST_DOT = 257;

  /** In a sprite's attributes, and in a pixel from {@link #step}. */
  static final int BEHIND = 0x20;

  /** In a pixel from {@link #step}. */
  static final int FROM_SPRITE_ZERO = 0x40;

  private static final int ALL = (1 << COUNT) - 1;
  private static final int FLIP_X = 0x40;
  private static final int FLIP_Y = 0x80;

  final int[] pixels = new int[COUNT];
  final int[] attributes = new int[COUNT];
  private final int[] counters = new int[COUNT];

  /** A bit for each unit that is counting. The others are drawing. */
  private int counting;

  /** The skipped dot of an odd frame delays the signal that starts the counters. */
  boolean startsLate;

  boolean holdsSpriteZero;

  /** Latches of the sprite being loaded. */
  private int y;

  private int tile;
  private int lowPlane;

  @Derived private final int[] spread = Pixels.spread();
  private final ControlRegisters settings;
  private final SpriteEvaluator evaluator;

  SpriteUnits(ControlRegisters settings, SpriteEvaluator evaluator) {
    this.settings = settings;
    this.evaluator = evaluator;
  }

  /** The byte of secondary OAM that one of dots 257-320 reads. */
  static int secondaryIndex(int dot) {
    int offset = dot - FIRST_DOT;
    return 4 * (offset >> 3) + Math.min(offset & 7, 3);
  }

  /** The palette entry of a sprite's pixel, with its {@link #BEHIND} bit. */
  static int colour(int attribute, int pattern) {
    return 0x10 | ((attribute & 3) << 2) | pattern | (attribute & BEHIND);
  }

  /** Reads secondary OAM for one of dots 257-320. */
  void readSecondary(int dot) {
    int index = secondaryIndex(dot);
    int value = evaluator.secondary(index);
    switch (index & 3) {
      case 0 -> y = value;
      case 1 -> tile = value;
      case 2 -> attributes[index >> 2] = value;
      default -> counters[index >> 2] = value;
    }
    afterRead(value);
  }

  /** The same as {@link #readSecondary} for a unit's eight dots. */
  void readSprite(int unit) {
    y = evaluator.secondary(4 * unit);
    tile = evaluator.secondary(4 * unit + 1);
    attributes[unit] = evaluator.secondary(4 * unit + 2);
    counters[unit] = evaluator.secondary(4 * unit + 3);
    afterRead(counters[unit]);
  }

  private void afterRead(int value) {
    evaluator.buffer = value;
    evaluator.hold();
    holdsSpriteZero = evaluator.foundSpriteZero;
  }

  /** The address of the low plane. Only eight bits of the line number reach the comparator. */
  int patternAddress(int unit, int line) {
    return patternAddress(tile, attributes[unit], (line & 0xFF) - y);
  }

  int patternAddress(int tile, int attribute, int row) {
    int flipped = (attribute & FLIP_Y) != 0 ? ~row : row;
    if (settings.spriteHeight() == 8) {
      return settings.spriteTable() | (tile << 4) | (flipped & 7);
    }
    return ((tile & 1) << 12) | ((tile & 0xFE) << 4) | ((flipped & 8) << 1) | (flipped & 7);
  }

  /**
   * A bit for each unit that fetches from the second table after a search of the line that nothing
   * disturbs. An empty unit fetches tile $FF, which for tall sprites lies there.
   */
  int fromSecondTable(Oam oam, int line) {
    int height = settings.spriteHeight();
    if (height == 8) {
      return settings.spriteTable() != 0 ? ALL : 0;
    }
    int units = ALL;
    int unit = 0;
    for (int half = 0; half < 2; half++) {
      int rest = oam.spritesOn(line, half, height);
      for (; rest != 0 && unit < COUNT; rest &= rest - 1) {
        units ^= (~oam.read(Oam.lowestSprite(rest, half) + 1) & 1) << unit++;
      }
    }
    return units;
  }

  /** The same for the tall sprites that a search has found, whose fetches go on at this dot. */
  int comingFromSecondTable(int dot) {
    int units = 0;
    for (int unit = 0; unit < COUNT; unit++) {
      boolean latched = dot > FIRST_DOT + 8 * unit + 1;
      units |= ((latched ? tile : evaluator.secondary(4 * unit + 1)) & 1) << unit;
    }
    return units;
  }

  void takeLowPlane(int value) {
    lowPlane = value;
  }

  /** The range is tested again here, with the height as it is now. */
  void takeHighPlane(int unit, int line, int value) {
    pixels[unit] = inRange(line) ? decode(lowPlane, value, attributes[unit]) : 0;
  }

  /** Whether the unit being loaded has nothing to draw, and the next will fetch the same. */
  boolean isEmptyLikeNext(int unit, int line) {
    return y == evaluator.secondary(4 * unit + 4)
        && tile == evaluator.secondary(4 * unit + 5)
        && attributes[unit] == evaluator.secondary(4 * unit + 6)
        && !inRange(line);
  }

  private boolean inRange(int line) {
    int row = (line & 0xFF) - y;
    return row >= 0 && row < settings.spriteHeight();
  }

  int decode(int low, int high, int attribute) {
    int pattern = spread[low] | (spread[high] << 1);
    if ((attribute & FLIP_X) == 0) {
      return pattern;
    }
    int halves = (pattern << 16) | (pattern >>> 16);
    int pairs = ((halves & 0x00FF00FF) << 8) | ((halves >>> 8) & 0x00FF00FF);
    return ((pairs & 0x0F0F0F0F) << 4) | ((pairs >>> 4) & 0x0F0F0F0F);
  }

  /** Gives a unit what its fetches and dot 339 would, without the latches. */
  void load(int unit, int pattern, int attribute, int x) {
    pixels[unit] = pattern;
    attributes[unit] = attribute;
    counters[unit] = x;
    counting = (counting & ~(1 << unit)) | (x != 0 ? 1 << unit : 0);
  }

  void emptyFrom(int first) {
    for (int unit = first; unit < COUNT; unit++) {
      pixels[unit] = 0;
    }
  }

  /** Dot 339. A unit that misses this draws as soon as rendering resumes. */
  void startCounting() {
    counting = 0;
    for (int unit = 0; unit < COUNT; unit++) {
      counting |= counters[unit] != 0 ? 1 << unit : 0;
    }
  }

  /** Dots until the unit draws. */
  int delay(int unit) {
    return (counting & (1 << unit)) != 0 ? counters[unit] : 0;
  }

  /** Dots until any unit draws. */
  int dotsWithoutPixels() {
    int dots = Picture.WIDTH;
    for (int unit = 0; unit < COUNT; unit++) {
      dots = pixels[unit] != 0 ? Math.min(dots, delay(unit)) : dots;
    }
    return dots;
  }

  /** One of dots 1-256 while rendering. Returns the frontmost pixel's {@link #colour}, or 0. */
  int step() {
    int front = 0;
    for (int unit = COUNT - 1; unit >= 0; unit--) {
      int pattern = pixels[unit];
      if (pattern != 0 && (startsLate || delay(unit) == 0)) {
        pixels[unit] = pattern << 4;
        if (pattern >>> 28 != 0) {
          front = colour(attributes[unit], pattern >>> 28);
          front |= unit == 0 && holdsSpriteZero ? FROM_SPRITE_ZERO : 0;
        }
      }
    }
    count(1);
    return front;
  }

  /** The same as that many calls of {@link #step}, unless the units start late. */
  void run(int dots) {
    for (int unit = 0; unit < COUNT; unit++) {
      if (pixels[unit] != 0) {
        int shifts = Math.max(dots - delay(unit), 0);
        pixels[unit] = shifts < 8 ? pixels[unit] << (4 * shifts) : 0;
      }
    }
    count(dots);
  }

  /** What that many of dots 1-256 do, whether or not rendering is on. */
  void count(int dots) {
    startsLate = false;
    for (int unit = 0; counting >> unit != 0; unit++) {
      if ((counting & (1 << unit)) != 0) {
        counters[unit] = Math.max(counters[unit] - dots, 0);
        counting &= counters[unit] == 0 ? ~(1 << unit) : ~0;
      }
    }
  }

  boolean showNothing() {
    int any = 0;
    for (int unit = 0; unit < COUNT; unit++) {
      any |= pixels[unit];
    }
    return any == 0;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("pixels", pixels, Integer.MIN_VALUE, Integer.MAX_VALUE);
    state.ints("attributes", attributes, 0, 0xFF);
    state.ints("counters", counters, 0, 0xFF);
    counting = state.u8("counting", counting);
    startsLate = state.flag("startsLate", startsLate);
    holdsSpriteZero = state.flag("holdsSpriteZero", holdsSpriteZero);
    y = state.u8("y", y);
    tile = state.u8("tile", tile);
    lowPlane = state.u8("lowPlane", lowPlane);
  }
}
