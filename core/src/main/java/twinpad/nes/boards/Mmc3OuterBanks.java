package twinpad.nes.boards;

import java.util.Arrays;
import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/**
 * The pirate multicarts of MMC3 games (mappers 44, 45, 49, 52 and 205): outer registers confine the
 * chip to one game.
 */
final class Mmc3OuterBanks extends Mmc3 {
  /** Mapper 45 takes four in turn. The others have one. */
  private final int[] outer = new int[4];

  private int next;

  Mmc3OuterBanks(Slot slot) {
    super(slot);
    reset();
  }

  @Override
  protected void reset() {
    Arrays.fill(outer, 0);
    outer[2] = 0x0F;
    next = 0;
  }

  @Override
  protected void write(int address, int value) {
    // Mapper 44 takes the game from the bits of $A001 that MMC3 ignores.
    super.write(address, value);
    if (spec.mapper() == 44 && (address & 0xE001) == 0xA001) {
      outer[0] = Math.min(value & 7, 6);
    }
  }

  @Override
  protected void writeLow(int address, int value) {
    if (address < 0x6000 || locked()) {
      return;
    }
    if (spec.mapper() == 45) {
      outer[next] = value;
      next = (next + 1) % outer.length;
    } else if (spec.mapper() == 205 || ramWritable()) {
      outer[0] = value;
    }
  }

  /** Whether $6000 is left to the game's RAM. */
  private boolean locked() {
    return switch (spec.mapper()) {
      case 44 -> true;
      case 45 -> (outer[3] & 0x40) != 0;
      case 52 -> (outer[0] & 0x80) != 0;
      default -> false;
    };
  }

  @Override
  protected void map(Banks banks) {
    super.map(banks);
    if (!locked()) {
      banks.prgRam8k(0x6000, 0, false);
    }
    if (spec.mapper() == 49 && (outer[0] & 1) == 0) {
      banks.prg32k(outer[0] >> 4);
    }
  }

  @Override
  int prgBank(int bank) {
    int game = outer[0];
    return switch (spec.mapper()) {
      case 44 -> (game << 4) | (bank & (game == 6 ? 0x1F : 0x0F));
      case 45 -> ((outer[2] & 0xC0) << 2) | outer[1] | (bank & ~outer[3] & 0x3F);
      case 49 -> ((game >> 6) << 4) | (bank & 0x0F);
      case 52 -> within(game & 7, game & 8, bank, 4);
      default -> ((game & 3) << 4) | (bank & ((game & 2) != 0 ? 0x0F : 0x1F));
    };
  }

  @Override
  void mapChr(Banks banks, int address, int bank) {
    banks.chr1k(address, spec.chrRomSize() == 0 ? bank : chrRomBank(bank));
  }

  private int chrRomBank(int bank) {
    int game = outer[0];
    return switch (spec.mapper()) {
      case 44 -> (game << 7) | (bank & (game == 6 ? 0xFF : 0x7F));
      case 45 -> ((outer[2] & 0xF0) << 4) | game | (bank & (0xFF >> (~outer[2] & 15)));
      case 49 -> ((game >> 6) << 7) | (bank & 0x7F);
      case 52 -> within((game & 4) | ((game >> 4) & 3), game & 0x40, bank, 7);
      default -> ((game & 3) << 7) | (bank & ((game & 2) != 0 ? 0x7F : 0xFF));
    };
  }

  /**
   * A bank in a block of 128 KiB if {@code small} is not 0, or else in the pair of blocks around
   * it.
   */
  private static int within(int block, int small, int bank, int blockBits) {
    int mask = ((small != 0 ? 1 : 2) << blockBits) - 1;
    return ((block << blockBits) & ~mask) | (bank & mask);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    state.ints("outer", outer, 0, 0xFF);
    next = state.upTo("next", next, outer.length - 1);
  }
}
