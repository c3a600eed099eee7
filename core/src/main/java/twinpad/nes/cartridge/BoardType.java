package twinpad.nes.cartridge;

import java.util.function.Function;

/**
 * A line of the registry: what answers to an iNES mapper number.
 *
 * @param extraNametableSize RAM on the board that can be mapped as nametables, in bytes
 */
public record BoardType(
    int mapper, String name, Function<Board.Slot, Board> factory, int extraNametableSize) {
  public BoardType(int mapper, String name, Function<Board.Slot, Board> factory) {
    this(mapper, name, factory, 0);
  }
}
