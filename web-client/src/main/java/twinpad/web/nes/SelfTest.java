package twinpad.web.nes;

import twinpad.bytes.BadInputException;
import twinpad.bytes.Unpacker;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.rom.CartridgeTable;
import twinpad.nes.rom.RomReader;
import twinpad.state.Snapshot;

/**
 * Tries a back end before it is trusted with a game. Some browsers pass feature detection for
 * WebAssembly GC and then throw, or copy arrays wrongly.
 */
public final class SelfTest {
  private static final int HEADER = 16;
  private static final int PRG_SIZE = 0x4000;
  private static final int FRAMES = 4;
  private static final int CENTRE = 120 * 256 + 128;

  // spotless:off
  private static final int[] RED_SCREEN = {
    0x2C, 0x02, 0x20, 0x10, 0xFB,                   // wait for vblank
    0x2C, 0x02, 0x20, 0x10, 0xFB,                   // and again, until the PPU listens
    0xA9, 0x3F, 0x8D, 0x06, 0x20,                   // address $3F00, the backdrop
    0xA2, 0x00, 0x8E, 0x06, 0x20,
    0xA9, 0x16, 0x8D, 0x07, 0x20,                   // red
    0x8E, 0x06, 0x20, 0x8E, 0x06, 0x20,             // leave the palette
    0x4C, 0x1F, 0xC0,                               // rest
  };
  // spotless:on

  private SelfTest() {}

  public static boolean passes() throws BadInputException {
    return copiesOverlappingRanges() && catchesExceptions() && runsAGame();
  }

  private static boolean copiesOverlappingRanges() {
    byte[] bytes = {1, 2, 3, 4, 5};
    System.arraycopy(bytes, 0, bytes, 1, 4);
    int[] numbers = {1, 2, 3, 4, 5};
    System.arraycopy(numbers, 1, numbers, 0, 4);
    return bytes[2] == 2 && bytes[4] == 4 && numbers[0] == 2 && numbers[2] == 4;
  }

  /** Not by {@link NesGame#open}, which would bring the decompressors into every download. */
  private static NesGame open(byte[] file) throws BadInputException {
    Unpacker none = (name, archive, limit, visitor) -> {};
    return NesGame.of(new RomReader(none, CartridgeTable.EMPTY).read("self-test.nes", file, null));
  }

  private static boolean catchesExceptions() {
    try {
      open(new byte[0]);
      return false;
    } catch (BadInputException expected) {
      return true;
    }
  }

  private static boolean runsAGame() throws BadInputException {
    Nes nes = open(rom()).powerOn();
    Snapshot start = Snapshot.of(nes);
    long blind = hashAfterRun(nes, false);
    start.restore(nes);
    long visible = hashAfterRun(nes, true);
    int pixel = nes.pixels()[CENTRE];
    return blind == visible && (pixel & 0xFF) > ((pixel >> 8) & 0xFF) + 64;
  }

  private static long hashAfterRun(Nes nes, boolean visible) {
    for (int frame = 0; frame < FRAMES; frame++) {
      nes.advance(0, visible);
    }
    return Snapshot.of(nes).hash();
  }

  private static byte[] rom() {
    byte[] rom = new byte[HEADER + PRG_SIZE];
    System.arraycopy(new byte[] {'N', 'E', 'S', 0x1A, 1}, 0, rom, 0, 5);
    for (int i = 0; i < RED_SCREEN.length; i++) {
      rom[HEADER + i] = (byte) RED_SCREEN[i];
    }
    rom[rom.length - 3] = (byte) 0xC0; // The reset vector is $C000.
    return rom;
  }
}
