package twinpad.web;

import java.util.Arrays;
import twinpad.nes.ppu.Palette;

/**
 * A game for tests of the page. It counts presses of A and of the Zapper's trigger in battery RAM,
 * and shows the count, from 0 to 7, as the colour of the whole screen.
 */
public final class ProbeRom {
  public static final int CENTRE = 120 * 256 + 128;

  /** Where the colour for a count of 0 is, as the CPU sees it, and what it is. */
  public static final int COLOUR_ADDRESS = 0xC023;

  public static final int FIRST_COLOUR = 0x21;

  private static final int HEADER = 16;
  private static final int PRG_SIZE = 0x4000;

  // spotless:off
  private static final int[] PROGRAM = {
    0x2C, 0x02, 0x20, 0x10, 0xFB, 0x2C, 0x02, 0x20, 0x10, 0xFB,  // wait for the PPU
    0xA9, 0x80, 0x8D, 0x00, 0x20, 0x4C, 0x0F, 0xC0,              // enable NMI, and rest
    0xA9, 0x3F, 0x8D, 0x06, 0x20, 0xA9, 0x00, 0x8D, 0x06, 0x20,  // $C012, NMI: the backdrop
    0xAD, 0x00, 0x60, 0x29, 0x07, 0x18, 0x69, FIRST_COLOUR, 0x8D, 0x07, 0x20,
    0xA9, 0x00, 0x8D, 0x06, 0x20, 0x8D, 0x06, 0x20,
    0xA9, 0x01, 0x8D, 0x16, 0x40, 0xA9, 0x00, 0x8D, 0x16, 0x40,  // strobe
    0xAD, 0x16, 0x40, 0x29, 0x01, 0x85, 0x01,                    // A
    0xAD, 0x17, 0x40, 0x29, 0x11, 0x05, 0x01, 0xAA,              // or pad 2's A, or the trigger
    0xF0, 0x07, 0xA5, 0x00, 0xD0, 0x03, 0xEE, 0x00, 0x60,        // count a new press
    0x86, 0x00, 0x40,
  };
  // spotless:on

  private ProbeRom() {}

  public static byte[] bytes() {
    byte[] rom = Arrays.copyOf(new byte[] {'N', 'E', 'S', 0x1A, 1, 0, 2}, HEADER + PRG_SIZE);
    for (int i = 0; i < PROGRAM.length; i++) {
      rom[HEADER + i] = (byte) PROGRAM[i];
    }
    System.arraycopy(new byte[] {0x12, (byte) 0xC0, 0, (byte) 0xC0}, 0, rom, rom.length - 6, 4);
    return rom;
  }

  /** An IPS patch that makes a count of 0 look like this one. */
  public static byte[] patchToStartAt(int count) {
    byte offset = (byte) (HEADER + COLOUR_ADDRESS);
    return new byte[] {
      'P', 'A', 'T', 'C', 'H', 0, 0, offset, 0, 1, (byte) (FIRST_COLOUR + count), 'E', 'O', 'F'
    };
  }

  /** The count that a pixel stands for, or -1. */
  public static int countShownBy(int pixel) {
    int[] colours = Palette.standard();
    for (int count = 0; count < 8; count++) {
      if (colours[FIRST_COLOUR + count] == pixel) {
        return count;
      }
    }
    return -1;
  }

  /** An IPS patch that changes the mirroring in the header, and nothing else. */
  public static byte[] patchOfTheHeader() {
    return new byte[] {'P', 'A', 'T', 'C', 'H', 0, 0, 6, 0, 1, 3, 'E', 'O', 'F'};
  }

  /** Another game that behaves in the same way. */
  public static byte[] twin(int number) {
    byte[] rom = bytes();
    rom[HEADER + PROGRAM.length] = (byte) number;
    return rom;
  }

  /** A battery save that holds this count. */
  public static byte[] save(int size, int count) {
    byte[] save = new byte[size];
    save[0] = (byte) count;
    return save;
  }
}
