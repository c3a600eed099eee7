package twinpad.nes;

import java.util.List;
import twinpad.machine.Buttons;
import twinpad.nes.controllers.Controllers;

/** The NES's {@link InputWord}, for code that knows no console. */
final class NesButtons implements Buttons {
  private final Controllers controllers;
  private final int sides;

  NesButtons(Controllers controllers, int sides) {
    this.controllers = controllers;
    this.sides = sides;
  }

  /** Of a seat's controls, takes only those for which the game has a device. */
  long add(long input, int seat, int controls) {
    // There is one drive: the first seat that names a side has it.
    int drive = sides > 0 && InputWord.side(InputWord.shared(input)) == 0 ? InputWord.SIDE : 0;
    return InputWord.addShared(InputWord.add(input, seat, controls), controls & drive);
  }

  @Override
  public List<String> names() {
    return InputWord.BUTTONS;
  }

  @Override
  public int seats() {
    return InputWord.PADS;
  }

  @Override
  public int padsPluggedIn() {
    boolean four = controllers == Controllers.FOUR_SCORE || controllers == Controllers.FAMICOM_FOUR;
    return four ? InputWord.PADS : 2;
  }

  @Override
  public int pad(long input, int seat) {
    return InputWord.pad(input, seat);
  }

  @Override
  public boolean anyHeld(long input) {
    return (int) input != 0 || (InputWord.shared(input) & InputWord.TRIGGER) != 0;
  }

  @Override
  public int reset() {
    return InputWord.RESET_BUTTON;
  }

  @Override
  public int power() {
    return InputWord.POWER_BUTTON;
  }

  @Override
  public boolean lightGunPluggedIn() {
    return controllers == Controllers.ZAPPER;
  }

  @Override
  public int lightGun(int x, int y, boolean trigger) {
    return InputWord.zapper(x, y, trigger);
  }

  @Override
  public int insertSide(int side) {
    return side >= 1 && side <= sides ? InputWord.insertSide(side) : 0;
  }
}
