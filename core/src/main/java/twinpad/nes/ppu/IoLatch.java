package twinpad.nes.ppu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The charge on the PPU's side of the CPU data bus. A bit that is not driven fades to 0. */
final class IoLatch implements Stateful {
  /** About 600 ms (ppu_open_bus). */
  private static final int DECAY_FRAMES = 36;

  /** The groups of bits that are always driven together. */
  private static final int LOW = 0x1F;

  private static final int MIDDLE = 0x20;
  private static final int HIGH = 0xC0;

  private int value;
  private int lowLife;
  private int middleLife;
  private int highLife;

  int value() {
    return value;
  }

  /** Drives the bits in {@code mask}, and returns the whole byte. */
  int drive(int bits, int mask) {
    value = (value & ~mask) | (bits & mask);
    lowLife = (mask & LOW) != 0 ? DECAY_FRAMES : lowLife;
    middleLife = DECAY_FRAMES;
    highLife = (mask & HIGH) != 0 ? DECAY_FRAMES : highLife;
    return value;
  }

  void nextFrame() {
    lowLife = age(lowLife, LOW);
    middleLife = age(middleLife, MIDDLE);
    highLife = age(highLife, HIGH);
  }

  private int age(int life, int bits) {
    if (life > 0) {
      return life - 1;
    }
    value &= ~bits;
    return 0;
  }

  @Override
  public void visit(StateVisitor state) {
    value = state.u8("value", value);
    lowLife = state.upTo("lowLife", lowLife, DECAY_FRAMES);
    middleLife = state.upTo("middleLife", middleLife, DECAY_FRAMES);
    highLife = state.upTo("highLife", highLife, DECAY_FRAMES);
  }
}
