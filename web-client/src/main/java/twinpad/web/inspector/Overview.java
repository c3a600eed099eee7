package twinpad.web.inspector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.forensics.Comparison;
import twinpad.forensics.Difference;
import twinpad.forensics.Divergence;
import twinpad.forensics.Moment;
import twinpad.forensics.Row;
import twinpad.forensics.TraceSummary;
import twinpad.state.Snapshot;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** The models of the Inspector's verdict and of its table of hashes. */
final class Overview {
  private static final int LISTED_DIFFERENCES = 6;

  private Overview() {}

  static Model row(Object id) {
    return new Model().put(Key.ID, id.toString());
  }

  static List<Model> texts(List<String> texts) {
    List<Model> rows = new ArrayList<>();
    for (String text : texts) {
      rows.add(row(rows.size()).put(Key.TEXT, text));
    }
    return rows;
  }

  static String name(Moment moment) {
    return "Frame " + moment.frame() + (moment.epoch() == 0 ? "" : ", epoch " + moment.epoch());
  }

  static Model verdict(Comparison comparison, List<Feed> feeds) {
    Divergence found = comparison.divergence();
    boolean agrees = !comparison.differs() && comparison.lastAgreed() != null;
    String otherwise =
        comparison.differs()
            ? "A desync that these traces do not show"
            : "Add a trace to compare with";
    return new Model()
        .put(Key.TONE, agrees ? "same" : comparison.differs() ? "different" : "")
        .put(
            Key.HEADLINE,
            !comparison.sameGame()
                ? "Not the same game"
                : found != null
                    ? "Desync at frame " + found.row().moment().frame()
                    : agrees ? "In sync" : otherwise)
        .put(Key.DIVERGES, found != null)
        .put(Key.SENTENCES, texts(comparison.sentences()))
        .put(Key.VALUES, values(found == null ? null : found.values()))
        .put(Key.TRACES, traces(comparison.traces(), feeds));
  }

  /** A row for each moment, and in it a cell for each peer. */
  static List<Model> hashes(List<Row> rows, int firstPlace, int chosenPlace, int peers) {
    List<Model> models = new ArrayList<>();
    for (Row row : rows) {
      int place = firstPlace + models.size();
      List<Model> cells = new ArrayList<>();
      cells.add(row("frame").put(Key.TEXT, String.valueOf(row.moment().frame())));
      for (int peer = 0; peer < peers; peer++) {
        Long hash = row.hashes().get(peer);
        String text = hash == null ? "·" : Snapshot.format(hash);
        cells.add(row(peer).put(Key.TEXT, text).put(Key.TONE, hash == null ? "" : tone(row, hash)));
      }
      models.add(
          row(place).put(Key.CELLS, cells).put(Key.TONE, place == chosenPlace ? "chosen" : ""));
    }
    return models;
  }

  /** A hash is marked unless more than half of the row has it. */
  private static String tone(Row row, long hash) {
    int equal = Collections.frequency(row.hashes().values(), hash);
    return 2 * equal > row.hashes().size() ? "" : "different";
  }

  private static List<Model> values(Divergence.@Nullable Values values) {
    List<Model> rows = new ArrayList<>();
    for (int i = 0;
        values != null && i < Math.min(values.differences().size(), LISTED_DIFFERENCES);
        i++) {
      Difference value = values.differences().get(i);
      rows.add(
          row(value.name())
              .put(Key.LEFT, Difference.hex(value.left()))
              .put(Key.RIGHT, Difference.hex(value.right())));
    }
    return rows;
  }

  private static List<Model> traces(List<TraceSummary> traces, List<Feed> feeds) {
    List<Model> rows = new ArrayList<>();
    for (TraceSummary trace : traces) {
      rows.add(
          row(rows.size())
              .put(Key.LABEL, trace.label())
              .put(Key.STATE, feeds.get(rows.size()).state.word)
              .put(Key.DETAIL, trace.description()));
    }
    return rows;
  }
}
