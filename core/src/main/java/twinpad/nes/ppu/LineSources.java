package twinpad.nes.ppu;

import twinpad.state.Derived;
import twinpad.state.TrackedBytes;

/**
 * All that each line's background was last fetched from. Most lines of most frames have the same
 * sources as before, and so the same tiles, which the picture still has.
 */
@Derived
final class LineSources {
  private static final int PER_LINE = 9;
  private static final int TABLE_BLOCKS = 0x1000 / TrackedBytes.BLOCK_SIZE;
  private static final int ATTRIBUTES = 0x3C0;

  /** A frame may use several pattern tables, as with a status bar. */
  private static final int TABLES = 4;

  private final Renderer ppu;
  private final int[] sources = new int[Picture.HEIGHT * PER_LINE];

  /** The editions of the blocks of the last few pattern tables, and the number given to each. */
  private final int[] tableEditions = new int[TABLES * TABLE_BLOCKS];

  private final int[] tableNumbers = new int[TABLES];
  private int tablesSeen;
  private int table;

  LineSources(Renderer ppu) {
    this.ppu = ppu;
  }

  /** Before a series of lines, during which neither the banks nor the memory can change. */
  void lookAtPatterns() {
    for (int known = 0; known < TABLES; known++) {
      int block = 0;
      while (block < TABLE_BLOCKS
          && tableEditions[known * TABLE_BLOCKS + block] == patternEdition(block)) {
        block++;
      }
      if (block == TABLE_BLOCKS) {
        table = tableNumbers[known];
        return;
      }
    }
    table = ++tablesSeen;
    int oldest = table & (TABLES - 1);
    tableNumbers[oldest] = table;
    for (int block = 0; block < TABLE_BLOCKS; block++) {
      tableEditions[oldest * TABLE_BLOCKS + block] = patternEdition(block);
    }
  }

  private int patternEdition(int block) {
    return ppu.bus.editionAt(ppu.settings.backgroundTable() + block * TrackedBytes.BLOCK_SIZE);
  }

  /** Takes the sources of the line that starts now, and says if the picture has their tiles. */
  boolean areAsDrawn(int line) {
    VideoBus bus = ppu.bus;
    int v = ppu.scroll.v;
    int row = 0x2000 | (v & 0xFE0);
    int attributes = 0x2000 | (v & 0xC00) | ATTRIBUTES;
    int at = line * PER_LINE;
    return (replace(at, ppu.picture.tileEdition(line))
            | replace(at + 1, v | (ppu.scroll.x << 16) | (ppu.settings.backgroundFrom() << 20))
            | replace(at + 2, ppu.background.front)
            | replace(at + 3, ppu.background.back)
            | replace(at + 4, table)
            | replace(at + 5, bus.editionAt(row))
            | replace(at + 6, bus.editionAt(row ^ 0x400))
            | replace(at + 7, bus.editionAt(attributes))
            | replace(at + 8, bus.editionAt(attributes ^ 0x400)))
        == 0;
  }

  /** The picture has just been given the tiles of those sources. */
  void drawn(int line) {
    sources[line * PER_LINE] = ppu.picture.tileEdition(line);
  }

  private int replace(int at, int value) {
    int difference = sources[at] ^ value;
    sources[at] = value;
    return difference;
  }
}
