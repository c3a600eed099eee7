package twinpad.web.player;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.nes.NesGame;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.web.view.Model;

/** The game on the screen, as the page describes it. */
final class GameModel {
  private GameModel() {}

  static Model of(@Nullable NesGame game, boolean changeable) {
    if (game == null) {
      return new Model().put("title", "Shared game").put("cheats", List.of());
    }
    List<Model> cheats = new ArrayList<>();
    for (Cheat cheat : game.cheats()) {
      cheats.add(
          new Model()
              .put("id", cheat.code())
              .put("changeable", changeable)
              .put("removeLabel", "Remove " + cheat.code()));
    }
    String battery = game.hasBattery() ? ", with a battery save. " : ". ";
    return new Model()
        .put("title", game.title())
        .put("region", game.region().name())
        .put("board", game.boardName() + battery + String.join(" ", game.corrections()))
        .put("controllers", game.controllers().name())
        .put("zapper", game.controllers() == Controllers.ZAPPER)
        .put("cheats", cheats)
        .put("changeable", changeable);
  }
}
