package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The operator's folder of games. Only the names that it lists can be fetched. */
final class GameShelf {

  private static final Pattern GAME = Pattern.compile("(?i)[^.].*\\.(nes|zip)");

  private static final Logger LOG = LoggerFactory.getLogger(GameShelf.class);

  private final @Nullable Path folder;
  private final AtomicBoolean unreadable = new AtomicBoolean();

  GameShelf(@Nullable Path folder) {
    this.folder = folder;
  }

  List<ServedGame> entries() {
    return files().stream().map(GameShelf::entry).toList();
  }

  void serve(Context request, String path) throws IOException {
    String name = nameIn(path);
    for (Path file : files()) {
      if (entry(file).name().equals(name)) {
        request.contentType(ContentType.OCTET_STREAM).result(Files.newInputStream(file));
        return;
      }
    }
    throw new NotFoundResponse("There is no such game here.");
  }

  /** A client may escape more or fewer characters than the listing does. */
  static String nameIn(String path) {
    return URLDecoder.decode(path.substring(ServedGame.FOLDER.length()).replace("+", "%2B"), UTF_8);
  }

  /**
   * A folder that has gone, as with a disk that is not mounted, must not take the invites with it.
   */
  private List<Path> files() {
    if (folder == null) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      unreadable.set(false);
      return files
          .filter(
              file ->
                  GAME.matcher(file.getFileName().toString()).matches()
                      && Files.isRegularFile(file))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException failure) {
      if (!unreadable.getAndSet(true)) {
        LOG.warn("No games are offered, since their folder cannot be read: {}", failure.toString());
      }
      return List.of();
    }
  }

  private static ServedGame entry(Path file) {
    return ServedGame.named(file.getFileName().toString());
  }
}
