package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The newest whole build of a game that its author keeps rebuilding, with the symbol files beside
 * it and the source files that those name. Open pages ask for {@code watch.json} to learn of a new
 * one. A build is kept in memory, so one that is being written or has been cleaned away is never
 * served.
 */
final class WatchedGame {
  private static final String FOLDER = "watch/";

  /** A build counts once none of its files has changed for this long. */
  private static final long SETTLING_MILLIS = 250;

  private static final long LARGEST_FILE = 64 << 20;
  private static final Pattern SOURCE = Pattern.compile("(?m)^file\\tid=\\d+,name=\"([^\"]+)\"");
  private static final Pattern OWN_HOST =
      Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
  private static final Pattern LOOPBACK = Pattern.compile("127\\..*|\\[?((0:){7}|::)1]?");

  private final Path rom;
  private final ServedGame entry;
  private Build build;

  private static final class BuiltFile {
    final String name;
    final byte[] content;

    BuiltFile(String name, byte[] content) {
      this.name = name;
      this.content = content;
    }
  }

  /** The ROM comes first, and the files from {@code firstSource} on are source. */
  private record Build(String stamp, List<BuiltFile> files, int firstSource) {}

  WatchedGame(Path rom) throws IOException {
    if (!Files.isRegularFile(rom)) {
      throw new IllegalArgumentException(
          "There is no game to watch at " + rom + ". Build it first.");
    }
    this.rom = rom.toAbsolutePath();
    entry = ServedGame.named(rom.getFileName().toString());
    build = read(outputs());
  }

  ServedGame entry() {
    return entry;
  }

  Map<String, Object> listing(Context request) {
    Build newest = newest();
    List<ServedGame> files =
        IntStream.range(0, visibleTo(request, newest))
            .mapToObj(
                i -> new ServedGame(newest.files.get(i).name, FOLDER + newest.stamp + "/" + i))
            .toList();
    return Map.of(
        "stamp", newest.stamp, "game", files.get(0), "files", files.subList(1, files.size()));
  }

  /** Answers, and says so, if the path is the game's or that of one of the newest build's files. */
  boolean serve(Context request, String path) {
    boolean isGame =
        path.startsWith(ServedGame.FOLDER) && GameShelf.nameIn(path).equals(entry.name());
    if (!isGame && !path.startsWith(FOLDER)) {
      return false;
    }
    Build newest = newest();
    for (int i = 0; i < visibleTo(request, newest); i++) {
      if (isGame || path.equals(FOLDER + newest.stamp + "/" + i)) {
        request.contentType(ContentType.OCTET_STREAM).result(newest.files.get(i).content);
        return true;
      }
    }
    return false;
  }

  /** Source goes only to this computer's own browser, and not through a proxy or a tunnel on it. */
  private static int visibleTo(Context request, Build build) {
    boolean local =
        LOOPBACK.matcher(request.req().getRemoteAddr()).matches()
            && OWN_HOST.matcher(String.valueOf(request.header(Header.HOST))).matches()
            && request.header(Header.X_FORWARDED_FOR) == null
            && request.header(Header.FORWARDED) == null;
    return local ? build.files.size() : build.firstSource;
  }

  private synchronized Build newest() {
    try {
      List<Path> outputs = outputs();
      boolean settled = Files.size(rom) > 0;
      for (Path output : outputs) {
        settled &=
            Math.abs(System.currentTimeMillis() - Files.getLastModifiedTime(output).toMillis())
                >= SETTLING_MILLIS;
      }
      if (settled && !stampOf(outputs).equals(build.stamp)) {
        build = read(outputs);
      }
    } catch (IOException underWay) {
      // The last whole build stays until there is another.
    }
    return build;
  }

  /** {@code game.nes}, and any {@code game.dbg}, {@code game.mlb} and {@code game.nes.0.nl}. */
  private List<Path> outputs() throws IOException {
    Pattern symbols =
        Pattern.compile(
            Pattern.quote(entry.name().replaceFirst("\\.[^.]*$", "")) + "\\.(.*\\.)?(dbg|mlb|nl)");
    try (Stream<Path> beside = Files.list(rom.resolveSibling("."))) {
      return Stream.concat(
              Stream.of(rom),
              beside
                  .filter(file -> symbols.matcher(file.getFileName().toString()).matches())
                  .sorted())
          .toList();
    }
  }

  private static String stampOf(List<Path> outputs) throws IOException {
    StringBuilder facts = new StringBuilder();
    for (Path output : outputs) {
      facts.append(output).append(Files.size(output)).append(Files.getLastModifiedTime(output));
    }
    return UUID.nameUUIDFromBytes(facts.toString().getBytes(UTF_8)).toString();
  }

  private Build read(List<Path> outputs) throws IOException {
    String stamp = stampOf(outputs);
    List<BuiltFile> files = new ArrayList<>();
    Set<String> sources = new LinkedHashSet<>();
    for (Path output : outputs) {
      if (Files.size(output) > LARGEST_FILE) {
        throw new IOException(output + " is larger than 64 MiB.");
      }
      byte[] content = Files.readAllBytes(output);
      files.add(new BuiltFile(output.getFileName().toString(), content));
      if (output.toString().endsWith(".dbg")) {
        SOURCE
            .matcher(new String(content, UTF_8))
            .results()
            .forEach(found -> sources.add(found.group(1)));
      }
    }
    for (String name : sources) {
      Optional<Path> source = find(name);
      byte[] content = source.isPresent() ? Files.readAllBytes(source.get()) : new byte[0];
      // The list also has the binary files that were included.
      if (content.length > 0 && new String(content, UTF_8).indexOf(0) < 0) {
        files.add(new BuiltFile(name, content));
      }
    }
    return new Build(stamp, files, outputs.size());
  }

  /**
   * The name is from where the assembler ran: most likely the game's folder or one above, or here.
   */
  private Optional<Path> find(String name) {
    return Stream.concat(
            Stream.iterate(rom.getParent(), Objects::nonNull, Path::getParent),
            Stream.of(Path.of("").toAbsolutePath()))
        .map(
            folder ->
                new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name))
        .filter(file -> file.isFile() && file.canRead() && file.length() <= LARGEST_FILE)
        .map(File::toPath)
        .findFirst();
  }
}
