package twinpad.web.commands;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.bytes.Unpacker;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.web.console.Console;
import twinpad.web.library.Library;
import twinpad.web.session.active.Turns;
import twinpad.web.store.Preferences;

/** Recognises each file of a batch by its content. Several games go straight to the library. */
public final class FileSorting {
  private final Console console;
  private final Preferences preferences;
  private final Library library;
  private final Turns turns;

  /** The last batch that had games which need a BIOS, while there was none. */
  private List<FileBatch.Item> waitingForBios = new ArrayList<>();

  public FileSorting(Console console, Preferences preferences, Library library, Turns turns) {
    this.console = console;
    this.preferences = preferences;
    this.library = library;
    this.turns = turns;
  }

  void sort(FileBatch.Item file, FileBatch batch) {
    try {
      if (Unpacker.recognises(file.content)) {
        sortArchive(file, batch);
      } else if (!tookBios(file, batch) && !sortedAsOther(file, batch)) {
        sortGame(file, null, batch);
      }
    } catch (BadInputException refusal) {
      batch.skip(file.name, refusal.getMessage());
    }
  }

  /** Most archives hold a game, so that is tried first and they are unpacked only once. */
  private void sortArchive(FileBatch.Item file, FileBatch batch) throws BadInputException {
    try {
      sortGame(file, null, batch);
    } catch (BadInputException noGame) {
      if (!tookBios(file, batch)
          && !sortedAsOther(
              new FileBatch.Item(file.name, console.unwrap(file.name, file.content)), batch)) {
        throw noGame;
      }
    }
  }

  /** {@code entry} chooses among the games of an archive. */
  void sortGame(FileBatch.Item file, @Nullable String entry, FileBatch batch)
      throws BadInputException {
    try {
      Game game =
          entry == null
              ? console.openOrList(
                  file.name, file.content, preferences.bios(), names -> file.entries = names)
              : console.openEntry(file.name, file.content, preferences.bios(), entry);
      if (game == null) {
        batch.hold(file, batch.collections);
      } else {
        take(game, file.name, batch);
      }
    } catch (BadInputException refusal) {
      if (!console.lacksBios(refusal)) {
        throw refusal;
      }
      batch.hold(file, batch.disks);
    }
  }

  private boolean sortedAsOther(FileBatch.Item file, FileBatch batch) throws BadInputException {
    file.upload = console.isPatch(file.content) ? null : console.recognise(file.name, file.content);
    if (file.upload != null && file.upload.kind() == Upload.Kind.GAME) {
      return false;
    }
    batch.hold(file, file.upload == null ? batch.patches : batch.saves);
    return true;
  }

  private void take(Game game, String name, FileBatch batch) {
    Game first = batch.only;
    if (!batch.games.add(game.id().digest())) {
      batch.skip(name, "This is a second copy of a game among these files.");
    } else if (!batch.hasSeveralGames()) {
      batch.only = game;
    } else {
      if (first != null) {
        batch.only = null;
        store(first, first.title(), batch);
      }
      store(game, name, batch);
    }
  }

  private void store(Game game, String name, FileBatch batch) {
    Bytes digest = game.id().digest();
    turns.add(
        () -> {
          if (library.has(digest)) {
            batch.alreadyThere++;
          } else {
            library.add(
                game,
                turns.await(
                    slot -> batch.added++,
                    cause -> {
                      library.forget(digest);
                      batch.skip(name, cause);
                    }));
          }
        });
  }

  private boolean tookBios(FileBatch.Item file, FileBatch batch) {
    byte[] bios = console.biosIn(file.name, file.content);
    if (bios.length == 0) {
      return false;
    }
    preferences.setBios(bios);
    List<FileBatch.Item> waiting = waitingForBios;
    waitingForBios = new ArrayList<>();
    batch.count += waiting.size() - 1;
    waiting.addAll(batch.disks);
    batch.disks.clear();
    batch.hasBios = true;
    waiting.forEach(item -> sort(item, batch));
    return true;
  }

  /**
   * Keeps a batch's disks until the BIOS comes. With no other game, their saves and patches wait
   * too.
   */
  void awaitBios(FileBatch batch) {
    waitingForBios = new ArrayList<>(batch.disks);
    if (batch.games.isEmpty()) {
      waitingForBios.addAll(batch.patches);
      waitingForBios.addAll(batch.saves);
      batch.patches.clear();
      batch.saves.clear();
    }
  }
}
