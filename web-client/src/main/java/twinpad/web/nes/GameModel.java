package twinpad.web.nes;

import java.util.ArrayList;
import java.util.List;
import twinpad.machine.Buttons;
import twinpad.nes.ConsoleModel;
import twinpad.nes.NesGame;
import twinpad.nes.Setting;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.ppu.VsPpu;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** The game on the screen, as the page describes it. */
final class GameModel {
  private GameModel() {}

  static Model of(NesGame game, boolean changeable) {

    List<Model> cheats = new ArrayList<>();
    for (Cheat cheat : game.cheats()) {
      cheats.add(
          new Model()
              .put(Key.ID, cheat.code())
              .put(Key.CHANGEABLE, changeable)
              .put(Key.REMOVE_LABEL, "Remove " + cheat.code()));
    }
    String battery = game.hasBattery() ? ", with a battery save. " : ". ";
    List<String> remarks = new ArrayList<>(game.corrections());
    if (!game.cartridge().isEmpty()) {
      remarks.add(0, "The cartridge is " + game.cartridge() + ".");
    }
    if (game.model() == ConsoleModel.FAMICOM) {
      remarks.add("It sets up its picture too early for a NES, so it runs on a Famicom.");
    }
    List<Model> switches = new ArrayList<>();
    for (int index = 0; game.isArcade() && index < Byte.SIZE; index++) {
      switches.add(
          new Model()
              .put(Key.ID, Integer.toString(index))
              .put(Key.LABEL, Integer.toString(index + 1))
              .put(Key.ON, ((game.setting(Setting.DIP_SWITCHES) >> index) & 1) != 0)
              .put(Key.CHANGEABLE, changeable));
    }
    List<Model> sides = new ArrayList<>();
    for (int side = 0; side < game.diskSides(); side++) {
      sides.add(
          new Model()
              .put(Key.ID, Integer.toString(side + 1))
              .put(Key.LABEL, "Disk " + (side / 2 + 1) + ", side " + (side % 2 == 0 ? "A" : "B")));
    }
    Buttons buttons = game.buttons();
    return new Model()
        .put(Key.REGION, game.region().name())
        .put(Key.BOARD, game.boardName() + battery + String.join(" ", remarks))
        .put(Key.CONTROLLERS, game.controllers().name())
        .put(Key.AIMED, buttons.lightGunPluggedIn() || buttons.paddlePluggedIn())
        .put(Key.MAT, buttons.matSensors() > 0)
        .put(Key.MICROPHONE, buttons.microphone() != 0)
        .put(Key.ARCADE, game.isArcade())
        .put(Key.SWITCHES, switches)
        .put(
            Key.ARCADE_PALETTE,
            game.isArcade()
                ? VsPpu.NAMES.indexOf(VsPpu.NAMES.get(game.setting(Setting.VS_PPU) - 1)) + 1
                : 0)
        .put(Key.SWAPPED_PADS, game.setting(Setting.SWAPPED_PADS))
        .put(Key.DISK, !sides.isEmpty())
        .put(Key.SIDES, sides)
        .put(Key.MANUAL_SIDES, game.setting(Setting.MANUAL_SIDES))
        .put(Key.EXTRA_LINES, game.setting(Setting.EXTRA_LINES))
        .put(Key.CHEATS, cheats)
        .put(Key.CHANGEABLE, changeable);
  }
}
