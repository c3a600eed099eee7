package twinpad.relay.library;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The statements of one transaction. */
final class Sql {
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** What ends a {@code SELECT} whose rows no other transaction may change meanwhile. */
  final String forUpdate;

  private final Connection connection;

  Sql(Connection connection, String forUpdate) {
    this.connection = connection;
    this.forUpdate = forUpdate;
  }

  /** Returns how many rows it changed. */
  int update(String statement, Object... values) throws SQLException {
    try (PreparedStatement prepared = connection.prepareStatement(statement)) {
      bind(prepared, values);
      return prepared.executeUpdate();
    }
  }

  <T> List<T> rows(String query, RowReader<T> reader, Object... values) throws SQLException {
    try (PreparedStatement prepared = connection.prepareStatement(query)) {
      bind(prepared, values);
      try (ResultSet row = prepared.executeQuery()) {
        List<T> rows = new ArrayList<>();
        while (row.next()) {
          rows.add(reader.read(row));
        }
        return rows;
      }
    }
  }

  <T> Optional<T> row(String query, RowReader<T> reader, Object... values) throws SQLException {
    return rows(query, reader, values).stream().findFirst();
  }

  /** The one value that a query gives; 0 if it gives none. */
  long number(String query, Object... values) throws SQLException {
    return row(query, row -> row.getLong(1), values).orElse(0L);
  }

  private static void bind(PreparedStatement prepared, Object[] values) throws SQLException {
    for (int i = 0; i < values.length; i++) {
      prepared.setObject(i + 1, values[i]);
    }
  }
}
