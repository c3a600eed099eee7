package twinpad.nes.ppu;

import java.util.Arrays;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** Searches OAM during one line for the eight sprites of the next, into secondary OAM. */
final class SpriteEvaluator implements Stateful {
  private static final int SECONDARY_SIZE = 32;
  private static final int LAST_CLEAR_DOT = 64;
  private static final int FIRST_TEST_DOT = 66;
  private static final int LAST_DOT = 256;

  private final ControlRegisters settings;
  private final Oam oam;
  private final byte[] secondary = new byte[SECONDARY_SIZE];
  @Derived private final byte[] cleared = new byte[SECONDARY_SIZE];

  /** OAMADDR, which the search uses as its own pointer. */
  int address;

  /** The last byte read from either OAM, which is what $2004 shows during rendering. */
  int buffer;

  boolean overflow;

  /** The first sprite tested was in range, and so counts as sprite 0. */
  boolean foundSpriteZero;

  /** The row of OAM that is overwritten when rendering next runs, or 0. */
  int corruptRow;

  /** This line's search may find other sprites than OAM's index says. */
  @Derived boolean disturbed;

  /** Bytes in secondary OAM. */
  private int filled;

  private int bytesToCopy;
  private boolean finished;

  SpriteEvaluator(ControlRegisters settings, Oam oam) {
    this.settings = settings;
    this.oam = oam;
    Arrays.fill(cleared, (byte) 0xFF);
  }

  int secondary(int index) {
    return secondary[index] & 0xFF;
  }

  boolean full() {
    return filled == SECONDARY_SIZE;
  }

  /** One of dots 1-256 of a visible line: odd dots read, even dots write. */
  void step(int line, int dot) {
    if (dot <= LAST_CLEAR_DOT) {
      buffer = 0xFF;
      if ((dot & 1) == 0) {
        secondary[dot / 2 - 1] = (byte) 0xFF;
      }
      restart();
    } else if ((dot & 1) != 0) {
      buffer = oam.read(address);
      disturbed |= dot == LAST_CLEAR_DOT + 1 && address != 0;
    } else {
      boolean inRange = inRange(line, buffer);
      if (dot == FIRST_TEST_DOT) {
        foundSpriteZero = inRange;
      }
      advance(inRange);
    }
  }

  /** The same as a {@link #step} for each dot from {@code first} up to {@code end}, both odd. */
  void run(int line, int first, int end) {
    int dot = first;
    if (first == 1 && end > LAST_DOT && address == 0) {
      dot = search(line);
    } else if (first <= LAST_CLEAR_DOT) {
      dot = Math.min(end, LAST_CLEAR_DOT + 1);
      System.arraycopy(cleared, 0, secondary, first / 2, (dot - first) / 2);
      buffer = 0xFF;
      restart();
    }
    for (; dot < end; dot += 2) {
      if (dot > FIRST_TEST_DOT) {
        dot += 2 * passSprites(line, (end - dot) / 2 - 1);
      }
      step(line, dot);
      step(line, dot + 1);
    }
  }

  /**
   * Moves past up to {@code limit} sprites whose only trace the next pair of dots would overwrite:
   * those out of range, or all once the search has finished. Returns how many.
   */
  private int passSprites(int line, int limit) {
    if (finished) {
      address = (address + 4 * limit) & 0xFF;
      return limit;
    }
    if (bytesToCopy > 0 || full() || (address & 3) != 0) {
      return 0;
    }
    int start = address;
    int end = Math.min(start + 4 * limit, Oam.SIZE - 4);
    int at = start;
    while (at < end && !inRange(line, oam.read(at))) {
      at += 4;
    }
    address = at;
    return (at - start) / 4;
  }

  /** The pre-render line searches nothing, so line 0 gets the sprites left from before. */
  void runPreRender(int first, int end) {
    if (first <= FIRST_TEST_DOT && end > FIRST_TEST_DOT) {
      foundSpriteZero = false;
    }
  }

