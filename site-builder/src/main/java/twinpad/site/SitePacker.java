package twinpad.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Sha256;
import twinpad.nes.rom.CartridgeTable;

/**
 * Lays out the site. The assets move into one folder named after their content, so they can be
 * cached for ever and their relative imports need no rewriting. The entry points keep their names
 * and are pointed at that folder. A page or style sheet is put together from the parts that it
 * includes. The scripts of a first visit are bundled. Each file gets a gzipped twin, and one in
 * Brotli where that library runs.
 */
final class SitePacker {
  private static final String GAME = "game/builtin.nes";
  private static final Pattern INCLUDE =
      Pattern.compile("(?:<!--|/\\*) include (\\S+) (?:-->|\\*/)");

  /**
   * Indentation, JSDoc, and any comment that starts its line. No string in the sources has these.
   */
  private static final Pattern COMMENT =
      Pattern.compile("(?m)^ *//.*|(?:^ */\\*|/\\*\\* )(?s:.*?)\\*/|^ +");

  private static final String ASSETS = "assets/";

  /**
   * The scripts that every visit needs, and one that would keep a module of theirs alive. As a
   * bundle, the worklet needs no browser to import.
   */
  private static final List<String> BUNDLES =
      List.of(
          "assets/page/main.js",
          "assets/worker/worker.js",
          "assets/sound/worklet.js",
          "assets/worker/sync.js");

  private static final int HASH_DIGITS = 12;

  /** Loaded on demand, so it keeps its name: a tab of an earlier release must still find it. */
  private static final String QR_CODES = "qr.js";

  /** Names every file of the site, for the service worker and for {@code twinpad export}. */
  private static final String LISTING = "files.txt";

  /** The one script outside the assets that a first visit loads. */
  private static final String SERVICE_WORKER = "service-worker.js";

  private SitePacker() {}

  /** {@code -Dsite.unoptimised} saves the half minute that wasm-opt and Brotli take. */
  static boolean isUnoptimised() {
    return Boolean.getBoolean("site.unoptimised");
  }

  static void pack(Path source, Path compiled, Path site) throws IOException, InterruptedException {
    SortedMap<String, byte[]> scripts = new TreeMap<>();
    collect(source.resolve(ASSETS), ASSETS, scripts);
    scripts.replaceAll(SitePacker::withoutComments);
    // What the other entry points import must stay, whatever a bundle has absorbed.
    for (Path entry : files(source, 1)) {
      scripts.put(entry.getFileName().toString(), Files.readAllBytes(entry));
    }
    Bundler.bundle(scripts, BUNDLES);
    SortedMap<String, byte[]> assets = new TreeMap<>();
    scripts.forEach(
        (name, content) -> {
          if (name.startsWith(ASSETS)) {
            assets.put(name.substring(ASSETS.length()), content);
          }
        });
    collect(compiled, "core/", assets);
    byte[] qrCodes = Files.readAllBytes(compiled.resolve(QR_CODES));
    assets.remove("core/" + QR_CODES);
    byte[] game = Files.readAllBytes(source.resolve(GAME));
    assets.put(GAME, game);
    assets.put("core/" + CartridgeTable.FILE, CartridgeTable.bundledFile());
    String folder = ASSETS + hash(assets) + "/";

    SortedMap<String, byte[]> all = new TreeMap<>(Map.of(GAME, game, QR_CODES, qrCodes));
    assets.forEach((name, content) -> all.put(folder + name, content));
    for (Path entry : files(source, 1)) {
      String text = withParts(entry).replace("./assets/", "./" + folder);
      if (entry.toString().endsWith(".html")) {
        text = text.replaceAll("\\n\\s+", "\n");
      }
      String name = entry.getFileName().toString();
      byte[] content = text.getBytes(UTF_8);
      all.put(name, name.equals(SERVICE_WORKER) ? withoutComments(name, content) : content);
    }
    all.put(LISTING, (String.join("\n", all.keySet()) + "\n" + LISTING).getBytes(UTF_8));

    delete(site);
    Cores.forEach(all.entrySet(), file -> write(site.resolve(file.getKey()), file.getValue()));
  }

  private static String withParts(Path entry) throws IOException {
    StringBuilder text = new StringBuilder();
    Matcher include = INCLUDE.matcher(Files.readString(entry));
    while (include.find()) {
      String part = withParts(entry.resolveSibling(include.group(1)));
      include.appendReplacement(text, Matcher.quoteReplacement(part));
    }
    return include.appendTail(text).toString();
  }

  private static void collect(Path folder, String prefix, Map<String, byte[]> assets)
      throws IOException {
    for (Path file : files(folder, Integer.MAX_VALUE)) {
      boolean style = file.toString().endsWith(".css");
      assets.put(
          prefix + folder.relativize(file),
          style ? withParts(file).getBytes(UTF_8) : Files.readAllBytes(file));
    }
  }

  /**
   * A script's lines keep their numbers, so an error in the browser still points into the source.
   */
  private static byte[] withoutComments(String name, byte[] content) {
    if (!name.endsWith(".js") && !name.endsWith(".css")) {
      return content;
    }
    String text =
        COMMENT
            .matcher(new String(content, UTF_8))
            .replaceAll(comment -> comment.group().replaceAll(".+", ""));
    return (name.endsWith(".css") ? text.replaceAll("(?<=[{};:,])\\s+|\\s+(?=\\{)", "") : text)
        .getBytes(UTF_8);
  }

  private static List<Path> files(Path folder, int depth) throws IOException {
    try (Stream<Path> paths = Files.walk(folder, depth)) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }

  private static String hash(SortedMap<String, byte[]> assets) {
    ByteWriter all = new ByteWriter();
    assets.forEach((name, content) -> all.text(name).block(content));
    return Sha256.of(all.toArray()).hex().substring(0, HASH_DIGITS);
  }

  private static void write(Path file, byte[] content) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, content);
    Files.write(Path.of(file + ".gz"), gzip(content));
    if (!isUnoptimised() && Brotli4jLoader.isAvailable()) {
      Files.write(Path.of(file + ".br"), Encoder.compress(content));
    }
  }

  /** libdeflate packs a twentieth tighter than zlib, and plain HTTP gets nothing but gzip. */
  private static byte[] gzip(byte[] content) {
    try (LibdeflateCompressor compressor =
        new LibdeflateCompressor(LibdeflateCompressor.MAX_LEVEL)) {
      return compressor.gzipCompress(content);
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
