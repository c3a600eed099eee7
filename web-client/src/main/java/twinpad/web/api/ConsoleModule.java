package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.api.Emulator;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.web.nes.NesConsole;
import twinpad.web.nes.SelfTest;

/** What {@code twinpad.js} loads: the console alone, without the player. */
public final class ConsoleModule {
  private ConsoleModule() {}

  @JSExport
  public static boolean selfTest() throws BadInputException {
    return SelfTest.passes();
  }

  @JSExport
  public static EmbeddedConsole open(String fileName, byte[] file, byte[] cartridges)
      throws BadInputException {
    return new EmbeddedConsole(
        Emulator.of(new NesConsole(Packed::unpack, () -> cartridges).open(fileName, file)));
  }
}
