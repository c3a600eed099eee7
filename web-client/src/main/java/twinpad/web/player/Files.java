package twinpad.web.player;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.nes.rom.SeveralGamesException;
import twinpad.web.view.Choice;

/** What the player drops or picks, and the games of the library. */
public final class Files {
  /** Checked before a file is read, so that a dropped film does not fill the memory. */
  private static final double LARGEST_FILE = 256 * 1024 * 1024;

  private final Services services;
  private final Session session;
  private final Together together;

  Files(Services services, Session session, Together together) {
    this.services = services;
    this.session = session;
    this.together = together;
  }

  @JSExport
  public boolean accepts(String name, double size) {
    if (size > LARGEST_FILE) {
      services.notices.problem(name + " is larger than 256 MiB, which no game or save is.");
    }
    return size <= LARGEST_FILE;
  }

  @JSExport
  public void unreadable(String name) {
    services.notices.problem(name + " could not be read. Choose a file, and try again.");
  }

  @JSExport
  public void open(String name, byte[] file) {
    services.attempt(
        () -> {
          try {
            take(NesGame.open(name, file));
          } catch (SeveralGamesException several) {
            askWhich(name, file, several.names());
          }
        });
  }

  private void askWhich(String name, byte[] zip, List<String> entries) {
    List<Choice> choices = new ArrayList<>();
    for (String entry : entries) {
      choices.add(
          new Choice(entry, () -> services.attempt(() -> take(NesGame.open(name, zip, entry)))));
    }
    services.questions.ask(name + " holds several games. Which one?", choices);
  }

  @JSExport
  public void openStored(String key) {
    services.library.find(
        key,
        game -> {
          if (game == null) {
            services.notices.problem("That game is no longer stored here. Open its file again.");
          } else {
            services.attempt(() -> take(game));
          }
        });
  }

  @JSExport
  public void forget(String key) {
    services.library.forget(key);
  }

  private void take(NesGame game) throws BadInputException {
    Lobby lobby = session.lobby();
    if (lobby == null) {
      play(game);
    } else if (lobby.needsGame()) {
      lobby.client().provideGame(game);
      services.library.keep(game);
    } else {
      services.questions.ask(
          "A lobby plays one game. Leave this one?",
          List.of(
              new Choice(
                  "Leave, and play " + game.title(),
                  () -> {
                    together.leave();
                    play(game);
                  })));
    }
  }

  private void play(NesGame game) {
    services.notices.clear();
    services.library.keep(game);
    session.open(game, () -> {});
    if (session.invited()) {
      services.notices.news("Your copy of " + game.title() + " is ready.");
    }
  }
}
