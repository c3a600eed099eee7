package twinpad.web.player;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.exchange.Upload;
import twinpad.machine.StateFile;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.rom.Patches;
import twinpad.nes.rom.SeveralGamesException;
import twinpad.saves.Archive;
import twinpad.timeline.Timeline;
import twinpad.web.output.Palettes;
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
    if (Patches.recognises(file)) {
      playGame(loader.latestGame().withPatch(name, file));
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
        Palettes.check(file);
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
    try {
      playGame(NesGame.open(name, file));
    } catch (SeveralGamesException several) {
      List<Choice> choices = new ArrayList<>();
      for (String entry : several.names()) {
        Services.Refusable open = () -> playGame(NesGame.open(name, file, entry));
        choices.add(new Choice(entry, () -> services.attempt(open)));
      }
      services.questions.ask(name + " holds several games. Which one?", choices);
    }
  }

  private void playGame(NesGame game) throws BadInputException {
    together.switchTo(game, () -> loader.insert(game, () -> {}));
  }

  private void withGame(Upload upload, Services.Step<NesGame> step) {
    NesGame shown = session.game();
    NesGame current = session.lobby() != null && shown != null ? shown : loader.latestGame();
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

  private static NesGame or(@Nullable NesGame found, NesGame current) {
    return found == null ? current : found;
  }

  private void loadBattery(NesGame game, byte[] save, Runnable loaded) throws BadInputException {
    Nes nes = game.powerOn();
    int size = nes.battery().length;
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
      nes.loadBattery(save);
      loader.load(Timeline.startingAt(nes), loaded);
    }
  }

  private void imported(int count) {
    services.notices.news("Imported " + count + (count == 1 ? " item." : " items."));
    services.shelf.refresh();
  }
}
