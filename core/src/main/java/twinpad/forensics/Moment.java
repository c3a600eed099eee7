package twinpad.forensics;

/** A frame of one epoch. After a load or a repair, the same frame number can come again. */
public record Moment(int epoch, int frame) {
  static Moment at(long order) {
    return new Moment((int) (order >> 32), (int) order);
  }

  /** A number that grows as a trace goes on. */
  long order() {
    return ((long) epoch << 32) | frame;
  }
}
