package twinpad.state;

import java.util.ArrayList;
import java.util.List;

/**
 * Where each field lies in a {@link Snapshot}: first those that are hashed, in the hash's order.
 */
final class Placement {
  /** For each visit in turn, where its field starts among the numbers or in the memory. */
  final int[] starts;

  final int hashedNumbers;
  final int hashedBytes;
  final int numberCount;
  final int memorySize;
  final int trackedCount;
  final int trackedBlocks;

  Placement(Stateful subject, StateLayout layout) {
    Survey survey = new Survey(layout);
    subject.visit(survey);
    trackedCount = survey.trackedCount;
    trackedBlocks = survey.trackedBlocks;
    for (int index : layout.hashOrder(survey.names)) {
      survey.place(survey.fields.get(index));
    }
    hashedNumbers = survey.nextNumber;
    hashedBytes = survey.nextByte;
    starts = new int[survey.fields.size()];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = survey.place(survey.fields.get(i));
    }
    numberCount = survey.nextNumber;
    memorySize = survey.nextByte;
  }

  private static final class Extent {
    private static final int UNPLACED = -1;

    final boolean isMemory;
    final int length;
    int start = UNPLACED;

    Extent(boolean isMemory, int length) {
      this.isMemory = isMemory;
      this.length = length;
    }
  }

  private static final class Survey extends StoredNamesVisitor {
    final List<String> names = new ArrayList<>();
    final List<Extent> fields = new ArrayList<>();
    int trackedCount;
    int trackedBlocks;
    int nextNumber;
    int nextByte;

    Survey(StateLayout layout) {
      super(layout);
    }

    /** Gives the field the next free place, unless it has one. */
    int place(Extent field) {
      if (field.start == Extent.UNPLACED && field.isMemory) {
        field.start = nextByte;
        nextByte += field.length;
      } else if (field.start == Extent.UNPLACED) {
        field.start = nextNumber;
        nextNumber += field.length;
      }
      return field.start;
    }

    @Override
    public boolean loading() {
      return false;
    }

    @Override
    public int range(String name, int value, int min, int max) {
      add(name, false, 1);
      return value;
    }

    @Override
    public void bytes(String name, byte[] memory, int offset, int length) {
      add(name, true, length);
    }

    @Override
    public void bytes(String name, TrackedBytes memory, int offset, int length) {
      add(name, true, length);
      trackedCount++;
      trackedBlocks += StateHash.blocks(length);
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      add(name, false, values.length);
    }

    private void add(String name, boolean isMemory, int length) {
      names.add(storedName(name));
      fields.add(new Extent(isMemory, length));
    }
  }
}
