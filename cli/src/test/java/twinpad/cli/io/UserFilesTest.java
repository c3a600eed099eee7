package twinpad.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.bytes.BadInputException;
import twinpad.cli.Twinpad;

class UserFilesTest {
  private static final int SIZE = 4 << 20;

  @TempDir private Path folder;

  @Test
  void aProcessKilledWhileSavingLeavesTheOldFileOrTheNewOne() throws Exception {
    Path file = folder.resolve("save");
    for (int round = 0; round < 3; round++) {
      Process writer = start(Writer.class, file.toString()).start();
      assertThat(writer.getInputStream().read()).isPositive();
      Thread.sleep(3L * round);
      writer.destroyForcibly().waitFor();
      byte[] found = Files.readAllBytes(file);
      assertThat(Arrays.equals(found, filled(found[0]))).isTrue();
    }
  }

  @Test
  void aLinkedFileIsReplacedWhereItIsAndKeepsItsPermissions() throws Exception {
    Path real = Files.writeString(folder.resolve("real"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);
    UserFiles.write(link, "new".getBytes(UTF_8));
    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void standardOutputCanBeNamedWhetherItIsAPipeOrAFile() throws Exception {
    ProcessBuilder dump =
        start(
            Twinpad.class,
            "run",
            "../static/game/builtin.nes",
            "--frames=0",
            "--dump=ram=/dev/stdout");
    assertThat(dump.start().getInputStream().readAllBytes()).hasSize(2048);
    Path log = Files.writeString(folder.resolve("log"), "old");
    dump.redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile())).start().waitFor();
    assertThat(log).hasSize(3 + 2048);
  }

  private static ProcessBuilder start(Class<?> main, String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder process =
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), main.getName());
    process.command().addAll(Arrays.asList(arguments));
    return process;
  }

  private static byte[] filled(int value) {
    byte[] content = new byte[SIZE];
    Arrays.fill(content, (byte) value);
    return content;
  }

  /** Saves again and again, and prints a line after each. */
  static final class Writer {
    private Writer() {}

    public static void main(String[] args) throws BadInputException, IOException {
      for (int i = 0; i < 1000; i++) {
        UserFiles.write(Path.of(args[0]), filled(i));
        System.out.println(i);
      }
    }
  }

  @Test
  void whatAKilledRunLeftBehindGoesAndWhatARunningOneWritesStays(@TempDir Path place)
      throws Exception {
    Process ended = new ProcessBuilder("true").start();
    ended.waitFor();
    String rest = "." + new UUID(1, 2);
    Path killed = Files.createFile(place.resolve(".twinpad-" + ended.pid() + rest));
    Path running =
        Files.createFile(place.resolve(".twinpad-" + ProcessHandle.current().pid() + rest));
    Path ofTheFirstRelease = Files.createFile(place.resolve(".twinpad-" + new UUID(3, 4)));
    Path users = Files.createFile(place.resolve(".twinpad-notes"));
    for (Path old : List.of(ofTheFirstRelease, users)) {
      Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    }
    UserFiles.requireWritable(place.resolve("state"));
    assertThat(List.of(killed, running, ofTheFirstRelease, users))
        .filteredOn(Files::exists)
        .containsExactly(running, users);
  }
}
