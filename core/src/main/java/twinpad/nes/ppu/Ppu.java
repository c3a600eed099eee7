package twinpad.nes.ppu;

import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.revision.Correction;
import twinpad.nes.revision.Revision;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The 2C02 or 2C07, exact to the dot. It runs lazily: it stands still until it is told to catch up,
 * and says how long it can be left alone. Times are in dots since the frame began.
 */
public final class Ppu implements Stateful {
  private final Renderer renderer;
  private final Registers registers;
  private final DotPath dots;
  private final SpanPath spans;
  private final LinePath lines;
  private final Forecast forecast;
  private final boolean skipsOddDot;
  private final boolean copiesOamRow;

  private boolean oddFrame = true;

  @Derived private boolean dotsOnly;
  @Derived private boolean pictureEnded;
  @Derived private int singleDots;

  public Ppu(Region region, Cartridge cartridge) {
    this(region, cartridge, Revision.LATEST, SettingValues.NONE);
  }

  public Ppu(Region region, Cartridge cartridge, Revision revision, SettingValues settings) {
    int vsType = settings.get(Setting.VS_PPU);
    renderer = new Renderer(region, cartridge, settings);
    registers = new Registers(renderer, region, revision, vsType);
    dots = new DotPath(renderer);
    spans = new SpanPath(renderer, dots);
    lines = new LinePath(renderer, spans);
    forecast = new Forecast(renderer, cartridge.board);
    skipsOddDot = region == Region.NTSC && vsType == 0;
    copiesOamRow =
        region != Region.PAL && vsType == 0 && revision.has(Correction.OAMADDR_COPIES_A_ROW);
  }

  public Picture picture() {
    return renderer.picture;
  }

  public LightSensor lightSensor() {
    return renderer.sensor;
  }

  public void liftSpriteLimit(boolean lifted) {
    renderer.extras.enabled = lifted;
  }

  public byte[] oam() {
    return renderer.oam.bytes.clone();
  }

  public byte[] palette() {
    return renderer.palette.entries.clone();
  }

  /** How many dots of this frame took the dot path. */
  public int singleDots() {
    return singleDots;
  }

  public void startFrame(boolean visible, boolean reference) {
    renderer.visible = visible;
    renderer.extras.line = -1;
    renderer.tints.forget();
    dotsOnly = reference;
    pictureEnded = false;
    singleDots = 0;
  }

  /** Makes the present dot time 0. */
  public void endFrame() {
    renderer.bus.rebase(renderer.time);
    renderer.time = 0;
    registers.latch.nextFrame();
  }

  /** Call it before the first frame. */
  public void powerOn() {
    registers.startWarmingUp();
  }

  public void reset() {
    registers.reset();
    if (registers.startWarmingUp()) {
      oddFrame = true;
      renderer.returnToTop();
    }
  }

  /** Where every frame starts, but the first after power-on or Reset. */
  public boolean isBelowPicture() {
    return renderer.line >= Picture.HEIGHT;
  }

  public boolean pictureEnded() {
    return pictureEnded;
  }

  public boolean nmi() {
    return registers.vblank && renderer.settings.nmiEnabled();
  }

  /** The time up to which the PPU must run before {@link #nmi}, an IRQ or the frame can change. */
  public int nextEvent() {
    boolean switching = renderer.rendering != renderer.settings.wantsRendering();
    boolean watched = renderer.bus.a12Watched || renderer.bus.fetchesWatched;
    if (watched && (switching || !registers.settled())) {
      return renderer.time + 1;
    }
    return renderer.time + forecast.quietDots() + 1;
  }

  /** The time up to which the flags of $2002 stay as they are. */
  public int statusSteadyUntil() {
    return renderer.time + (registers.settled() ? forecast.steadyStatusDots() : 0);
  }

  /** Whether OAM is the CPU's alone from now until this time. */
  public boolean oamFreeUntil(int time) {
    if (!registers.settled() || renderer.busy()) {
      return false;
    }
    return !renderer.rendering
        || time - renderer.time <= renderer.dotsUntil(renderer.preRenderLine, 0);
  }

  /** Reads $2002 without catching up, which is right until {@link #statusSteadyUntil}. */
  public int readSteadyStatus() {
    return registers.finishStatusRead(registers.flags());
  }

  /** Whether reading $2002 again now would change nothing. */
  public boolean statusReadIsIdle() {
    return !registers.vblank
        && !renderer.scroll.w
        && (registers.latch.value() & 0xE0) == registers.flags();
  }

  /** Reads a register. What is sampled late in the CPU's cycle sees one more dot. */
  public int read(int address) {
    switch (address & 7) {
      case 2 -> {
        // Vblank is latched as the read starts, and held clear until it ends, so a read one dot
        // early cancels the flag and its NMI (ppu_vbl_nmi, 06-suppression). The sprite flags
        // are not latched, so their clearing shows sooner (AccuracyCoin, "$2002 flag timing").
        int early = registers.flags();
        runTo(renderer.time + 1);
        int late = registers.flags();
        return registers.finishStatusRead(early & (late | 0x80));
      }
      case 4 -> {
        runTo(renderer.time + 1);
        return registers.readOam();
      }
      case 7 -> {
        return registers.readData();
      }
      default -> {
        return registers.latch.value();
      }
    }
  }

