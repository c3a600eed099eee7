package twinpad.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  /** Its untracked bytes put the tracked blocks out of step with those of the hash. */
  private static final class Subject implements Stateful {
    final byte[] plain = new byte[100];
    final TrackedBytes tracked = new TrackedBytes(1500);

    @Override
    public void visit(StateVisitor state) {
      state.bytes("first", tracked, 0, 1024);
      state.bytes("plain", plain);
      state.bytes("second", tracked, 1024, 476);
    }
  }

  @Test
  void aReusedSnapshotHashesLikeANewOneWhateverItHeldBefore() {
    Random random = new Random(1);
    Subject[] subjects = {new Subject(), new Subject()};
    Snapshot base = Snapshot.of(subjects[0]);
    Snapshot[] ring = {
      Snapshot.of(subjects[0]), Snapshot.of(subjects[0]), Snapshot.of(subjects[1])
    };
    for (int step = 0; step < 50_000; step++) {
      Subject subject = subjects[random.nextInt(8) / 7];
      Snapshot snapshot = ring[random.nextInt(ring.length)];
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> subject.tracked.write(random.nextInt(1500), random.nextInt());
        case 3 -> subject.plain[random.nextInt(100)]++;
        case 4, 5 -> snapshot.restore(subject);
        case 6 -> new Delta(base, ring[0]).unpack(snapshot);
        case 7, 8, 9 -> snapshot.capture(subject);
        default ->
            assertThat(snapshot.hash()).isEqualTo(StateHash.of(snapshot.numbers, snapshot.memory));
      }
    }
  }
}
