package twinpad.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LagMarksTest {
  @Property(tries = 20, seed = "1")
  void marksAreKeptCountedAndClearedAsInABitSet(@ForAll long seed) {
    Random random = new Random(seed);
    LagMarks marks = new LagMarks();
    BitSet expected = new BitSet();
    for (int step = 0; step < 2000; step++) {
      int frame = random.nextInt(5 * step + 1);
      if (random.nextInt(100) == 0) {
        marks.clearFrom(frame);
        expected.clear(frame, Integer.MAX_VALUE);
      } else {
        marks.set(frame, step % 3 != 0);
        expected.set(frame, step % 3 != 0);
      }
      int asked = random.nextInt(6 * step + 1);
      assertThat(marks.has(asked)).isEqualTo(expected.get(asked));
      assertThat(marks.countBefore(asked)).isEqualTo(expected.get(0, asked).cardinality());
    }
  }
}
