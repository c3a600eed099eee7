package twinpad.cli.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.cli.Shell;

/** The public test ROMs are not in this repository. NES_CLONES names a folder of their clones. */
class ConformanceTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "100thCoin, AccuracyCoin, AccuracyCoin.nes, 141",
    "christopherpow, nes-test-roms, ., 178",
    "merehap, reznez, tests/roms/apu_test_2, 11",
    "100thCoin, INC2007Alignment, ., 2"
  })
  void everyTestOfAPublicSuitePasses(String owner, String name, String roms, int count)
      throws Exception {
    Optional<Path> clone = gitFolderOf(owner, name);
    if (clone.isEmpty()) {
      System.err.printf(
          "%n!!! CONFORMANCE NOT CHECKED: there is no clone of %s/%s in NES_CLONES. See docs/accuracy.md.%n%n",
          owner, name);
    }
    assumeTrue(clone.isPresent(), "NES_CLONES has no clone of " + owner + "/" + name);
    checkOut(clone.get(), roms);

    String scores = new Shell(folder).succeeds("conformance ~/checkout").out();

    assertThat(scores).isEqualToIgnoringNewLines(name + ": " + count + "/" + count);
  }

  @Test
  void aRunOfAccuracyCoinThatStopsEarlyFails() throws Exception {
    byte[] rom = Arrays.copyOf(new byte[] {'N', 'E', 'S', 0x1A, 1}, 16 + 0x4000);
    // Marks 70 results as passed, and rests.
    byte[] program = HexFormat.of().parseHex("a901a2469d0004cad0fa4c0ac0");
    System.arraycopy(program, 0, rom, 16, program.length);
    rom[rom.length - 3] = (byte) 0xC0;
    Shell shell = new Shell(folder);
    shell.write("AccuracyCoin.nes", rom);

    Shell.Result result = shell.run("conformance ~");

    assertThat(result.out())
        .contains("did not come to its screen of results", "AccuracyCoin: 70/141");
    assertThat(result.status()).isEqualTo(1);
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
  private void checkOut(Path git, String paths) throws Exception {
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
