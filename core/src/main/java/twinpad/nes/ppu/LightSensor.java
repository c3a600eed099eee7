package twinpad.nes.ppu;

import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The Zapper's photodiode: it sees the beam pass a small spot, and stays lit for some lines. */
public final class LightSensor implements Stateful {
  private static final int RADIUS = 3;
  private static final int GLOW_LINES = 22;

  /** Aiming is part of each frame's input. */
  @Derived private int x;

  @Derived private int y = -Picture.HEIGHT;
  private int linesLit;

  @Derived private final int[] homeColours;

  public LightSensor() {
    this(VsPpu.colours(0));
  }

  LightSensor(int[] homeColours) {
    this.homeColours = homeColours;
  }

  /** Points at the pixel {@code y * 256 + x}, or away from the screen if that is negative. */
  public void aim(int pixel) {
    x = pixel & 0xFF;
    y = pixel < 0 ? -Picture.HEIGHT : pixel >> 8;
  }

  public boolean lit() {
    return linesLit > 0;
  }

  boolean aimed() {
    return y >= 0;
  }

  boolean watches(int line) {
    return line >= y - RADIUS && line <= y + RADIUS;
  }

  /** A pixel on a line that it {@link #watches}. The two brighter rows of colours are light. */
  void see(int column, int shown) {
    int colour = homeColours[shown];
    if (Math.abs(column - x) <= RADIUS && colour >= 0x20 && (colour & 0x0F) < 0x0D) {
      linesLit = GLOW_LINES;
    }
  }

  void linesPassed(int count) {
    linesLit = Math.max(linesLit - count, 0);
  }

  @Override
  public void visit(StateVisitor state) {
    linesLit = state.upTo("linesLit", linesLit, GLOW_LINES);
  }
}
