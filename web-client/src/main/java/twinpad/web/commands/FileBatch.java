package twinpad.web.commands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.web.console.Console;

/** Files that were dropped or picked together, sorted by what they are. */
final class FileBatch {
  /** One file. A patch has no upload. */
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
      byte[] content = console.unwrap(name, file);
      Upload upload = console.isPatch(content) ? null : console.recognise(name, content);
      Item item = new Item(name, content, upload);
      if (upload == null || upload.kind() != Upload.Kind.GAME) {
        (upload == null ? patches : others).add(item);
        return;
      }
      Game game = console.openOrList(name, content, entries -> collections.put(item, entries));
      if (game != null) {
        games.add(game);
      }
    } catch (BadInputException refusal) {
      causesByName.put(name, refusal.getMessage());
    }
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
