package twinpad.nes.debug;

/**
 * A moment of a timeline: so many steps into the frame that follows state {@code frame}. A step is
 * an instruction or an interrupt sequence.
 */
public record CodePosition(int frame, int step) {
  public boolean isBefore(CodePosition other) {
    return frame != other.frame ? frame < other.frame : step < other.step;
  }
}
