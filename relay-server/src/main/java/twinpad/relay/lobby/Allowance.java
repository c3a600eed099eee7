package twinpad.relay.lobby;

/** A token bucket: a steady rate, with room for a burst. */
public final class Allowance {
  private final double perMillisecond;
  private final double burst;
  private double left;
  private long last;

  public Allowance(double perSecond, double burst, long now) {
    this.perMillisecond = perSecond / 1000;
    this.burst = burst;
    this.left = burst;
    this.last = now;
  }

  public boolean take(long now) {
    return take(now, 1);
  }

  public boolean take(long now, int count) {
    refill(now);
    if (left < count) {
      return false;
    }
    left -= count;
    return true;
  }

  public boolean isFull(long now) {
    refill(now);
    return left >= burst;
  }

  private void refill(long now) {
    left = Math.min(burst, left + (now - last) * perMillisecond);
    last = now;
  }
}
