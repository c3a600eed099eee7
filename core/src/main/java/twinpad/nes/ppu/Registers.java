package twinpad.nes.ppu;

import twinpad.nes.Region;
import twinpad.nes.cartridge.Board;
import twinpad.nes.revision.Correction;
import twinpad.nes.revision.Revision;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** $2000-$2007, and the effects of an access that arrive some dots after it. */
final class Registers implements Stateful {
  /** Each delayed effect has a lane of bits in {@link #delayed}. It is due at the lane's bottom. */
  private static final int READ = 1;

  private static final int WRITE = 1 << 6;
  private static final int ADDRESS = 1 << 12;
  private static final int MASK = 1 << 18;
  private static final int CONTROL = 1 << 21;
  private static final int SKIP = 1 << 24;
  private static final int DUE = READ | WRITE | ADDRESS | MASK | CONTROL | SKIP;

  /** Dots that run between the access and the dot at whose end each effect comes. */
  private static final int DATA_DELAY = 4;

  private static final int ADDRESS_DELAY = 2;
  private static final int SETTINGS_DELAY = 1;

  /** The lane of the writes to $2007 that are on their way. */
  private static final int WRITES = ADDRESS - WRITE;

  /** A bit for each register that is held clear during the warm-up. */
  private static final int HELD_CLEAR = 0b0110_0011;

  private final Renderer ppu;
  private final boolean warmsUp;
  private final boolean writesWhileRendering;
  private final boolean writesOverlap;
  private final boolean corruptsOam;
  private final boolean is2C05;
  private final int signature;
  final IoLatch latch = new IoLatch();

  boolean vblank;

  /** From power-on or Reset to the end of the first vblank. */
  boolean warmingUp;

  /** The logic that skips a dot sees PPUMASK sooner than rendering does (10-even_odd_timing). */
  boolean skipEnabled;

  private int delayed;
  private int readBuffer;
  private int valueToWrite;

  Registers(Renderer ppu, Region region, Revision revision, int vsType) {
    corruptsOam = region != Region.PAL || !revision.has(Correction.PAL_KEEPS_OAM);
    is2C05 = VsPpu.is2C05(vsType);
    signature = VsPpu.signature(vsType);
    this.ppu = ppu;
    warmsUp = revision.has(Correction.PPU_WARM_UP);
    writesWhileRendering = revision.has(Correction.DATA_WRITE_WHILE_RENDERING);
    writesOverlap = revision.has(Correction.OVERLAPPING_DATA_WRITES);
  }

  boolean settled() {
    return delayed == 0;
  }

  /** How many of the next dots end with no delayed effect, up to {@code limit}. */
  int dotsWithNothingDue(int limit) {
    int dots = delayed == 0 ? limit : 0;
    while (dots < limit && ((delayed >>> dots) & DUE) == 0) {
      dots++;
    }
    return dots;
  }

  /** Ends that many such dots. */
  void pass(int dots) {
    delayed >>>= dots;
  }

  /** Whether the next dot reads for $2007. */
  boolean reading() {
    return (delayed & READ) != 0;
  }

  int flags() {
    return (vblank ? 0x80 : 0)
        | (ppu.spriteZeroHit ? 0x40 : 0)
        | (ppu.evaluator.overflow ? 0x20 : 0);
  }

  /** Ends a read of $2002 that saw these flags. */
  int finishStatusRead(int flags) {
    vblank = false;
    ppu.scroll.w = false;
    int status = latch.drive(flags, 0xE0);
    return is2C05 ? flags | signature : status;
  }

  int readOam() {
    SpriteEvaluator evaluator = ppu.evaluator;
    return latch.drive(ppu.busy() ? evaluator.buffer : ppu.oam.read(evaluator.address), 0xFF);
  }

  /** Palette RAM answers at once. All else comes through a buffer, which is refilled afterwards. */
  int readData() {
    delayed |= READ << DATA_DELAY;
    if (PaletteRam.covers(ppu.scroll.v) && !ppu.busy()) {
      return latch.drive(ppu.palette.read(ppu.scroll.v) & ppu.settings.colourMask(), 0x3F);
    }
    return latch.drive(readBuffer, 0xFF);
  }

  /** Whether this write changes nothing but the {@link Tints}, whichever dot it falls on. */
  boolean onlyTints(int register, int value) {
    return register == (is2C05 ? 0 : 1)
        && ((value ^ ppu.settings.mask) & ~Tints.BITS) == 0
        && !warmingUp;
  }

  void writeTint(int value) {
    latch.drive(value, 0xFF);
    ppu.settings.mask = value;
  }

