package twinpad.nes.controllers;

import twinpad.nes.InputWord;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;

/**
 * The Power Pad and the Family Trainer (NESdev wiki, "Power Pad"). The input has the sensors as the
 * player sees them, row by row. Side B numbers them in that order, and side A is its mirror image.
 */
final class Mat extends Accessory {
  /** The order in which the Power Pad sends its sensors on D3, and on D4. */
  private static final int[] LOW_WIRE = {2, 1, 5, 9, 6, 10, 11, 7};

  private static final int[] HIGH_WIRE = {4, 3, 12, 8};

  private final boolean famicom;
  private final boolean turnedOver;

  /** Ones enter from the top. */
  private int low = -1;

  private int high = -1;

  /** The Family Trainer has no shift register. A clear pin selects a row, the top one highest. */
  private int pins;

  @Derived private int steps;

  Mat(Controllers kind) {
    famicom = kind == Controllers.FAMILY_TRAINER_A || kind == Controllers.FAMILY_TRAINER_B;
    turnedOver = kind == Controllers.FAMILY_TRAINER_A || kind == Controllers.POWER_PAD_A;
  }

  @Override
  void startFrame(int controls) {
    steps = InputWord.steps(controls);
  }

  @Override
  void output(int pins) {
    this.pins = pins;
  }

  @Override
  int load(int pads) {
    low = inOrder(LOW_WIRE);
    high = inOrder(HIGH_WIRE);
    return pads;
  }

  @Override
  int read(int port, int pad) {
    if (port == 0) {
      return pad;
    }
    if (famicom) {
      return pad | (~columns() & 0x1E);
    }
    int bits = ((low & 1) << 3) | ((high & 1) << 4);
    low >>= 1;
    high >>= 1;
    return bits;
  }

  private int columns() {
    int columns = 0;
    for (int sensor = 0; sensor < InputWord.MAT_SENSORS; sensor++) {
      boolean selected = (pins & (4 >> (sensor / 4))) == 0;
      columns |= selected ? pressed(sensor + 1) << (4 - sensor % 4) : 0;
    }
    return columns;
  }

  private int inOrder(int[] numbers) {
    int bits = -1 << numbers.length;
    for (int i = 0; i < numbers.length; i++) {
      bits |= pressed(numbers[i]) << i;
    }
    return bits;
  }

  private int pressed(int number) {
    return (steps >> ((number - 1) ^ (turnedOver ? 3 : 0))) & 1;
  }

  @Override
  public void visit(StateVisitor state) {
    low = state.range("low", low, ~0xFF, -1);
    high = state.range("high", high, ~0xFF, -1);
    pins = state.upTo("pins", pins, 7);
  }
}
