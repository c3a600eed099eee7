package twinpad.nes;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Just enough of a 6502 assembler for tests. A program starts at $F000 and ends by idling. */
public final class Program {
  public static final int ORIGIN = 0xF000;

  private final ByteArrayOutputStream code = new ByteArrayOutputStream();
  private int nmi = -1;
  private int irq = -1;
  private int start = ORIGIN;

  public int here() {
    return ORIGIN + code.size();
  }

  public Program raw(int... bytes) {
    Arrays.stream(bytes).forEach(code::write);
    return this;
  }

  public Program absolute(int opcode, int address) {
    return raw(opcode, address, address >> 8);
  }

  public Program store(int address, int... values) {
    for (int value : values) {
      raw(0xA9, value).absolute(0x8D, address);
    }
    return this;
  }

  public Program copy(int from, int to) {
    return absolute(0xAD, from).absolute(0x8D, to);
  }

  public Program storeVideo(int address, int... values) {
    return store(0x2006, address >> 8, address).store(0x2007, values);
  }

  public Program branchTo(int opcode, int target) {
    return raw(opcode, target - here() - 2);
  }

  public Program awaitVblank() {
    int loop = here();
    return absolute(0x2C, 0x2002).branchTo(0x10, loop);
  }

  /** The PPU ignores most registers until the end of its first vblank. This takes two frames. */
  public Program awaitWarmUp() {
    return awaitVblank().awaitVblank();
  }

  /** About five cycles a turn, for 1 to 256 turns. */
  public Program delay(int turns) {
    return raw(0xA2, turns, 0xCA, 0xD0, -3);
  }

  public Program nmiStartsHere() {
    nmi = here();
    return this;
  }

  public Program irqStartsHere() {
    irq = here();
    return this;
  }

  public Program resetStartsHere() {
    start = here();
    return this;
  }

  /** 4 KiB, with the vectors at the end. */
  byte[] page() {
    int end = here();
    byte[] page = Arrays.copyOf(code.toByteArray(), 0x1000);
    byte[] tail = {0x4C, (byte) end, (byte) (end >> 8), 0x40};
    System.arraycopy(tail, 0, page, end - ORIGIN, tail.length);
    int[] vectors = {nmi < 0 ? end + 3 : nmi, start, irq < 0 ? end + 3 : irq};
    for (int i = 0; i < 6; i++) {
      page[0xFFA + i] = (byte) (vectors[i / 2] >> (8 * (i % 2)));
    }
    return page;
  }
}
