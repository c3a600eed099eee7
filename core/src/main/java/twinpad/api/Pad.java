package twinpad.api;

/** The buttons of a pad. Join them with {@code |} into a mask, as in {@code Pad.RIGHT | Pad.A}. */
public final class Pad {
  /** The A button. */
  public static final int A = 0x01;

  /** The B button. */
  public static final int B = 0x02;

  /** The Select button. */
  public static final int SELECT = 0x04;

  /** The Start button. */
  public static final int START = 0x08;

  /** Up on the direction pad. */
  public static final int UP = 0x10;

  /** Down on the direction pad. */
  public static final int DOWN = 0x20;

  /** Left on the direction pad. */
  public static final int LEFT = 0x40;

  /** Right on the direction pad. */
  public static final int RIGHT = 0x80;

  private Pad() {}
}
