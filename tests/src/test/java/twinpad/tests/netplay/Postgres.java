package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Debian's PostgreSQL on a loopback port, with its data in a temporary folder. */
public final class Postgres implements AutoCloseable {
  private static final Path RELEASES = Path.of("/usr/lib/postgresql");

  private final Path programs = programs();
  private final Path folder;
  private final int port = Daemon.freePort();
  private int databases;

  /** Skips the test if it is not installed. */
  public Postgres(Path folder) throws Exception {
    this.folder = folder;
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    run(
        "initdb",
        "--no-sync",
        "--auth=trust",
        "--username=twinpad",
        "--encoding=UTF8",
        "--no-locale",
        "data");
    start();
  }

  /** The address of a new, empty database. */
  public String newDatabase() throws SQLException {
    String name = "test" + databases++;
    execute(address("postgres"), "CREATE DATABASE " + name);
    return address(name);
  }

  static void execute(String address, String statement) throws SQLException {
    try (Connection connection = DriverManager.getConnection(address);
        Statement sql = connection.createStatement()) {
      sql.execute(statement);
    }
  }

  void start() throws Exception {
    run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", "-h 127.0.0.1 -k '' -p " + port);
  }

  /**
   * Backs a database up as the manual says, and gives the address of a new one restored from that.
   */
  String restoredCopyOf(String address) throws Exception {
    String copy = newDatabase();
    run("pg_dump", "--format=custom", "--file=backup", address.substring("jdbc:".length()));
    run("pg_restore", "--dbname=" + copy.substring("jdbc:".length()), "backup");
    return copy;
  }

  /** Stops it as a crash would. */
  @Override
  public void close() throws IOException {
    run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
  }

  private String address(String database) {
    return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=twinpad";
  }

  private void run(String program, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    // PostgreSQL refuses to run as root.
    if (System.getProperty("user.name").equals("root")) {
      command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"));
    }
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    Path log = folder.resolve(program + ".log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    assertThat(process.onExit().join().exitValue()).as(Files.readString(log)).isZero();
  }

  private static Path programs() throws IOException {
    assumeTrue(Files.isDirectory(RELEASES), "PostgreSQL is not installed");
    try (Stream<Path> releases = Files.list(RELEASES)) {
      return releases.max(Comparator.naturalOrder()).orElseThrow().resolve("bin");
    }
  }
}
