package twinpad.web.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.saves.Reply;
import twinpad.saves.Slot;
import twinpad.web.library.Library;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameChanging;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.LobbyEntrance;
import twinpad.web.session.active.Turns;
import twinpad.web.session.shared.LobbyConnection;
import twinpad.web.session.shared.SharedSession;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Questions;

/** Opens games and patches. A game that is known goes on as it was left. All of it is for jobs. */
public final class GameOpening {
  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final LobbyEntrance entrance;
  private final GameChanging changing;
  private final Turns turns;
  private final Library library;
  private final Lines lines;
  private final Notices notices;
  private final Questions questions;

  public GameOpening(
      ActiveSession active,
      GameSwitcher switcher,
      LobbyEntrance entrance,
      GameChanging changing,
      Turns turns,
      Library library,
      Lines lines,
      Notices notices,
      Questions questions) {
    this.active = active;
    this.switcher = switcher;
    this.entrance = entrance;
    this.changing = changing;
    this.turns = turns;
    this.library = library;
    this.lines = lines;
    this.notices = notices;
    this.questions = questions;
  }

  void playStored(Bytes digest, String title) {
    notices.clear();
    switcher.withGame(digest, title, game -> outsideLobby(game, () -> play(game)));
  }

  /**
   * Plays a game's file. {@code exactly} is for a file that came with a patch or a save, and {@code
   * known} for one whose set-up is from the cartridge table.
   */
  void open(Game opened, boolean exactly, boolean known) throws BadInputException {
    outsideLobby(
        opened,
        () ->
            library.find(
                opened.id().digest(),
                turns.await(
                    stored -> {
                      if (stored.isEmpty()) {
                        library.add(opened, afterStoring(opened, () -> play(opened)));
                      } else if (opened.id().equals(stored.get().id())
                          && library.knowsByOtherTitles(opened)) {
                        library.add(
                            opened,
                            afterStoring(opened, () -> goOn(opened, opened, exactly, known)));
                      } else {
                        goOn(opened, stored.get(), exactly, known);
                      }
                    })));
  }

  private void goOn(Game opened, Game stored, boolean exactly, boolean known)
      throws BadInputException {
    if (exactly) {
      play(stored);
    } else {
      reopen(opened, stored, known);
    }
  }

  private void reopen(Game opened, Game stored, boolean known) throws BadInputException {
    Bytes digest = stored.id().digest();
    SaveEntry last = lastPlayedVariant(digest);
    if (last != null && !last.game().equals(digest) && !active.isInvited()) {
      Choice original = choice("Play it without", stored, () -> play(stored));
      switcher.withGame(
          last.game(),
          last.gameTitle(),
          patched ->
              switcher.continueGame(
                  patched,
                  () -> notices.offer(stored.title() + " goes on with its patch.", original)));
    } else if (known ? !opened.id().equals(stored.id()) : isOtherCopy(opened, stored)) {
      Choice restart =
          choice(
              "Restart with this copy",
              opened,
              () ->
                  library.add(
                      opened,
                      afterStoring(opened, () -> restart(opened, "From " + opened.title()))));
      switcher.continueGame(
          stored,
          () ->
              notices.offer(
                  stored.title()
                      + " goes on as it was. This copy would set the console up differently.",
                  restart));
    } else {
      play(
          stored,
          lines.latestAlone(digest).isPresent()
              ? stored.title() + " goes on where you left it."
              : "");
    }
  }

  /** Where the game, or a patched one that was made from it, was last left alone. */
  private @Nullable SaveEntry lastPlayedVariant(Bytes digest) {
    for (SaveEntry entry : lines.latest()) {
      if (!entry.isShared() && library.originalOf(entry.game()).equals(digest)) {
        return entry;
      }
    }
    return null;
  }

  /** The first release stored a game with the player's own settings, so those alone say nothing. */
  private static boolean isOtherCopy(Game opened, Game stored) {
    return !opened.id().equals(stored.id())
        && !(opened.title().equals(stored.title()) && Arrays.equals(opened.file(), stored.file()));
  }

  /**
   * A patched game has saves of its own. One with only another header is a line of the original.
   */
  void openPatched(Game patched, Game from, String patchName) throws BadInputException {
    if (patched.id().equals(from.id())) {
      notices.news(patchName + " changes nothing in " + from.title() + ".");
    } else if (patched.id().digest().equals(from.id().digest())) {
      outsideLobby(patched, () -> restart(patched, "With " + patchName));
    } else {
      outsideLobby(
          patched,
          () -> library.addPatched(patched, from, afterStoring(patched, () -> play(patched))));
    }
  }

  private void restart(Game game, String origin) throws BadInputException {
    switcher.continueGame(
        game, () -> switcher.restartAs(game, origin, "", "Restarted with the other set-up."));
  }

  private void play(Game game) throws BadInputException {
    play(game, "");
  }

  private void play(Game game, String news) throws BadInputException {
    switcher.continueGame(
        game,
        () -> {
          if (active.isInvited()) {
            notices.news("Your copy of " + game.title() + " is ready.");
          } else if (!news.isEmpty()) {
            notices.news(news);
          }
        });
  }

  /** A game that storage refuses is played all the same. */
  private Reply<Slot> afterStoring(Game game, Notices.Refusable next) {
    return turns.await(
        slot -> next.run(),
        cause -> {
          notices.problem(game.title() + " could not be added to the library. " + cause);
          next.run();
        });
  }

  private Choice choice(String label, Game game, Notices.Refusable job) {
    return new Choice(label, () -> turns.add(() -> outsideLobby(game, job)));
  }

  /** In a lobby, the game is the copy that it waits for, or is played by all, or after leaving. */
  private void outsideLobby(Game game, Notices.Refusable play) throws BadInputException {
    Optional<LobbyConnection> lobby = active.shared().map(SharedSession::lobby);
    if (lobby.isEmpty()) {
      play.run();
    } else if (lobby.get().needsGame()) {
      lobby.get().client().provideGame(game);
    } else {
      Game played = lobby.get().client().game();
      boolean same = played != null && played.id().digest().equals(game.id().digest());
      String obstacle =
          same ? "The lobby already plays " + game.title() + "." : lobby.get().obstacleToChange();
      Choice alone =
          new Choice("Leave, and play " + game.title(), () -> turns.add(() -> entrance.exit(play)));
      if (obstacle.isEmpty()) {
        Choice together = new Choice("Play it together", () -> turns.add(() -> playTogether(game)));
        questions.ask(
            "Change the lobby to "
                + game.title()
                + "? "
                + "The present game is kept, and you can come back to it.",
            List.of(together, alone));
      } else {
        questions.ask(obstacle + " Leave the lobby?", List.of(alone));
      }
    }
  }

  private void playTogether(Game game) throws BadInputException {
    if (library.has(game.id().digest())) {
      changing.changeTo(game);
    } else {
      library.add(game, afterStoring(game, () -> changing.changeTo(game)));
    }
  }
}
