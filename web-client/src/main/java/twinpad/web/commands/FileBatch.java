package twinpad.web.commands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.web.console.Console;

/** Files that were dropped or picked together, sorted by what they are. */
final class FileBatch {
  /** One file. A patch and an archive of games have no upload. */
  static final class Item {
    final String name;
    final byte[] content;
    final @Nullable Upload upload;

    private Item(String name, byte[] content, @Nullable Upload upload) {
      this.name = name;
      this.content = content;
      this.upload = upload;
    }
  }

  final List<Game> games = new ArrayList<>();

  /** The archives that hold several games, with the names of those. */
  final Map<Item, List<String>> collections = new LinkedHashMap<>();

  final List<Item> patches = new ArrayList<>();

  /** Why files were not even read. */
  final List<String> refusals = new ArrayList<>();

  double size;
  int count;

  private final List<Item> others = new ArrayList<>();
  private final Map<String, String> causesByName = new LinkedHashMap<>();

  void add(String name, byte[] file, Console console) {
    size += file.length;
    count++;
    try {
      if (Unpacker.recognises(file)) {
        addArchive(name, file, console);
      } else if (!addUnlessGame(name, file, console)) {
        addGame(name, file, console);
      }
    } catch (BadInputException refusal) {
      causesByName.put(name, refusal.getMessage());
    }
  }

  /** Most archives hold a game, so that is tried first and they are unpacked only once. */
  private void addArchive(String name, byte[] file, Console console) throws BadInputException {
    try {
      addGame(name, file, console);
    } catch (BadInputException noGame) {
      if (!addUnlessGame(name, console.unwrap(name, file), console)) {
        throw noGame;
      }
    }
  }

  private void addGame(String name, byte[] file, Console console) throws BadInputException {
    Game game =
        console.openOrList(
            name, file, entries -> collections.put(new Item(name, file, null), entries));
    if (game != null) {
      games.add(game);
    }
  }

  private boolean addUnlessGame(String name, byte[] file, Console console)
      throws BadInputException {
    Upload upload = console.isPatch(file) ? null : console.recognise(name, file);
    if (upload != null && upload.kind() == Upload.Kind.GAME) {
      return false;
    }
    (upload == null ? patches : others).add(new Item(name, file, upload));
    return true;
  }

  List<Item> of(Upload.Kind kind) {
    List<Item> items = new ArrayList<>(others);
    items.removeIf(item -> item.upload == null || item.upload.kind() != kind);
    return items;
  }

  /** Why files cannot be opened. Among several, each says which file it means. */
  List<String> refusals() {
    List<String> all = new ArrayList<>(refusals);
    causesByName.forEach((name, cause) -> all.add(count > 1 ? name + ": " + cause : cause));
    return all;
  }
}
