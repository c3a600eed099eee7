package twinpad.netplay;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.protocol.Parcel;
import twinpad.state.Snapshot;

/**
 * A confirmed state, with the input words of the frames just before it. Those let a peer that is a
 * little behind run up to the state, so that its movie has no gap.
 */
final class Checkpoint {
  final Machine machine;
  final long[] tail;

  Checkpoint(Machine machine, long[] tail) {
    this.machine = machine;
    this.tail = tail;
  }

  /** Checks the bytes as strictly as a file, on a new machine. */
  static Checkpoint read(byte[] content, Game game) throws BadInputException {
    ByteReader in = new ByteReader(content, "The shared game's state");
    long[] tail = new long[in.varint(History.LENGTH)];
    for (int i = 0; i < tail.length; i++) {
      tail[i] = in.varint();
    }
    Machine machine = StateFile.read(in.block(), game);
    if (machine.frame() < tail.length) {
      throw in.damaged("it has inputs from before power-on");
    }
    return new Checkpoint(machine, tail);
  }

  long hash() {
    return Snapshot.of(machine).hash();
  }

  byte[] toBytes() {
    ByteWriter out = new ByteWriter().varint(tail.length);
    for (long input : tail) {
      out.varint(input);
    }
    return out.block(StateFile.write(machine)).toArray();
  }

  Parcel toParcel() {
    return new Parcel(toBytes(), machine.frame(), hash());
  }
}
