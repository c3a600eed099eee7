package twinpad.nes;

import java.util.List;
import twinpad.machine.Buttons;
import twinpad.nes.controllers.Controllers;

/** The NES's {@link InputWord}, for code that knows no console. */
final class NesButtons implements Buttons {
  private final Controllers controllers;

  NesButtons(Controllers controllers) {
    this.controllers = controllers;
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
}
