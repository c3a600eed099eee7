package twinpad.forensics;

import static twinpad.testing.ToyMachine.hash;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import twinpad.testing.ToyGame;
import twinpad.testing.ToyMachine;

/** Traces of the toy game. */
final class Traces {
  static final ToyGame GAME = ToyGame.SMALL.withMemory(2051);

  private Traces() {}

  /** A source that gives its bytes in small pieces, which end in the middle of records. */
  static TraceSource source(String label, byte[] file) {
    return new TraceSource() {
      @Override
      public String label() {
        return label;
      }

      @Override
      public byte[] read(long offset) {
        return Arrays.copyOfRange(file, (int) offset, (int) Math.min(offset + 999, file.length));
      }
    };
  }

  static byte[] clean(int frames) {
    return of(frames, machine -> {});
  }

  /** {@code fault} is called after each frame, before its hash is taken. */
  static byte[] of(int frames, Consumer<ToyMachine> fault) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    TraceWriter writer = new TraceWriter(file::writeBytes);
    ToyMachine machine = GAME.powerOn();
    writer.start(0, machine);
    play(writer, machine, frames, fault);
    writer.end();
    return file.toByteArray();
  }

  static void play(TraceWriter writer, ToyMachine machine, int frames, Consumer<ToyMachine> fault) {
    for (int i = 0; i < frames; i++) {
      long input = machine.frame() / 6 * 997L % 65_536;
      machine.advance(input, true);
      fault.accept(machine);
      writer.frame(machine.frame(), input, hash(machine), () -> machine);
    }
  }

  static Consumer<ToyMachine> flip(int frame, int... addresses) {
    return machine -> {
      for (int address : addresses) {
        machine.ram[address] ^= (byte) (machine.frame() == frame ? 0x80 : 0);
      }
    };
  }
}
