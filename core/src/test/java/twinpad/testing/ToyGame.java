package twinpad.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.machine.Game;
import twinpad.machine.GameId;

/** A game for the {@link ToyMachine}, which stands in for a console that is not the NES. */
public record ToyGame(String title, Bytes setup, int memorySize) implements Game {
  public static final ToyGame SMALL = called("Toy");

  public static ToyGame called(String title) {
    return new ToyGame(title, Bytes.copyOf(new byte[0]), 64);
  }

  public ToyGame withMemory(int size) {
    return new ToyGame(title, setup, size);
  }

  @Override
  public GameId id() {
    return new GameId(Sha256.of(file()), setup);
  }

  @Override
  public byte[] file() {
    return title.getBytes(UTF_8);
  }

  @Override
  public ToyGame withSetup(Bytes other) {
    return new ToyGame(title, other, memorySize);
  }

  @Override
  public double framesPerSecond() {
    return 60;
  }

  @Override
  public long addControls(long input, int seat, int controls) {
    return input | ((controls & 0xFFL) << (8 * seat));
  }

  @Override
  public ToyMachine powerOn() {
    return new ToyMachine(this);
  }
}
