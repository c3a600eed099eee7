package twinpad.nes;

import java.util.List;
import twinpad.machine.Buttons;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.revision.Revision;

/** The NES's {@link InputWord}, for code that knows no console. */
final class NesButtons implements Buttons {
  private final Controllers controllers;
  private final int sides;

  /** The controls that every seat has a share in. */
  private final int devices;

  NesButtons(Controllers controllers, int sides, boolean arcade, Revision revision) {
    this.controllers = controllers;
    this.sides = sides;
    if (arcade) {
      devices = 3 * InputWord.COIN | InputWord.SERVICE;
    } else {
      // The first release drops the microphone's bit, and a lobby may have a player who runs it.
      devices =
          (revision.equals(Revision.FIRST) ? 0 : InputWord.MICROPHONE)
              | (controllers.isMat() ? InputWord.STEPS : 0);
    }
  }

  /** Of a seat's controls, takes only those for which the game has a device. */
  long add(long input, int seat, int controls) {
    // There is one drive: the first seat that names a side has it.
    int drive = sides > 0 && InputWord.side(InputWord.shared(input)) == 0 ? InputWord.SIDE : 0;
    int usual = matSensors() > 0 ? controls & ~InputWord.AIMED : controls;
    return InputWord.addShared(InputWord.add(input, seat, usual), controls & (devices | drive));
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
    return (int) input != 0 || (InputWord.shared(input) & (InputWord.TRIGGER | devices)) != 0;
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
    return controllers == Controllers.ZAPPER || controllers == Controllers.TABLET;
  }

  @Override
  public int lightGun(int x, int y, boolean trigger) {
    return InputWord.zapper(x, y, trigger);
  }

  @Override
  public int insertSide(int side) {
    return side >= 1 && side <= sides ? InputWord.insertSide(side) : 0;
  }

  @Override
  public int microphone() {
    return devices & InputWord.MICROPHONE;
  }

  @Override
  public int coinSlots() {
    return service() != 0 ? InputWord.COIN_SLOTS : 0;
  }

  @Override
  public int coin(int slot) {
    return slot >= 0 && slot < coinSlots() ? InputWord.COIN << slot : 0;
  }

  @Override
  public int service() {
    return devices & InputWord.SERVICE;
  }

  @Override
  public int matSensors() {
    return Integer.bitCount(devices & InputWord.STEPS);
  }

  @Override
  public int step(int sensor) {
    return sensor >= 0 && sensor < matSensors() ? InputWord.step(sensor) : 0;
  }

  @Override
  public boolean paddlePluggedIn() {
    return controllers.isPaddle();
  }

  @Override
  public int paddle(int position, boolean button) {
    return paddlePluggedIn() ? InputWord.zapper(position, 0, button) : 0;
  }
}
