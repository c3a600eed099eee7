package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Chip;
import twinpad.nes.cartridge.Chips;
import twinpad.nes.revision.Revision;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * What MMC5 does to the PPU's reads: separate banks for tall sprites and the background, 1 KiB of
 * ExRAM as a nametable or as a bank and palette for each tile, a filled nametable, and a vertical
 * split.
 */
final class Mmc5Video implements Stateful {
  /** ExRAM is the third KiB of nametable RAM. The fourth soaks up writes to the filled table. */
  static final int EXTRA_NAMETABLE_SIZE = 0x800;

  private static final int EXRAM = 0x800;
  private static final int TILE_ATTRIBUTES = 1;
  private static final int CPU_RAM = 2;
  private static final int FROM_EXRAM = 2;
  private static final int FROM_FILL = 3;
  private static final int ALL_QUADRANTS = 0x55;

  final Mmc5Lines lines;
  private final Chip nametables;
  private final Chip chr;

  /** $5120-$5127 for sprites, then $5128-$512B for the background. */
  private final int[] banks = new int[12];

  /** Where each 1 KiB of the background's own set starts in CHR. */
  @Derived private final int[] backgroundOffsets = new int[8];

  @Derived private final int[] backgroundPages = new int[16];

  private int chrMode;
  private int chrHigh;
  private boolean backgroundWrittenLast;
  private int exramMode;
  private int sources;
  private int fillTile;
  private int fillPalette;
  private int split;
  private int splitScroll;
  private int splitBank;
  private boolean tallSprites;
  private boolean rendering;

  /** The tile being fetched: its column, its line in the split (or -1), and its ExRAM byte. */
  private int column;

  private int splitLine = -1;
  private int tileAttribute;

  Mmc5Video(Chips chips, Revision revision) {
    lines = new Mmc5Lines(revision);
    nametables = chips.nametables;
    chr = chips.chr();
  }

  void write(int address, int value) {
    switch (address) {
      case 0x5101 -> chrMode = value & 3;
      case 0x5104 -> exramMode = value & 3;
      case 0x5105 -> sources = value;
      case 0x5106 -> fillTile = value;
      case 0x5107 -> fillPalette = value & 3;
      case 0x5130 -> chrHigh = value & 3;
      case 0x5200 -> split = value;
      case 0x5201 -> splitScroll = value;
      case 0x5202 -> splitBank = value;
      case 0x5203 -> lines.target = value;
      case 0x5204 -> lines.enabled = (value & 0x80) != 0;
      default -> {
        if (address >= 0x5120 && address <= 0x512B) {
          banks[address - 0x5120] = (chrHigh << 8) | value;
          backgroundWrittenLast = address >= 0x5128;
        } else if (isExram(address) && exramMode <= CPU_RAM) {
          // While ExRAM belongs to the PPU, a write outside rendering stores zero.
          nametables.write(
              EXRAM + (address & 0x3FF), exramMode == CPU_RAM || lines.inFrame() ? value : 0);
        }
      }
    }
  }

  int read(int address, int openBus) {
    if (address == 0x5204) {
      return lines.readStatus();
    }
    return isExram(address) && exramMode >= CPU_RAM ? exram(address) : openBus;
  }

  /** The chip listens to $2000 and $2001, but not to their mirrors. */
  void overhear(int address, int value) {
    if (!rendering && rendersAfter(address, value)) {
      lines.restart();
    }
    rendering = rendersAfter(address, value);
    tallSprites = tallAfter(address, value);
  }

  boolean ignores(int address, int value) {
    return rendering == rendersAfter(address, value) && tallSprites == tallAfter(address, value);
  }

  private boolean rendersAfter(int address, int value) {
    return address == 0x2001 ? (value & 0x18) != 0 : rendering;
  }

  private boolean tallAfter(int address, int value) {
    return address == 0x2000 ? (value & 0x20) != 0 : tallSprites;
  }

  void map(Banks windows) {
    int span = 8 >> chrMode;
    for (int window = 0; window < 8; window++) {
      int register = window | (span - 1);
      int within = window & (span - 1);
      windows.chr1k(window << 10, banks[register] * span + within);
      backgroundOffsets[window] = (banks[8 + (register & 3)] * span + within) << 10;
      backgroundPages[window] = chr.indexOf(backgroundOffsets[window]);
    }
    for (int quarter = 0; quarter < 4; quarter++) {
      windows.nametable(quarter, nametables, (sources >> (2 * quarter)) & 3);
    }
  }

