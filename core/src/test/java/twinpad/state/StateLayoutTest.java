package twinpad.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

/** A chip as it was released, and as later releases may declare it. */
class StateLayoutTest {
  private static final List<String> RELEASED_ORDER = List.of("bank", "timer.count", "ram", "oam");

  private final int[] counts = {7, 8};
  private final byte[] ram = {1, 2, 3, 4, 5};
  private final byte[] oam = {9};
  private final byte[] cache = {6};
  private int bank = 3;
  private int added = 1;

  private final Stateful released =
      state -> {
        bank = state.u8("bank", bank);
        state.part("timer", timer -> timer.ints("count", counts, 0, 9));
        state.bytes("ram", ram);
        state.bytes("oam", oam);
      };

  /** Every field has changed its place, one has a new name, and two are new. */
  private Stateful reworked(boolean hashesNewFields) {
    return new Stateful() {
      @Override
      public void visit(StateVisitor state) {
        state.bytes("cache", cache);
        state.bytes("oam", oam);
        added = state.u8("added", added);
        state.ints("counts", counts, 0, 9);
        state.bytes("ram", ram);
        bank = state.u8("bank", bank);
      }

      @Override
      public StateLayout layout() {
        return StateLayout.pinned(RELEASED_ORDER, hashesNewFields, Map.of("counts", "timer.count"));
      }
    };
  }

  @Test
  void addingMovingAndRenamingFieldsLeavesAReleasedHashAlone() {
    long hash = Snapshot.of(released).hash();

    assertThat(Snapshot.of(reworked(false)).hash()).isEqualTo(hash);
    assertThat(NamedState.of(reworked(false)).hash()).isEqualTo(hash);
  }

  @Test
  void theLatestRevisionHashesItsNewFieldsToo() {
    long before = Snapshot.of(reworked(true)).hash();
    added++;

    assertThat(Snapshot.of(reworked(true)).hash())
        .isNotEqualTo(before)
        .isEqualTo(NamedState.of(reworked(true)).hash());
  }

  @Test
  void aFieldOutsideTheHashIsStillRolledBack() {
    Snapshot snapshot = Snapshot.of(reworked(false));
    added = 50;
    cache[0] = 0;

    snapshot.restore(reworked(false));

    assertThat(List.of(added, (int) cache[0])).containsExactly(1, 6);
  }

  @Test
  void aRenamedFieldIsReadFromAReleasedFile() throws BadInputException {
    byte[] file = Fields.write(released);
    counts[1] = 0;

    Fields.read(new ByteReader(file, "The file"), reworked(false));

    assertThat(counts).containsExactly(7, 8);
  }
}