  void write(int register, int value) {
    latch.drive(value, 0xFF);
    if (warmingUp && ((HELD_CLEAR >> register) & 1) != 0) {
      return;
    }
    ppu.evaluator.disturbed = true;
    switch (is2C05 && register < 2 ? register ^ 1 : register) {
      case 0 -> writeControl(value);
      case 1 -> writeMask(value);
      case 3 -> ppu.evaluator.address = value;
      case 4 -> writeOam(value);
      case 5 -> ppu.scroll.writeScroll(value);
      case 6 -> delayed |= ppu.scroll.writeAddress(value) ? ADDRESS << ADDRESS_DELAY : 0;
      case 7 -> {
        valueToWrite = value;
        delayed |= WRITE << DATA_DELAY;
      }
      default -> {}
    }
  }

  /** Says whether this PPU has a warm-up. */
  boolean startWarmingUp() {
    warmingUp = warmsUp;
    return warmingUp;
  }

  void reset() {
    writeControl(0);
    writeMask(0);
    ppu.scroll.t = 0;
    ppu.scroll.x = 0;
    ppu.scroll.w = false;
    readBuffer = 0;
  }

  /** Ends a dot. {@code fetched} is what rendering read for $2007, if it owned the bus. */
  void endDot(int fetched) {
    int due = delayed & DUE;
    delayed = (delayed & ~DUE) >>> 1;
    if ((due & READ) != 0) {
      int value = ppu.busy() ? fetched : ppu.bus.fetch(ppu.scroll.v & 0x3FFF, Board.DATA_PORT);
      readBuffer = warmingUp ? 0 : value;
    }
    if ((due & WRITE) != 0) {
      writeData();
    }
    if ((due & (READ | WRITE)) != 0) {
      stepAddress();
    }
    if ((due & ADDRESS) != 0) {
      ppu.scroll.v = ppu.scroll.t;
      ppu.driveIdleBus();
    }
    if ((due & CONTROL) != 0) {
      ppu.settings.fetchControl = ppu.settings.control;
    }
    if ((due & SKIP) != 0) {
      skipEnabled = ppu.settings.wantsRendering();
    }
    if ((due & MASK) != 0) {
      switchRendering(ppu.settings.wantsRendering());
    }
  }

  private void writeControl(int value) {
    delayed |= value != ppu.settings.control ? CONTROL << SETTINGS_DELAY : 0;
    ppu.settings.control = value;
    ppu.scroll.selectNametable(value);
  }

  private void writeMask(int value) {
    boolean wanted = ppu.settings.wantsRendering();
    ppu.settings.mask = value;
    if (wanted != ppu.settings.wantsRendering()) {
      delayed |= SKIP | (MASK << SETTINGS_DELAY);
    }
  }

  private void switchRendering(boolean on) {
    boolean interrupted = ppu.busy() && !on;
    ppu.rendering = on;
    if (interrupted) {
      if (corruptsOam) {
        ppu.evaluator.interrupt(ppu.dot + 1);
      }
      ppu.bus.fetchesStopped();
      ppu.driveIdleBus();
    }
  }

  /** During rendering the write is lost, and the pointer jumps to the next sprite. */
  private void writeOam(int value) {
    SpriteEvaluator evaluator = ppu.evaluator;
    if (ppu.busy()) {
      evaluator.address = (evaluator.address + 4) & 0xFC;
    } else {
      ppu.oam.write(evaluator.address, value);
      evaluator.address = (evaluator.address + 1) & 0xFF;
    }
  }

  private void writeData() {
    int address = ppu.scroll.v & 0x3FFF;
    if (ppu.busy()) {
      if (writesWhileRendering) {
        ppu.bus.writeDuringFetch(valueToWrite, (ppu.dot & 1) != 0);
      }
    } else if (PaletteRam.covers(address)) {
      ppu.palette.write(address, valueToWrite);
    } else if (writesOverlap && (delayed & WRITES) != 0) {
      ppu.bus.writeOverlapped(address, valueToWrite);
    } else {
      ppu.bus.write(address, valueToWrite);
    }
  }

  /** During rendering {@code v} is wired as scroll counters, and both of them step. */
  private void stepAddress() {
    if (ppu.busy()) {
      ppu.scroll.nextColumn();
      ppu.scroll.nextRow();
    } else {
      ppu.scroll.v = (ppu.scroll.v + ppu.settings.addressStep()) & 0x7FFF;
      ppu.driveIdleBus();
    }
  }

  @Override
  public void visit(StateVisitor state) {
    vblank = state.flag("vblank", vblank);
    skipEnabled = state.flag("skipEnabled", skipEnabled);
    delayed = state.upTo("delayed", delayed, 2 * SKIP - 1);
    readBuffer = state.u8("readBuffer", readBuffer);
    valueToWrite = state.u8("valueToWrite", valueToWrite);
    state.part("latch", latch);
    if (warmsUp) {
      warmingUp = state.flag("warmingUp", warmingUp);
    }
  }
}
