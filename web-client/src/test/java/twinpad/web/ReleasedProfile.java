package twinpad.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/** What a browser held after playing release 0e7ab7e. golden/README.md says what was played. */
public final class ReleasedProfile {
  private static final Path FOLDER = Path.of("../golden/0e7ab7e");

  private ReleasedProfile() {}

  /** The entries of its storage, each value in Base64. */
  public static Map<String, String> entries() throws IOException {
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(FOLDER.resolve("storage.tsv.gz")))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> line.split("\t", -1))
          .collect(Collectors.toMap(cells -> cells[0], cells -> cells[1]));
    }
  }

  public static byte[] archive() throws IOException {
    return Files.readAllBytes(FOLDER.resolve("library.tparchive"));
  }
}
