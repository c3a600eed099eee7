package twinpad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The public test ROMs are not in this repository. NES_CLONES names a folder of their clones. */
public final class Clones {
  private Clones() {}

  /**
   * Returns {@code folder/checkout}, which then holds these paths. Without the clone, the test is
   * skipped.
   */
  public static Path checkOut(String owner, String name, String paths, Path folder)
      throws Exception {
    Optional<Path> clone = gitFolderOf(owner, name);
    if (clone.isEmpty()) {
      System.err.printf(
          "%n!!! CONFORMANCE NOT CHECKED: there is no clone of %s/%s in NES_CLONES. See docs/accuracy.md.%n%n",
          owner, name);
    }
    assumeTrue(clone.isPresent(), "NES_CLONES has no clone of " + owner + "/" + name);
    restore(clone.get(), paths, folder);
    return folder.resolve("checkout");
  }

  private static Optional<Path> gitFolderOf(String owner, String name) {
    return Stream.ofNullable(System.getenv("NES_CLONES"))
        .flatMap(
            root ->
                Stream.of(name, owner + "/" + name, owner + "+" + name + "/repo")
                    .map(place -> Path.of(root, place)))
        .flatMap(clone -> Stream.of(clone.resolve(".git"), clone))
        .filter(git -> Files.isRegularFile(git.resolve("HEAD")))
        .findFirst();
  }

  /** The clone may be bare. It is only read: the checkout has an index of its own. */
  private static void restore(Path git, String paths, Path folder) throws Exception {
    ProcessBuilder checkout =
        new ProcessBuilder(
            "git",
            "--git-dir",
            git.toAbsolutePath().toString(),
            "--work-tree",
            ".",
            "restore",
            "--source",
            "HEAD",
            paths);
    checkout.environment().put("GIT_INDEX_FILE", folder.resolve("index").toString());
    Process process =
        checkout
            .directory(Files.createDirectory(folder.resolve("checkout")).toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }
}
