package twinpad.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.nes.NesGame;
import twinpad.web.view.Model;
import twinpad.web.view.Page;

/** The games that were opened in this browser, by digest, and the built-in one. */
public final class Library {
  private static final int VERSION = 1;
  private static final String FILE = "library/file/";
  private static final String TITLE = "library/title/";
  private static final String LAST = "library/last";

  private final Storage storage;
  private final Page page;
  private final NesGame builtIn;

  /** Stays at hand even when storage is blocked. */
  private NesGame newest;

  public Library(Storage storage, Page page, NesGame builtIn) {
    this.storage = storage;
    this.page = page;
    this.builtIn = builtIn;
    newest = builtIn;
  }

  public static String keyOf(NesGame game) {
    return game.id().digest().hex();
  }

  /** Keeps a game with its settings, as the one to open on the next visit. */
  public void keep(NesGame game) {
    newest = game;
    String key = keyOf(game);
    byte[] entry =
        new ByteWriter()
            .u8(VERSION)
            .text(game.title())
            .block(game.id().setup().toArray())
            .block(game.file())
            .toArray();
    Map<String, byte[]> changes =
        key.equals(keyOf(builtIn))
            ? Map.of(LAST, Storage.NOTHING)
            : Map.of(
                FILE + key,
                entry,
                TITLE + key,
                game.title().getBytes(UTF_8),
                LAST,
                key.getBytes(UTF_8));
    storage.write(Map.of(), changes, outcome -> publish());
  }

  /** Removes the game's file. Its saves stay. */
  public void forget(String key) {
    Map<String, byte[]> changes = Map.of(FILE + key, Storage.NOTHING, TITLE + key, Storage.NOTHING);
    storage.write(Map.of(), changes, outcome -> publish());
  }

  public void find(String key, Consumer<@Nullable NesGame> found) {
    if (key.equals(keyOf(newest)) || key.equals(keyOf(builtIn))) {
      found.accept(key.equals(keyOf(newest)) ? newest : builtIn);
    } else {
      storage.read(FILE + key, entry -> found.accept(decode(entry)));
    }
  }

  /** The game of the last visit, or else the built-in one. */
  public void findLast(Consumer<NesGame> found) {
    storage.read(
        LAST,
        key -> find(new String(key, UTF_8), game -> found.accept(game == null ? builtIn : game)));
  }

  private static @Nullable NesGame decode(byte[] entry) {
    try {
      ByteReader in = new ByteReader(entry, "A stored game");
      if (in.u8() != VERSION) {
        return null;
      }
      String title = in.text();
      Bytes setup = Bytes.copyOf(in.block());
      return NesGame.open(title + ".nes", in.block()).withSetup(setup);
    } catch (BadInputException missingOrDamaged) {
      return null;
    }
  }

  public void publish() {
    storage.readAll(
        TITLE,
        titles -> {
          List<Model> rows = new ArrayList<>();
          titles.forEach(
              (key, title) ->
                  rows.add(row(key.substring(TITLE.length()), new String(title, UTF_8))));
          rows.sort(Comparator.comparing(row -> String.valueOf(row.values().get("title"))));
          rows.add(0, row(keyOf(builtIn), builtIn.title() + " (built in)").put("removeLabel", ""));
          page.show("library", new Model().put("rows", rows));
        });
  }

  private static Model row(String key, String title) {
    return new Model().put("id", key).put("title", title).put("removeLabel", "Remove " + title);
  }
}
