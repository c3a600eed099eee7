package twinpad.nes;

import java.util.List;

/**
 * The layout of a frame's input. What one player holds is an {@code int} of controls: a pad mask in
 * the low byte, then the console's buttons and its other devices. The frame's input word is a
 * {@code long}: four pad masks in the low half, and above them the rest of the controls.
 */
public final class InputWord {
  public static final int PADS = 4;

  /** The buttons of a pad mask, from bit 0 up. */
  public static final List<String> BUTTONS =
      List.of("a", "b", "select", "start", "up", "down", "left", "right");

  /** Presses Reset as the frame starts. */
  public static final int RESET_BUTTON = 1 << 8;

  /** Switches the console off and on as the frame starts. Battery RAM survives. */
  public static final int POWER_BUTTON = 1 << 9;

  public static final int TRIGGER = 1 << 10;

  /** Blows into the microphone of the Famicom's second pad. */
  public static final int MICROPHONE = 1 << 12;

  /** On the Vs. System, a coin drops as this bit is set. The next bit is the second slot. */
  public static final int COIN = 1 << 13;

  public static final int COIN_SLOTS = 2;
  public static final int SERVICE = 1 << 15;
  public static final int MAT_SENSORS = 12;

  /** A mat's sensors take the place of the Zapper's aim. */
  static final int STEPS = ((1 << MAT_SENSORS) - 1) << 16;

  /** In place of coins and service: a side of a disk, from 1. The drive obeys when they change. */
  static final int SIDE = 7 << 13;

  static final int AIMED = 1 << 11;
  private static final int AIM = 0xFFFF0000 | AIMED;

  private InputWord() {}

  public static long pads(int pad1, int pad2) {
    return (pad1 & 0xFF) | ((pad2 & 0xFF) << 8);
  }

  /** The controls of a Zapper. A point outside the 256x240 picture aims away from the screen. */
  public static int zapper(int x, int y, boolean trigger) {
    boolean aimed = x >= 0 && x < 256 && y >= 0 && y < 240;
    return (aimed ? AIMED | (x << 16) | (y << 24) : 0) | (trigger ? TRIGGER : 0);
  }

  /** The controls that put a side of a disk into the drive, counted from 1. */
  public static int insertSide(int side) {
    return (side << Integer.numberOfTrailingZeros(SIDE)) & SIDE;
  }

  /** The controls of a foot on a mat's sensor, counted from 0 and row by row. */
  public static int step(int sensor) {
    return (1 << (16 + sensor)) & STEPS;
  }

  /** A bit for each sensor of a mat that is stood on. */
  public static int steps(int controls) {
    return (controls & STEPS) >> 16;
  }

  /** The side that these controls ask for, or 0. */
  public static int side(int controls) {
    return (controls & SIDE) >> Integer.numberOfTrailingZeros(SIDE);
  }

  /**
   * Adds a seat's pad, Reset, power and aim to a word. The first seat that aims has the Zapper or
   * the paddle. {@link NesGame#addControls} also takes the controls of the game's other devices.
   */
  public static long add(long input, int seat, int controls) {
    boolean aims = (controls & AIMED) != 0 && (shared(input) & AIMED) == 0;
    int shared = controls & (RESET_BUTTON | POWER_BUTTON | TRIGGER | (aims ? AIM : 0));
    long pad = seat < PADS ? (long) (controls & 0xFF) << (8 * seat) : 0;
    return addShared(input | pad, shared);
  }

  /** Adds controls that belong to no pad. */
  static long addShared(long input, int controls) {
    return input | ((long) (controls >>> 8) << 32);
  }

  public static int pad(long input, int seat) {
    return ((int) input >> (8 * seat)) & 0xFF;
  }

  /** The controls that belong to no pad: the console's buttons and its other devices. */
  public static int shared(long input) {
    return (int) (input >> 32) << 8;
  }

  /** The pixel aimed at as {@code y * 256 + x}, or -1. */
  public static int aim(int controls) {
    return (controls & AIMED) != 0 ? controls >>> 16 : -1;
  }
}
