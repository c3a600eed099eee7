package twinpad.nes;

import java.util.Arrays;
import java.util.Random;
import twinpad.bytes.BadInputException;

/** Builds NES 2.0 files. By default every KiB of PRG and CHR is filled with its own number. */
public final class TestRom {
  public final byte[] header = {'N', 'E', 'S', 0x1A, 2, 1, 0, 0x08, 0, 0, 7, 0, 0, 0, 0, 0};

  private byte[] page;
  private Random noise;

  public TestRom(int mapper, int submapper) {
    header[6] = (byte) (mapper << 4);
    header[7] |= (byte) (mapper & 0xF0);
    header[8] = (byte) ((submapper << 4) | (mapper >> 8));
  }

  public static Nes running(Program program) throws BadInputException {
    return new TestRom(0, 0).program(program).open().powerOn();
  }

  public static Nes after(Nes nes, int frames, long input) {
    for (int i = 0; i < frames; i++) {
      nes.advance(input, true);
    }
    return nes;
  }

  public TestRom sizes(int prgKibibytes, int chrKibibytes) {
    header[4] = (byte) (prgKibibytes / 16);
    header[5] = (byte) (chrKibibytes / 8);
    return this;
  }

  /** Sets these bits in a byte of the header. */
  public TestRom set(int index, int bits) {
    header[index] |= (byte) bits;
    return this;
  }

  public TestRom oldHeader() {
    header[7] &= (byte) 0xF0;
    Arrays.fill(header, 8, 16, (byte) 0);
    return this;
  }

  /** Puts the program in every 4 KiB, so that it survives any bank switch. */
  public TestRom program(Program program) {
    page = program.page();
    return this;
  }

  public TestRom randomChr(long seed) {
    noise = new Random(seed);
    return this;
  }

  public byte[] file() {
    int prg = (header[4] & 0xFF) << 14;
    byte[] file = Arrays.copyOf(header, 16 + prg + ((header[5] & 0xFF) << 13));
    for (int i = 0; i < file.length - 16; i++) {
      int offset = i < prg ? i : i - prg;
      // A KiB's first two bytes give its number. The rest are $FF, which no bus conflict changes.
      int stamp = offset % 1024 < 2 ? offset >> (10 + 8 * (offset % 2)) : 0xFF;
      int other = i >= prg && noise != null ? noise.nextInt(256) & noise.nextInt() : stamp;
      file[16 + i] = i < prg && page != null ? page[i % page.length] : (byte) other;
    }
    return file;
  }

  public NesGame open() throws BadInputException {
    return NesGame.open("Test.nes", file());
  }
}
