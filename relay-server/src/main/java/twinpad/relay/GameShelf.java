package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator's folder of games. Only the names that it lists can be fetched. */
final class GameShelf {

  private static final Pattern GAME = Pattern.compile("(?i)[^.].*\\.(nes|zip)");

  private final @Nullable Path folder;

  GameShelf(@Nullable Path folder) {
    this.folder = folder;
  }

  List<ServedGame> entries() throws IOException {
    return files().stream().map(GameShelf::entry).toList();
  }

  void serve(Context request, String path) throws IOException {
    // A client may escape more or fewer characters than the listing does.
    String name =
        URLDecoder.decode(path.substring(ServedGame.FOLDER.length()).replace("+", "%2B"), UTF_8);
    for (Path file : files()) {
      if (entry(file).name().equals(name)) {
        request.contentType(ContentType.OCTET_STREAM).result(Files.newInputStream(file));
        return;
      }
    }
    throw new NotFoundResponse("There is no such game here.");
  }

  private List<Path> files() throws IOException {
    if (folder == null) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              file ->
                  GAME.matcher(file.getFileName().toString()).matches()
                      && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }

  private static ServedGame entry(Path file) {
    return ServedGame.named(file.getFileName().toString());
  }
}
