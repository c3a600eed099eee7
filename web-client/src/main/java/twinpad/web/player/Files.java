package twinpad.web.player;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.saves.Archive;
import twinpad.timeline.Timeline;
import twinpad.web.view.Choice;
import twinpad.web.view.Model;

/** What the player drops or picks. Each file is recognised by its content, and finds its game. */
public final class Files {
  /** Checked before a file is read, so that a dropped film does not fill the memory. */
  private static final double LARGEST_FILE = 256 * 1024 * 1024;

  private final Services services;
  private final Session session;
  private final Loader loader;
  private final Together together;

  Files(Services services, Session session, Loader loader, Together together) {
    this.services = services;
    this.session = session;
    this.loader = loader;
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
    services.attempt(() -> take(name, file, () -> {}));
  }

  /** Opens a save, holds it on its frame and invites a friend. A movie opens to pick a frame. */
  @JSExport
  public void resumeSession(String name, byte[] file) {
    services.attempt(() -> take(name, file, together::inviteToThisFrame));
  }

  private void take(String name, byte[] file, Runnable loaded) throws BadInputException {
    if (services.console.isPatch(file)) {
      playGame(services.console.withPatch(loader.latestGame(), name, file));
      return;
    }
    Upload upload = Upload.of(name, file);
    switch (upload.kind()) {
      case GAME -> openGame(name, file);
      case STATE ->
          withGame(
              upload, game -> loader.load(Timeline.startingAt(StateFile.read(file, game)), loaded));
      case MOVIE -> withGame(upload, game -> loader.watch(Timeline.of(upload.movie(game), game)));
      case BATTERY -> withGame(upload, game -> loadBattery(game, file, loaded));
      case PALETTE -> {
        services.console.checkPaletteFile(file);
        services.preferences.setPaletteFile(file);
        services.notices.news("The picture now has the colours of " + name + ".");
      }
      case TRACE -> offerInspector(name, file);
      case ARCHIVE ->
          Archive.restore(services.browser.storage(), file, services.reply(this::imported));
    }
  }

  /** A browser opens another tab only upon a click, and a drop is none. */
  private void offerInspector(String name, byte[] file) {
    Model trace = new Model().put("name", name).put("file", file);
    services.notices.offer(
        name + " is a trace.",
        new Choice("Open it in the Inspector", () -> services.page.show("inspect", trace)));
  }

  private void openGame(String name, byte[] file) throws BadInputException {
    Game game = services.console.openOrList(name, file, entries -> askWhich(name, file, entries));
    if (game != null) {
      playGame(game);
    }
  }

  private void askWhich(String name, byte[] archive, List<String> entries) {
    List<Choice> choices = new ArrayList<>();
    for (String entry : entries) {
      Services.Refusable open = () -> playGame(services.console.openEntry(name, archive, entry));
      choices.add(new Choice(entry, () -> services.attempt(open)));
    }
    services.questions.ask(name + " holds several games. Which one?", choices);
  }

  private void playGame(Game game) throws BadInputException {
    together.switchTo(game, () -> loader.insert(game, () -> {}));
  }

  private void withGame(Upload upload, Services.Step<Game> step) {
    Game shown = session.game();
    Game current = session.lobby() != null && shown != null ? shown : loader.latestGame();
    if (upload.isFor(current)) {
      services.attempt(() -> step.take(current));
      return;
    }
    Bytes digest = upload.digest();
    // Without its own game the step refuses the file, and says why. A battery save names no game.
    if (digest != null) {
      services.library.find(digest, game -> services.attempt(() -> step.take(or(game, current))));
    } else {
      services.library.findFirst(
          upload::isFor, game -> services.attempt(() -> step.take(or(game, current))));
    }
  }

  private static Game or(@Nullable Game found, Game current) {
    return found == null ? current : found;
  }

  private void loadBattery(Game game, byte[] save, Runnable loaded) throws BadInputException {
    Machine machine = game.powerOn();
    int size = machine.battery().length;
    if (save.length < size) {
      Services.Refusable fill = () -> loadBattery(game, Arrays.copyOf(save, size), loaded);
      services.questions.ask(
          "This save has "
              + save.length
              + " bytes, but "
              + game.title()
              + " keeps "
              + size
              + ". It may be cut off, or for another game.",
          List.of(new Choice("Load it anyway", () -> services.attempt(fill))));
    } else {
      machine.loadBattery(save);
      loader.load(Timeline.startingAt(machine), loaded);
    }
  }

  private void imported(int count) {
    services.notices.news("Imported " + count + (count == 1 ? " item." : " items."));
    services.shelf.refresh();
  }
}
