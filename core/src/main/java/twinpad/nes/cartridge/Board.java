package twinpad.nes.cartridge;

import java.util.Arrays;
import twinpad.nes.apu.Voice;
import twinpad.nes.revision.Revision;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The logic on a cartridge. A simple board overrides {@link #write}, {@link #map} and {@link
 * #visit}. The console runs lazily, so a board that counts something says what it {@link #watches},
 * and how soon at the earliest its IRQ can come. Too early an answer costs only time; one too late
 * makes the fast engine differ from the reference engine.
 */
public abstract class Board implements Stateful {
  /** Bits of {@link #watches}: the board wants {@link #run}, {@link #a12Rose} or {@link #fetch}. */
  public static final int CYCLES = 1;

  public static final int A12 = 2;
  public static final int FETCHES = 4;

  /** A bit of {@link #watches}: the board wants writes to $4016 in {@link #writeLow}. */
  public static final int OUTPUT_PINS = 8;

  /** A bit of {@link #watches}, beside {@link #A12}: the board also wants {@link #a12Fell}. */
  public static final int A12_FALLS = 16;

  /** A bit of {@link #watches}, beside {@link #FETCHES}: the board also wants {@link #NO_READ}. */
  public static final int IDLE_ADDRESSES = 32;

  /** Why the PPU reads, for {@link #fetch}. {@code UNUSED} is a nametable byte that it discards. */
  public static final int NAMETABLE = 0;

  public static final int ATTRIBUTE = 1;
  public static final int BACKGROUND = 2;
  public static final int SPRITE = 3;
  public static final int UNUSED = 4;
  public static final int DATA_PORT = 5;

  /** Outside rendering, the PPU's bus has moved to an address without reading it. */
  public static final int NO_READ = 6;

  /** An IRQ that will not come unless the CPU touches the board. */
  public static final int NEVER = 1 << 24;

  protected final BoardSpec spec;
  protected final Chips chips;
  @Derived boolean remapWanted;

  protected Board(Slot slot) {
    spec = slot.spec();
    chips = slot.chips();
  }

  /** What a board is built from. */
  public record Slot(BoardSpec spec, Chips chips, Voice voice, Revision revision) {
    public Slot(BoardSpec spec, Chips chips, Voice voice) {
      this(spec, chips, voice, Revision.LATEST);
    }
  }

  /** Sets the windows from the registers. It must depend on nothing but the board's state. */
  protected abstract void map(Banks banks);

  /** A write to $8000-$FFFF that no RAM took. The board is mapped again afterwards. */
  protected void write(int address, int value) {}

  /** Whether the {@link #write} that is about to come will leave every window as it is. */
  protected boolean keepsWindows(int address, int value) {
    return false;
  }

  /** A write to $4020-$7FFF that no RAM took. The board is mapped again afterwards. */
  protected void writeLow(int address, int value) {}

  /** A read at $4020 or above that no memory answered, where {@code value} is the open bus. */
  protected int read(int address, int value) {
    return value;
  }

  /** Whether the ROM also drives the data bus during a write, so that its zero bits win. */
  protected boolean hasBusConflicts() {
    return false;
  }

  /** Whether this write is ignored when it comes in the cycle after another. */
  protected boolean ignoresSecondWrite(int value) {
    return false;
  }

  /**
   * Whether the PPU's writes to CHR RAM are lost. A board that changes it {@link #sharesWithPpu}.
   */
  protected boolean protectsChr() {
    return false;
  }

  /** The frame's input word and number, for a board with controls of its own. */
  public void takeInput(long input, int frame) {}

  /** The Reset button. Most boards cannot tell. */
  protected void reset() {}

  /** What a battery, an EEPROM or a flash chip keeps, as other emulators store it. */
  protected byte[] saveData() {
    return firstBytesOfSave(chips.prgRam.size());
  }

  /** As much of PRG RAM as a battery keeps, if there is one. */
  protected final byte[] firstBytesOfSave(int size) {
    return Arrays.copyOf(
        chips.prgRam.toArray(), spec.battery() ? Math.min(size, chips.prgRam.size()) : 0);
  }

  /** Other emulators save only the chip that has the battery. Puts such a save in its place. */
  protected byte[] widened(byte[] save) {
    return save;
  }

  /** Whether {@link #loadSaveData} can take this, which has the right length. */
  protected boolean fits(byte[] data) {
    return true;
  }

  /** Takes what {@link #saveData} gave, of the same length. */
  protected void loadSaveData(byte[] data) {
    chips.prgRam.load(data);
  }

  /** The level of the IRQ line. */
  public boolean irq() {
    return false;
  }

  /** A constant number of cycles by which a rise of {@link #irq} reaches the CPU late. */
  public int irqDelay() {
    return 0;
  }

  /** A constant set of bits, such as {@link #CYCLES}, {@link #A12} and {@link #FETCHES}. */
  public int watches() {
    return 0;
  }

  /**
   * Whether an access to this address reads or changes anything that {@link #a12Rose} or {@link
   * #fetch} uses, so that the PPU must catch up first. Bank changes are noticed without this.
   */
  public boolean sharesWithPpu(int address) {
    return (watches() & (A12 | FETCHES)) != 0;
  }

  /**
   * The CPU cycles after {@code from} up to {@code to} have passed. Both count from the start of
   * the frame, as a {@link Voice} wants them. Any split of a span must give the same state.
   */
  public void run(int from, int to) {}

  /** At least this many more cycles pass before {@link #run} changes {@link #irq}; 1 or more. */
  public int cyclesUntilIrq() {
    return NEVER;
  }

  /** PPU A12 rose after being low for {@link #a12FilterDots}: once a line, in the usual set-up. */
  public void a12Rose() {}

  /**
   * A constant: how long A12 must have been low for a rise to count. MMC3's is over three cycles.
   */
  public int a12FilterDots() {
    return 10;
  }

  /** PPU A12 fell, however briefly it was high: eight times a line, in the usual set-up. */
  public void a12Fell() {}

  /** At least this many more calls of {@link #a12Fell} come before it changes {@link #irq}. */
  public int fallsUntilIrq() {
    return NEVER;
  }

  /** At least this many more calls of {@link #a12Rose} come before it changes {@link #irq}. */
  public int risesUntilIrq() {
    return NEVER;
  }

  /**
   * A read on the PPU's bus, where {@code value} is what the banks answer. Returns what the PPU
   * gets. A board that switches banks here calls {@link #remapAfterwards}. The {@link #UNUSED}
   * reads before a sprite's may be left out.
   */
  public int fetch(int address, int purpose, int value) {
    return value;
  }

  /**
   * Background tiles numbered below this need not pass through {@link #fetch}, when they lie
   * between two that do. The PPU then reads {@link #backgroundPages} and calls {@link
   * #tilesPassed}.
   */
  public int plainTiles() {
    return 0;
  }

  /** The video pages that answer for {@link #plainTiles}, given those that the banks select. */
  public int[] backgroundPages(int[] banked) {
    return banked;
  }

  public void tilesPassed(int count) {}

  /**
   * A constant: whether the fetches of lines that nobody sees can be left out. Only the first
   * line's first tile and the last line's {@link #UNUSED} reads then pass through {@link #fetch},
   * with {@link #linesPassed} between them. On any line, such a board may also miss an empty
   * sprite's fetches that the next sprite repeats.
   */
  public boolean passesLines() {
    return false;
  }

  public void linesPassed(int count) {}

  /** The PPU has stopped rendering: the picture is over, or it was switched off. */
  public void fetchesStopped() {}

  /** The CPU is about to read the NMI vector. It is said to a board that watches fetches. */
  public void nmiTaken() {}

  /** A write to $2000-$3FFF, for a board that watches fetches. */
  protected void ppuRegisterWritten(int address, int value) {}

  /** Whether {@link #ppuRegisterWritten} would change nothing, so that it can be left out. */
  public boolean ignoresPpuWrite(int address, int value) {
    return false;
  }

  /**
   * For a board that counts lines in {@link #fetch} and raises its IRQ on a line's first attribute
   * fetch: at least this many more lines start before it does.
   */
  public int linesUntilIrq() {
    return NEVER;
  }

  /** Asks to be mapped again once the present {@link #fetch} or {@link #read} has returned. */
  protected final void remapAfterwards() {
    remapWanted = true;
  }

  @Override
  public void visit(StateVisitor state) {}
}
