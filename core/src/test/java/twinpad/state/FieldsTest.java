package twinpad.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

class FieldsTest {
  private static final class Sample implements Stateful {
    private final List<String> names;
    private final int[] values;
    private final byte[] memory = new byte[7];

    Sample(List<String> names, int... values) {
      this.names = names;
      this.values = values;
    }

    @Override
    public void visit(StateVisitor state) {
      for (int i = 0; i < values.length; i++) {
        values[i] = state.range(names.get(i), values[i], -1, 99);
      }
      state.part("chip", inner -> inner.bytes("memory", memory));
    }
  }

  private static void load(Sample from, Sample into) throws BadInputException {
    Fields.read(new ByteReader(Fields.write(from), "This save"), into);
  }

  @Test
  void aMissingFieldKeepsItsDefaultAndAnUnknownOneIsSkipped() throws BadInputException {
    Sample later = new Sample(List.of("added", "kept"), 5, 0);
    load(new Sample(List.of("kept", "dropped"), -1, 2), later);
    assertThat(later.values).containsExactly(5, -1);
  }

  @Test
  void aValueOutsideItsRangeIsRefusedByName() {
    assertThatThrownBy(
            () -> load(new Sample(List.of("index"), 100), new Sample(List.of("index"), 0)))
        .hasMessage("This save is damaged: index has an impossible value.");
  }

  @Test
  void everyByteCountsInTheHashAndComesBackFromASnapshot() {
    Sample sample = new Sample(List.of("a"), 1);
    Snapshot before = Snapshot.of(sample);
    Set<Long> hashes = new HashSet<>(List.of(before.hash()));
    for (int i = 0; i < sample.memory.length; i++) {
      sample.memory[i] = 1;
      hashes.add(Snapshot.of(sample).hash());
      before.restore(sample);
    }
    assertThat(hashes).hasSize(sample.memory.length + 1);
    assertThat(sample.memory).containsOnly(0);
  }
}
