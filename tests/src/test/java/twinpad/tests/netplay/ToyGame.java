package twinpad.tests.netplay;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.state.StateVisitor;

/**
 * A game whose state depends on every input it has ever had. Its file starts with its memory's
 * size, and the rest of the file only makes it a different or a larger game.
 */
final class ToyGame implements Game {
  static final double FRAMES_PER_SECOND = 60.0988;

  private final byte[] file;
  private final GameId id;
  private final int memorySize;

  private ToyGame(byte[] file, GameId id, int memorySize) {
    this.file = file;
    this.id = id;
    this.memorySize = memorySize;
  }

  static ToyGame of(int memorySize, int fileSize) {
    byte[] file = new ByteWriter().i32(memorySize).raw(new byte[fileSize]).toArray();
    return new ToyGame(file, new GameId(Sha256.of(file), Bytes.copyOf(new byte[1])), memorySize);
  }

  static ToyGame small() {
    return of(64, 100);
  }

  static Game open(String fileName, byte[] file) throws BadInputException {
    return of(new ByteReader(file, fileName).i32(), file.length - Integer.BYTES);
  }

  @Override
  public GameId id() {
    return id;
  }

  @Override
  public String title() {
    return "Toy";
  }

  @Override
  public byte[] file() {
    return file;
  }

  @Override
  public ToyGame withSetup(Bytes setup) {
    return new ToyGame(file, new GameId(id.digest(), setup), memorySize);
  }

  @Override
  public double framesPerSecond() {
    return FRAMES_PER_SECOND;
  }

  @Override
  public long addControls(long input, int seat, int controls) {
    return input | ((controls & 0xFFL) << (8 * seat));
  }

  /** What a seat holds in an input word. */
  static int pad(long input, int seat) {
    return (int) (input >> (8 * seat)) & 0xFF;
  }

  @Override
  public Toy powerOn() {
    return new Toy();
  }

  /** A machine that has played so many frames alone. */
  Toy at(int frame) {
    Toy machine = powerOn();
    while (machine.frame() < frame) {
      machine.advance(machine.frame() / 7, false);
    }
    return machine;
  }

  final class Toy implements Machine {
    private final byte[] memory = new byte[memorySize];
    private int frame;
    private int mixed;

    void poke(int bits) {
      mixed ^= bits;
    }

    @Override
    public Game game() {
      return ToyGame.this;
    }

    @Override
    public int frame() {
      return frame;
    }

    @Override
    public void advance(long input, boolean visible) {
      mixed = mixed * 31 + (int) input + id.setup().hashCode();
      memory[frame++ % memory.length] ^= (byte) mixed;
    }

    @Override
    public void visit(StateVisitor state) {
      frame = state.upTo("frame", frame, Integer.MAX_VALUE);
      mixed = state.i32("mixed", mixed);
      state.bytes("memory", memory);
    }
  }
}
