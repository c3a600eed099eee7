package twinpad.cli.movie;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A temporary folder, which is also removed after Ctrl-C. */
final class Scratch implements Closeable {
  private final Path folder = Files.createTempDirectory("twinpad-");
  private final List<Path> files = new ArrayList<>();

  Scratch() throws IOException {
    folder.toFile().deleteOnExit();
  }

  Path file(String name) {
    Path file = folder.resolve(name);
    file.toFile().deleteOnExit();
    files.add(file);
    return file;
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      Files.deleteIfExists(file);
    }
    Files.delete(folder);
  }
}
