package twinpad.nes;

import java.util.Random;
import twinpad.bytes.BadInputException;

/**
 * A program that pokes every chip at random moments, and folds all that it reads, and the time of
 * each interrupt, into RAM. Over a few frames its accesses fall on every dot of a line.
 */
public final class RandomGame {
  private static final int DIGEST = 0x00;
  private static final int NMI_COUNT = 0x01;

  private final Random random;
  private final Program program = new Program();

  private RandomGame(long seed) {
    random = new Random(seed);
  }

  public static NesGame on(int mapper, int submapper, long seed) throws BadInputException {
    RandomGame game = new RandomGame(seed);
    game.writeHandlers();
    game.writeMain();
    TestRom rom = new TestRom(mapper, submapper).sizes(64, 32).set(11, 7).set(6, (int) seed & 3);
    return rom.program(game.program).randomChr(seed).open();
  }

  public static long input(Random random) {
    int controls =
        random.nextInt(256) | InputWord.zapper(random.nextInt(256), random.nextInt(256), true);
    return InputWord.add(
        0, random.nextInt(4), controls | (random.nextInt(40) == 0 ? InputWord.RESET_BUTTON : 0));
  }

  /**
   * The IRQ handler returns with interrupts off, so a line that stays low does not stop the rest.
   */
  private void writeHandlers() {
    program.irqStartsHere().raw(0x85, 0x02, 0x68, 0x09, 0x04, 0x48, 0x4C, 0x0D, 0xF0);
    program.nmiStartsHere().raw(0x85, 0x02, 0xE6, NMI_COUNT);
    program.raw(0x86, 0x03, 0x8A, 0xBA).absolute(0x5D, 0x0102);
    fold().raw(0xA6, 0x03, 0xA5, 0x02, 0x40);
  }

  private void writeMain() {
    program.resetStartsHere().awaitWarmUp().store(0x2006, 0x20, 0x00).raw(0xA0, 0x04);
    int fill = program.here();
    program
        .absolute(0xBD, 0xF000)
        .absolute(0x8D, 0x2007)
        .absolute(0x5D, 0xF100)
        .absolute(0x8D, 0x2007);
    program.absolute(0x9D, 0x0200).raw(0xE8).branchTo(0xD0, fill).raw(0x88).branchTo(0xD0, fill);
    program
        .storeVideo(0x3F00, random.ints(32, 0, 64).toArray())
        .store(0x4014, 2)
        .store(0x2001, 0x1E);
    int loop = program.here();
    int patience = 1 + random.nextInt(6);
    while (program.here() < Program.ORIGIN + 0xF80) {
      writeAccess();
      if (random.nextInt(8) < patience) {
        writeWait();
      }
    }
    program.absolute(0x4C, loop);
  }

  private void writeAccess() {
    int value = random.nextInt(256);
    switch (random.nextInt(20)) {
      case 0 -> program.store(0x2000, value);
      case 1 ->
          program.store(0x2001, value).delay(1 + random.nextInt(60)).store(0x2001, value | 0x18);
      case 2 -> program.store(0x2003 + random.nextInt(5), value);
      case 3, 4 -> read(0x2002 + random.nextInt(6));
      case 5 -> program.absolute(0xFE, 0x2000 + random.nextInt(8)).store(0x2001, 0x1E);
      case 6, 7 -> program.store(0x4000 + random.nextInt(0x13), value);
      case 8 -> program.store(0x4015 + random.nextInt(3), value);
      case 9 -> read(0x4015 + random.nextInt(3));
      case 10 ->
          program
              .store(0x0200, value)
              .store(0x4014, random.nextInt(4) == 0 ? 0xF0 + value % 16 : 2);
      case 11 -> program.raw(0x58);
      case 12 -> program.store(lowAddress(), value);
      case 13 -> read(lowAddress());
      case 14 ->
          program
              .store(0xC000, value % 24)
              .store(0xC001, value)
              .store(0xE000, 0)
              .store(0xE001, 0)
              .raw(0x58);
      case 15 -> program.store(0x5203, value).store(0x5204, 0x80).raw(0x58).absolute(0xAD, 0x5204);
      default ->
          program.store(
              0x8000 + (random.nextInt(16) << 11) + random.nextInt(random.nextBoolean() ? 4 : 64),
              value);
    }
  }

  private int lowAddress() {
    int[] bases = {
      0x4100, 0x4800, 0x5000, 0x5100, 0x5120, 0x5200, 0x5800, 0x5C00, 0x6000, 0x7EF0, 0x7FF0
    };
    return bases[random.nextInt(bases.length)] + random.nextInt(random.nextBoolean() ? 8 : 24);
  }

  private void writeWait() {
    int loop = program.here();
    switch (random.nextInt(60)) {
      case 0 -> program.awaitVblank();
      case 1 ->
          program
              .store(0x2000, 0x80 | random.nextInt(128))
              .raw(0xA5, NMI_COUNT, 0xC5, NMI_COUNT, 0xF0, -4);
      case 2, 3, 4 -> program.absolute(0x2C, 0x2002).raw(0x30, 2).branchTo(0x50, loop);
      case 5, 6 -> program.absolute(0xAD, 0x2002).raw(0x29, 0xA0).branchTo(0xF0, loop);
      default -> program.delay(1 + random.nextInt(random.nextBoolean() ? 20 : 256));
    }
  }

  private void read(int address) {
    program.absolute(0xAD, address);
    fold();
  }

  private Program fold() {
    return program.raw(0x2A, 0x65, DIGEST, 0x85, DIGEST);
  }
}