  int fetch(int address, int purpose, int value) {
    lines.see(address);
    return switch (purpose) {
      case Board.NAMETABLE -> fetchTile(address, value);
      case Board.ATTRIBUTE -> fetchAttribute(address, value);
      case Board.BACKGROUND -> fetchPattern(address, value);
      case Board.SPRITE -> {
        column = 0;
        yield value;
      }
      default -> {
        if (address >= 0x2000) {
          yield nametableByte(address, value);
        }
        yield tallSprites && backgroundWrittenLast ? backgroundByte(address) : value;
      }
    };
  }

  /** Whether the background comes from memory as it is: no split, attributes or made-up table. */
  boolean tilesArePlain() {
    int notConsoles = (sources >> 1) & ALL_QUADRANTS;
    int madeUp = exramMode >= CPU_RAM ? notConsoles : notConsoles & sources;
    return split < 0x80 && !hasTileAttributes() && madeUp == 0;
  }

  int[] backgroundPages(int[] banked) {
    if (!(tallSprites && rendering)) {
      return banked;
    }
    System.arraycopy(banked, 8, backgroundPages, 8, 8);
    return backgroundPages;
  }

  void passTiles(int count) {
    column = (column + count) & 0x3F;
  }

  /** The first of the lines has been counted. The last has fetched two tiles of the next. */
  void passLines(int count) {
    for (int line = 1; line < count; line++) {
      lines.start();
    }
    column = 2;
  }

  private int fetchTile(int address, int value) {
    int tile = column;
    passTiles(1);
    splitLine = -1;
    if (split >= 0x80
        && rendering
        && exramMode < CPU_RAM
        && (tile < (split & 0x1F)) == ((split & 0x40) == 0)) {
      // Tiles 0 and 1 are fetched on the line before, and the line is counted during tile 2.
      int line = lines.inFrame() ? lines.line() + (tile <= 2 ? 1 : 0) : 0;
      splitLine = (splitScroll + line) % (splitScroll < 240 ? 240 : 256);
      return exram((splitLine >> 3 << 5) | (tile & 31));
    }
    tileAttribute = exram(address);
    return nametableByte(address, value);
  }

  private int fetchAttribute(int address, int value) {
    if (splitLine >= 0) {
      int tile = (column - 1) & 31;
      int attribute = exram(0x3C0 | (splitLine >> 5 << 3) | (tile >> 2));
      return ((attribute >> (((splitLine >> 2) & 4) | (tile & 2))) & 3) * ALL_QUADRANTS;
    }
    return hasTileAttributes()
        ? (tileAttribute >> 6) * ALL_QUADRANTS
        : nametableByte(address, value);
  }

  private int fetchPattern(int address, int value) {
    if (splitLine >= 0) {
      return chr.read((splitBank << 12) | (address & 0xFF8) | (splitLine & 7));
    }
    if (hasTileAttributes()) {
      return chr.read((chrHigh << 18) | ((tileAttribute & 0x3F) << 12) | (address & 0xFFF));
    }
    return tallSprites && rendering ? backgroundByte(address) : value;
  }

  private boolean hasTileAttributes() {
    return exramMode == TILE_ATTRIBUTES && rendering;
  }

  private int backgroundByte(int address) {
    return chr.read(backgroundOffsets[(address >> 10) & 7] + (address & 0x3FF));
  }

  private int nametableByte(int address, int value) {
    int source = (sources >> ((address >> 9) & 6)) & 3;
    if (source == FROM_FILL) {
      return (address & 0x3FF) < 0x3C0 ? fillTile : fillPalette * ALL_QUADRANTS;
    }
    return source == FROM_EXRAM && exramMode >= CPU_RAM ? 0 : value;
  }

  private int exram(int address) {
    return nametables.read(EXRAM + (address & 0x3FF));
  }

  private static boolean isExram(int address) {
    return (address & 0xFC00) == 0x5C00;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("banks", banks, 0, 0x3FF);
    chrMode = state.upTo("chrMode", chrMode, 3);
    chrHigh = state.upTo("chrHigh", chrHigh, 3);
    backgroundWrittenLast = state.flag("backgroundWrittenLast", backgroundWrittenLast);
    exramMode = state.upTo("exramMode", exramMode, 3);
    sources = state.u8("sources", sources);
    fillTile = state.u8("fillTile", fillTile);
    fillPalette = state.upTo("fillPalette", fillPalette, 3);
    split = state.u8("split", split);
    splitScroll = state.u8("splitScroll", splitScroll);
    splitBank = state.u8("splitBank", splitBank);
    tallSprites = state.flag("tallSprites", tallSprites);
    rendering = state.flag("rendering", rendering);
    column = state.upTo("column", column, 0x3F);
    splitLine = state.range("splitLine", splitLine, -1, 0xFF);
    tileAttribute = state.u8("tileAttribute", tileAttribute);
    state.part("lines", lines);
  }
}
