package twinpad.cli.nes;

import java.util.List;
import twinpad.cli.io.Printing;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.cartridge.Cheat;

/** What a report says of a game and its settings. */
public record GameFacts(
    Cart cart, String region, String console, String controllers, List<String> genie) {
  /** The cartridge. */
  public record Cart(String title, String sha256, int mapper, String board, boolean battery) {}

  public static GameFacts of(Game any) {
    NesGame game = NesGame.from(any);
    return new GameFacts(
        new Cart(
            game.title(),
            game.id().digest().hex(),
            game.board().mapper(),
            game.boardName(),
            game.hasBattery()),
        Printing.name(game.region()),
        game.isArcade() ? "vs-system" : Printing.name(game.model()),
        Printing.name(game.controllers()),
        game.cheats().stream().map(Cheat::code).toList());
  }
}
