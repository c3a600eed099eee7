package twinpad.nes.ppu;

import twinpad.state.Derived;

/**
 * The sprites beyond a line's first eight, for players who lift the sprite limit. They are read
 * behind the board's back and only drawn, so the console's state is the same either way.
 */
@Derived
final class ExtraSprites {
  /** For each column, a {@link SpriteUnits#colour} or 0. */
  final byte[] row = new byte[Picture.WIDTH + 8];

  private final byte[] emptyRow = new byte[row.length];
  private final ControlRegisters settings;
  private final Oam oam;
  private final SpriteUnits units;
  private final VideoBus bus;

  boolean enabled;

  /** The line that {@link #row} belongs to, or -1. */
  int line = -1;

  ExtraSprites(ControlRegisters settings, Oam oam, SpriteUnits units, VideoBus bus) {
    this.settings = settings;
    this.oam = oam;
    this.units = units;
    this.bus = bus;
  }

  /** Prepares the line after {@code searched}. */
  void gather(int searched) {
    line = -1;
    if (!enabled || searched >= Picture.HEIGHT || !oam.crowded(searched, settings.spriteHeight())) {
      return;
    }
    line = searched + 1;
    System.arraycopy(emptyRow, 0, row, 0, row.length);
    int found = 0;
    for (int sprite = 0; sprite < Oam.SIZE; sprite += 4) {
      int spriteRow = searched - oam.read(sprite);
      if (spriteRow >= 0 && spriteRow < settings.spriteHeight() && ++found > SpriteUnits.COUNT) {
        add(oam.read(sprite + 1), oam.read(sprite + 2), oam.read(sprite + 3), spriteRow);
      }
    }
  }

  private void add(int tile, int attribute, int left, int spriteRow) {
    int address = units.patternAddress(tile, attribute, spriteRow);
    int pixels = units.decode(bus.peek(address), bus.peek(address + 8), attribute);
    for (int x = left; pixels != 0; x++, pixels <<= 4) {
      if (pixels >>> 28 != 0 && row[x] == 0) {
        row[x] = (byte) SpriteUnits.colour(attribute, pixels >>> 28);
      }
    }
  }
}
