package twinpad.machine;

import java.util.List;

/**
 * What the controls of {@link Game#addControls} mean. A seat's controls are its pad's mask, joined
 * by bitwise or with any of the values here. The defaults are those of a console with no buttons.
 */
public interface Buttons {
  Buttons NONE = new Buttons() {};

  /** The buttons of a pad's mask, from bit 0 up, in lower case. */
  default List<String> names() {
    return List.of();
  }

  /** How many pads an input word has room for. */
  default int seats() {
    return 0;
  }

  /** How many of those the game can read, with the controllers that it is set up with. */
  default int padsPluggedIn() {
    return seats();
  }

  /** The mask of a seat's pad in an input word. */
  default int pad(long input, int seat) {
    return 0;
  }

  /** Whether an input word holds a pad's button, a trigger or another device's switch. */
  default boolean anyHeld(long input) {
    return input != 0;
  }

  /** The controls that press Reset as the frame starts. */
  default int reset() {
    return 0;
  }

  /** The controls that switch the console off and on as the frame starts. */
  default int power() {
    return 0;
  }

  default boolean lightGunPluggedIn() {
    return false;
  }

  /** The controls of a light gun. A point outside the picture aims away from the screen. */
  default int lightGun(int x, int y, boolean trigger) {
    return 0;
  }

  /**
   * The controls that put one of the {@link Game#diskSides} into the drive, counted from 1. They
   * act once, however long they are held.
   */
  default int insertSide(int side) {
    return 0;
  }

  /** The controls that make a noise into a microphone while they are held; 0 if there is none. */
  default int microphone() {
    return 0;
  }

  default int coinSlots() {
    return 0;
  }

  /** The controls that drop one coin into a slot, counted from 0, however long they are held. */
  default int coin(int slot) {
    return 0;
  }

  /** The controls that hold an arcade cabinet's service button. */
  default int service() {
    return 0;
  }

  /** How many sensors the floor mat has, if one is plugged in. They lie in rows of four. */
  default int matSensors() {
    return 0;
  }

  /**
   * The controls of a foot on a sensor, counted from 0 at the far left. All seats share the mat.
   */
  default int step(int sensor) {
    return 0;
  }

  default boolean paddlePluggedIn() {
    return false;
  }

  /**
   * The controls of a paddle, from 0 at the left to 255. Any other position leaves it where it is,
   * or to a later seat.
   */
  default int paddle(int position, boolean button) {
    return 0;
  }
}
