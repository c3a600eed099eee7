package twinpad.relay.library;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** SQLite or PostgreSQL, with an up-to-date schema. Only this class knows how the two differ. */
public final class LibraryDatabase implements AutoCloseable {
  public static final String FILE = "libraries.db";

  private static final String POSTGRES = "jdbc:postgresql:";
  private static final int POSTGRES_CONNECTIONS = 8;
  private static final int PATIENCE_SECONDS = 10;

  interface Transaction<T> {
    T run(Sql sql) throws SQLException;
  }

  private final HikariDataSource pool;
  private final String forUpdate;

  private LibraryDatabase(DataSource source, int connections, String binary, String forUpdate) {
    this.forUpdate = forUpdate;
    Flyway.configure(LibraryDatabase.class.getClassLoader())
        .dataSource(source)
        .locations("classpath:twinpad/relay/library")
        .placeholders(Map.of("binary", binary))
        // By default a schema of a later release would pass.
        .ignoreMigrationPatterns(new String[0])
        .load()
        .migrate();
    HikariConfig config = new HikariConfig();
    config.setPoolName("libraries");
    config.setDataSource(source);
    config.setMaximumPoolSize(connections);
    config.setConnectionTimeout(PATIENCE_SECONDS * 1000L);
    pool = new HikariDataSource(config);
  }

  /**
   * Opens a folder, which is made if need be, or a {@code jdbc:postgresql:} address.
   *
   * @throws IllegalArgumentException if it is an address of another kind
   */
  public static LibraryDatabase open(String location) throws IOException {
    boolean postgres = location.startsWith(POSTGRES);
    if (!postgres
        && (location.isBlank() || location.startsWith("jdbc:") || location.contains("://"))) {
      throw unusable();
    }
    // An address may hold a password, so no message repeats it.
    String place = postgres ? "PostgreSQL" : location;
    try {
      return postgres
          ? new LibraryDatabase(postgres(location), POSTGRES_CONNECTIONS, "BYTEA", " FOR UPDATE")
          // SQLite has one writer at a time, and each transaction starts by taking that place.
          : new LibraryDatabase(sqlite(Path.of(location)), 1, "BLOB", "");
    } catch (FlywayValidateException other) {
      throw new IOException(
          "the libraries in "
              + place
              + " were written by another release of Twinpad. Use the newest one, or restore a backup.",
          other);
    } catch (FlywayException | HikariPool.PoolInitializationException | IOException error) {
      throw new IOException("cannot keep libraries in " + place + ": " + causeOf(error), error);
    }
  }

  private static IllegalArgumentException unusable() {
    return new IllegalArgumentException(
        "--data is a folder, or looks like jdbc:postgresql://HOST/DATABASE?user=NAME&password=SECRET.");
  }

  private static String causeOf(Throwable error) {
    if (error instanceof FileAlreadyExistsException) {
      return "it is a file, not a folder.";
    }
    if (error instanceof AccessDeniedException) {
      return "permission is denied.";
    }
    Throwable cause = error.getCause();
    return cause == null || error instanceof SQLException
        ? String.valueOf(error.getMessage())
        : causeOf(cause);
  }

  private static DataSource postgres(String address) {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setSocketTimeout(6 * PATIENCE_SECONDS);
    // A node that freezes in a transaction must not keep its library locked.
    source.setOptions("-c idle_in_transaction_session_timeout=" + 3 * PATIENCE_SECONDS + "s");
    try {
      source.setUrl(address);
    } catch (IllegalArgumentException malformed) {
      throw unusable();
    }
    return source;
  }

  private static DataSource sqlite(Path folder) throws IOException {
    boolean isNew = !Files.isDirectory(folder);
    Files.createDirectories(folder);
    if (isNew && folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    config.setBusyTimeout(PATIENCE_SECONDS * 1000);
    config.enforceForeignKeys(true);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + folder.resolve(FILE).toUri());
    return source;
  }

  /** Commits all of the work or none. The pool rolls back what a failure leaves open. */
  <T> T transact(Transaction<T> work) throws SQLException {
    try (Connection connection = pool.getConnection()) {
      connection.setAutoCommit(false);
      T result = work.run(new Sql(connection, forUpdate));
      connection.commit();
      return result;
    }
  }

  @Override
  public void close() {
    pool.close();
  }
}
