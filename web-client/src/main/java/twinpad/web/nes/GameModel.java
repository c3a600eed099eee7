package twinpad.web.nes;

import java.util.ArrayList;
import java.util.List;
import twinpad.nes.ConsoleModel;
import twinpad.nes.NesGame;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.web.view.Model;

/** The game on the screen, as the page describes it. */
final class GameModel {
  private GameModel() {}

  static Model of(NesGame game, boolean changeable) {

    List<Model> cheats = new ArrayList<>();
    for (Cheat cheat : game.cheats()) {
      cheats.add(
          new Model()
              .put("id", cheat.code())
              .put("changeable", changeable)
              .put("removeLabel", "Remove " + cheat.code()));
    }
    String battery = game.hasBattery() ? ", with a battery save. " : ". ";
    List<String> remarks = new ArrayList<>(game.corrections());
    if (game.model() == ConsoleModel.FAMICOM) {
      remarks.add("It sets up its picture too early for a NES, so it runs on a Famicom.");
    }
    return new Model()
        .put("title", game.title())
        .put("region", game.region().name())
        .put("board", game.boardName() + battery + String.join(" ", remarks))
        .put("controllers", game.controllers().name())
        .put("zapper", game.controllers() == Controllers.ZAPPER)
        .put("cheats", cheats)
        .put("changeable", changeable);
  }
}
