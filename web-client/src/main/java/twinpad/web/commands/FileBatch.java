package twinpad.web.commands;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.exchange.Upload;
import twinpad.machine.Game;

/** Files that were dropped or picked together, sorted by what they are, and what became of them. */
final class FileBatch {
  /** One file. Only a save, or the like, has an upload. */
  static final class Item {
    final String name;
    final byte[] content;
    @Nullable Upload upload;

    /** The names of the games in an archive that holds several. */
    List<String> entries = List.of();

    Item(String name, byte[] content) {
      this.name = name;
      this.content = content;
    }
  }

  /** The only game so far. From the second on, each goes to the library as it comes. */
  @Nullable Game only;

  final Set<Bytes> games = new HashSet<>();
  final List<Item> collections = new ArrayList<>();
  final List<Item> patches = new ArrayList<>();
  final List<Item> saves = new ArrayList<>();

  /** The games that wait for a BIOS. */
  final List<Item> disks = new ArrayList<>();

  /** The files that were not used: the name of each, and the cause. */
  final List<String[]> skipped = new ArrayList<>();

  /** How many bytes it holds. */
  double size;

  boolean hasBios;
  int count;
  int added;
  int alreadyThere;

  boolean hasSeveralGames() {
    return games.size() > 1;
  }

  void hold(Item item, List<Item> list) {
    size += item.content.length;
    list.add(item);
  }

  void skip(String name, String cause) {
    skipped.add(new String[] {name, cause});
  }

  List<Item> of(Upload.Kind kind) {
    List<Item> items = new ArrayList<>(saves);
    items.removeIf(item -> item.upload == null || item.upload.kind() != kind);
    return items;
  }
}