  public void write(int address, int value) {
    renderer.tints.forget();
    registers.write(address & 7, value);
  }

  /** Takes a write at a time that it has not reached, if it can do so without catching up. */
  public boolean writeAhead(int time, int address, int value) {
    Renderer beam = renderer;
    if (dotsOnly
        || beam.line >= Picture.HEIGHT
        || beam.sensor.aimed()
        || beam.tints.full()
        || !registers.onlyTints(address & 7, value)) {
      return false;
    }
    if (beam.visible && value != beam.settings.mask) {
      int dots = beam.dot + Math.max(time - beam.time, 0);
      int column = Math.min(Math.max(dots % Renderer.DOTS - 1, 0), Picture.WIDTH);
      beam.tints.endAt((beam.line + dots / Renderer.DOTS) * Picture.WIDTH + column);
    }
    registers.writeTint(value);
    return true;
  }

  /** The same as writing each byte to $2004, while {@link #oamFreeUntil}. */
  public void writeOam(byte[] source, int start, int count) {
    SpriteEvaluator evaluator = renderer.evaluator;
    for (int i = 0; i < count; i++) {
      renderer.oam.write((evaluator.address + i) & 0xFF, source[start + i]);
    }
    evaluator.address = (evaluator.address + count) & 0xFF;
    registers.latch.drive(source[start + count - 1], 0xFF);
  }

  public void runTo(int time) {
    Renderer beam = renderer;
    while (beam.time < time) {
      if (!dotsOnly && beam.dot == 0 && registers.settled() && lines.apply()) {
        lines.runTo(time);
      }
      int room = dotsOnly ? 0 : registers.dotsWithNothingDue(time - beam.time);
      int count = room == 0 ? 0 : runSpan(room);
      if (count == 0) {
        runDot();
        count = 1;
      } else {
        registers.pass(count);
      }
      beam.time += count;
      beam.dot += count;
      if (beam.dot == Renderer.DOTS) {
        beam.dot = 0;
        beam.line = beam.line == beam.preRenderLine ? 0 : beam.line + 1;
        beam.sensor.linesPassed(1);
      }
    }
  }

  /** Every event outside rendering comes on dot 0 or 1 of a line below the picture. */
  private int runSpan(int room) {
    Renderer beam = renderer;
    if (beam.line >= Picture.HEIGHT) {
      boolean eventful =
          beam.line == Picture.HEIGHT
              || beam.line == beam.vblankLine
              || beam.line == beam.preRenderLine;
      if (eventful && beam.dot <= 1) {
        return 0;
      }
      if (beam.line != beam.preRenderLine) {
        return Math.min(room, Renderer.DOTS - beam.dot);
      }
      if (beam.dot >= 339) {
        return 0;
      }
      return spans.run(Math.min(room, 339 - beam.dot));
    }
    return spans.run(room);
  }

  private void runDot() {
    Renderer beam = renderer;
    singleDots++;
    int fetched = DotPath.NO_READ;
    if (beam.busy()) {
      fetched = dots.render(registers.reading());
    } else if (beam.onFetchingLine()) {
      dots.idle();
    }
    if (beam.line >= Picture.HEIGHT) {
      runFrameEvents();
    }
    if (!registers.settled()) {
      registers.endDot(fetched);
    }
  }

  private void runFrameEvents() {
    Renderer beam = renderer;
    if (beam.line == Picture.HEIGHT && beam.dot == 0) {
      pictureEnded = true;
      oddFrame = !oddFrame;
      beam.bus.fetchesStopped();
      beam.driveIdleBus();
    } else if (beam.line == beam.vblankLine && beam.dot == 1) {
      registers.vblank = true;
    } else if (beam.line == beam.preRenderLine && beam.dot == 1) {
      registers.vblank = false;
      registers.warmingUp = false;
      beam.spriteZeroHit = false;
      beam.evaluator.overflow = false;
      if (copiesOamRow && beam.rendering && beam.evaluator.address >= 8) {
        beam.oam.copyRow(beam.evaluator.address / 8, 0);
      }
    } else if (beam.line == beam.preRenderLine && beam.dot == 339) {
      beam.skippedDot = skipsOddDot && oddFrame && registers.skipEnabled;
      beam.sprites.startsLate = beam.skippedDot;
      beam.dot += beam.skippedDot ? 1 : 0;
    }
  }

  /** OAM and palette RAM, which are named beside the other memories. */
  public void visitMemories(StateVisitor state) {
    renderer.oam.visit(state);
    renderer.palette.visit(state);
  }

  @Override
  public void visit(StateVisitor state) {
    oddFrame = state.flag("oddFrame", oddFrame);
    renderer.visit(state);
    registers.visit(state);
  }

  /** The line of the next dot to run. */
  public int line() {
    return renderer.line;
  }

  public int dot() {
    return renderer.dot;
  }

  public int control() {
    return renderer.settings.control;
  }

  public int mask() {
    return renderer.settings.mask;
  }

  /** The scroll register {@code v}. */
  public int address() {
    return renderer.scroll.v;
  }

  /** The scroll register {@code t}. */
  public int addressLatch() {
    return renderer.scroll.t;
  }

  public int fineX() {
    return renderer.scroll.x;
  }

  /** What the banks hold at an address below $4000, unseen by the board. */
  public int peek(int address) {
    return renderer.bus.peek(address);
  }
}
