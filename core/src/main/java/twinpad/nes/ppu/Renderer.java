package twinpad.nes.ppu;

import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.cartridge.Cartridge;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The units that make the picture, and the beam that drives them. {@link DotPath} says what each
 * dot does to them, and {@link SpanPath} does the same for many dots at once.
 */
final class Renderer implements Stateful {
  static final int DOTS = 341;

  final ControlRegisters settings = new ControlRegisters();
  final Scroll scroll = new Scroll();
  final Oam oam = new Oam();
  final PaletteRam palette = new PaletteRam();
  final Tints tints = new Tints(settings);
  final LightSensor sensor;
  final SpriteEvaluator evaluator = new SpriteEvaluator(settings, oam);
  final SpriteUnits sprites = new SpriteUnits(settings, evaluator);
  final VideoBus bus;
  final Background background;
  final ExtraSprites extras;
  final Picture picture;
  final int vblankLine;
  final int preRenderLine;

  /** Dots run since the frame began. */
  @Derived int time;

  /** Whether this frame's picture is wanted. */
  @Derived boolean visible;

  /** The next dot to run. */
  int line;

  int dot;

  /** Follows PPUMASK after a short delay. */
  boolean rendering;

  /** The pre-render line ended one dot early, in the middle of a fetch. */
  boolean skippedDot;

  boolean spriteZeroHit;

  Renderer(Region region, Cartridge cartridge, SettingValues hardware) {
    int[] homeColours = VsPpu.colours(hardware.get(Setting.VS_PPU));
    sensor = new LightSensor(homeColours);
    bus = new VideoBus(cartridge);
    background = new Background(settings, scroll, bus);
    extras = new ExtraSprites(settings, oam, sprites, bus);
    picture = new Picture(tints, palette, region, homeColours);
    vblankLine = region.vblankLine() + hardware.get(Setting.EXTRA_LINES);
    preRenderLine = region.lines() - 1 + hardware.get(Setting.EXTRA_LINES);
  }

  /** Puts the beam where it powers on, with rendering off. */
  void returnToTop() {
    line = 0;
    dot = 0;
    rendering = false;
    skippedDot = false;
  }

  boolean onFetchingLine() {
    return line < Picture.HEIGHT || line == preRenderLine;
  }

  /** Whether rendering owns the bus, OAM and the scroll registers. */
  boolean busy() {
    return rendering && onFetchingLine();
  }

  /** With rendering off, an address inside palette RAM shows its entry instead of the backdrop. */
  int idleEntry() {
    return PaletteRam.covers(scroll.v) ? scroll.v & (PaletteRam.SIZE - 1) : 0;
  }

  /** Outside rendering, the bus shows {@code v}. */
  void driveIdleBus() {
    if (!busy()) {
      bus.driveIdle(scroll.v, time);
    }
  }

  /** How many dots will run before the given one; at worst one too few, if a dot may be skipped. */
  int dotsUntil(int targetLine, int targetDot) {
    int distance = (targetLine - line) * DOTS + targetDot - dot;
    return distance >= 0 ? distance : distance + (preRenderLine + 1) * DOTS - 1;
  }

  @Override
  public void visit(StateVisitor state) {
    line = state.upTo("line", line, preRenderLine);
    dot = state.upTo("dot", dot, DOTS - 1);
    rendering = state.flag("rendering", rendering);
    skippedDot = state.flag("skippedDot", skippedDot);
    spriteZeroHit = state.flag("spriteZeroHit", spriteZeroHit);
    settings.visit(state);
    scroll.visit(state);
    state.part("bus", bus);
    state.part("background", background);
    state.part("evaluator", evaluator);
    state.part("sprites", sprites);
    state.part("sensor", sensor);
  }
}