  /** Every dot of the sprite fetches. */
  void hold() {
    address = 0;
    restart();
  }

  /**
   * Rendering stops before this dot. The row that secondary OAM's pointer selects stays open, and
   * is overwritten when rendering resumes (AccuracyCoin, "OAM Corruption").
   */
  void interrupt(int dot) {
    if (dot <= LAST_CLEAR_DOT) {
      corruptRow = Math.max(dot - 1, 0) / 2;
    } else if (dot <= LAST_DOT) {
      corruptRow = ((filled + 3) & ~3) % SECONDARY_SIZE;
    } else if (dot <= 320) {
      corruptRow = SpriteUnits.secondaryIndex(dot);
    }
  }

  void resume() {
    oam.copyRow(0, corruptRow);
    secondary[corruptRow] = secondary[0];
    corruptRow = 0;
  }

  private void restart() {
    disturbed = false;
    filled = 0;
    bytesToCopy = 0;
    finished = false;
  }

  private boolean inRange(int line, int y) {
    return line >= y && line - y < settings.spriteHeight();
  }

  private void advance(boolean inRange) {
    int next;
    boolean writing = !finished && !full();
    if (writing) {
      secondary[filled] = (byte) buffer;
    } else {
      buffer = secondary(filled % SECONDARY_SIZE);
    }
    if (finished) {
      next = (address + 4) & ~3;
    } else if (bytesToCopy > 0) {
      // X is tested for range like Y, which realigns a misaligned pointer.
      boolean last = --bytesToCopy == 0;
      next = last && !(writing && inRange) ? (address + 1) & ~3 : address + 1;
      filled += writing ? 1 : 0;
      finished = last && !writing;
    } else if (inRange) {
      bytesToCopy = 3;
      next = address + 1;
      filled += writing ? 1 : 0;
      overflow |= !writing;
    } else {
      // The overflow bug: with secondary OAM full, the byte index moves along with the sprite.
      next = ((address + 4) & ~3) | (writing ? 0 : (address + 1) & 3);
    }
    finished |= next >= Oam.SIZE;
    address = next & 0xFF;
  }

  /** A whole line's search, as far as the eighth sprite. Returns the dot that it got to. */
  private int search(int line) {
    int height = settings.spriteHeight();
    System.arraycopy(cleared, 0, secondary, 0, SECONDARY_SIZE);
    restart();
    int sprite = -1;
    for (int half = 0; half < 2; half++) {
      int rest = oam.spritesOn(line, half, height);
      for (; rest != 0 && !full(); rest &= rest - 1) {
        sprite = Oam.lowestSprite(rest, half) / 4;
        for (int i = 0; i < 4; i++) {
          secondary[filled++] = oam.bytes[4 * sprite + i];
        }
      }
    }
    foundSpriteZero = inRange(line, oam.read(0));
    int copyDots = 6 * (filled / 4);
    if (full()) {
      address = (4 * sprite + 4) & 0xFF;
      finished = address == 0;
      return LAST_CLEAR_DOT + 1 + 2 * (sprite + 1) + copyDots;
    }
    if (sprite != 63) {
      secondary[filled] = oam.bytes[4 * 63];
    }
    finished = true;
    buffer = secondary(filled);
    address = 2 * (LAST_DOT - LAST_CLEAR_DOT - 2 * 64 - copyDots);
    return LAST_DOT + 1;
  }

  @Override
  public void visit(StateVisitor state) {
    state.bytes("secondary", secondary);
    address = state.u8("address", address);
    buffer = state.u8("buffer", buffer);
    overflow = state.flag("overflow", overflow);
    foundSpriteZero = state.flag("foundSpriteZero", foundSpriteZero);
    corruptRow = state.upTo("corruptRow", corruptRow, SECONDARY_SIZE - 1);
    filled = state.upTo("filled", filled, SECONDARY_SIZE);
    bytesToCopy = state.upTo("bytesToCopy", bytesToCopy, 3);
    finished = state.flag("finished", finished);
    disturbed |= state.loading();
  }
}
