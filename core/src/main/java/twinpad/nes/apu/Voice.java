package twinpad.nes.apu;

import twinpad.state.Derived;

/**
 * One source of sound, as a level that changes at given cycles. Levels are on the scale of the
 * console's own mixer, where a pulse channel at full volume swings by {@link #FULL_PULSE}.
 */
@Derived
public final class Voice {
  public static final float FULL_PULSE = 95.88f / (8128f / 15 + 100);

  private final Synthesizer synthesizer;
  private float level;

  Voice(Synthesizer synthesizer) {
    this.synthesizer = synthesizer;
  }

  /** False in a blind frame. A source must then leave the same state, but may skip its edges. */
  public boolean audible() {
    return synthesizer.audible;
  }

  /** The level is this from the given cycle of the frame on. */
  public void set(int cycle, float newLevel) {
    if (newLevel != level && synthesizer.audible) {
      synthesizer.addStep(cycle, newLevel - level);
      level = newLevel;
    }
  }
}
