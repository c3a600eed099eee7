package twinpad.nes.controllers;

import org.jspecify.annotations.Nullable;
import twinpad.nes.InputWord;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.ppu.LightSensor;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;

/** The Vs. System's sticks, gun, coin slots, service button and DIP switches. */
final class VsPanel extends Accessory {
  /** Games refuse a coin that stays on its switch for too long, so every coin takes this long. */
  private static final int COIN_FRAMES = 4;

  private static final int SELECTS = 0x0404;
  private static final int STARTS = 0x0808;
  private static final int ICE_CLIMBER = 4;

  /** The gun answers as a pad does: Up always, Left for light, Right for the trigger. */
  private static final int GUN = 0x10;

  private static final int LIGHT = 0x40;
  private static final int TRIGGER = 0x80;

  private final int switches;
  private final boolean swapped;

  /** Japan's Ice Climber runs only where the buttons 3 and 4 are wired as pressed. */
  private final int alwaysPressed;

  private final @Nullable LightSensor gun;

  /** For each slot, the frames for which its coin is still seen. */
  private final int[] coins = new int[InputWord.COIN_SLOTS];

  /** The slots that the last frame's input named, so that holding one is one coin. */
  private int inserted;

  private boolean lit;
  @Derived private int controls;

  VsPanel(SettingValues settings, @Nullable LightSensor gun) {
    switches = settings.get(Setting.DIP_SWITCHES);
    swapped = settings.get(Setting.SWAPPED_PADS) != 0;
    alwaysPressed = settings.get(Setting.VS_HARDWARE) == ICE_CLIMBER ? STARTS : 0;
    this.gun = gun;
  }

  @Override
  void startFrame(int controls) {
    this.controls = controls;
    for (int slot = 0; slot < coins.length; slot++) {
      boolean dropped = (controls & ~inserted & (InputWord.COIN << slot)) != 0;
      coins[slot] = dropped ? COIN_FRAMES : Math.max(coins[slot] - 1, 0);
    }
    inserted = controls & (3 * InputWord.COIN);
  }

  @Override
  void output(int pins) {
    lit = gun != null && gun.lit();
  }

  /** The buttons 1 and 2, which start a game, are where a pad has Select. Players press Start. */
  @Override
  int load(int pads) {
    int sticks =
        (swapped ? ((pads & 0xFF) << 8) | ((pads >> 8) & 0xFF) : pads) & ~(SELECTS | STARTS);
    int wired = sticks | ((pads & STARTS) >> 1) | ((pads & SELECTS) << 1) | alwaysPressed;
    if (gun == null) {
      return wired;
    }
    return (wired & ~0xFF)
        | GUN
        | (lit ? LIGHT : 0)
        | ((controls & InputWord.TRIGGER) != 0 ? TRIGGER : 0);
  }

  @Override
  int read(int port, int pad) {
    if (port == 1) {
      return pad | (switches & 0xFC);
    }
    return pad
        | ((controls & InputWord.SERVICE) != 0 ? 0x04 : 0)
        | ((switches & 3) << 3)
        | (coins[0] > 0 ? 0x20 : 0)
        | (coins[1] > 0 ? 0x40 : 0);
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("coins", coins, 0, COIN_FRAMES);
    inserted = state.u16("inserted", inserted);
    lit = state.flag("lit", lit);
  }
}
