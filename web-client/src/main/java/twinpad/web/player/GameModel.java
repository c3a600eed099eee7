package twinpad.web.player;

import org.jspecify.annotations.Nullable;
import twinpad.nes.NesGame;
import twinpad.web.view.Model;

/** The game on the screen, as the page describes it. */
final class GameModel {
  private GameModel() {}

  static Model of(@Nullable NesGame game) {
    if (game == null) {
      return new Model().put("title", "Shared game");
    }
    return new Model()
        .put("title", game.title())
        .put("region", game.region().name())
        .put("board", game.boardName() + (game.hasBattery() ? ", with a battery save" : ""));
  }
}
