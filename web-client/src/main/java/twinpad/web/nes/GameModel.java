package twinpad.web.nes;

import java.util.ArrayList;
import java.util.List;
import twinpad.nes.ConsoleModel;
import twinpad.nes.NesGame;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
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
    return new Model()
        .put(Key.TITLE, game.title())
        .put(Key.REGION, game.region().name())
        .put(Key.BOARD, game.boardName() + battery + String.join(" ", remarks))
        .put(Key.CONTROLLERS, game.controllers().name())
        .put(Key.ZAPPER, game.controllers() == Controllers.ZAPPER)
        .put(Key.CHEATS, cheats)
        .put(Key.CHANGEABLE, changeable);
  }
}
