package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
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
  public static EmbeddedConsole open(String fileName, byte[] file) throws BadInputException {
    return new EmbeddedConsole(new NesConsole().open(fileName, file).powerOn());
  }
}
