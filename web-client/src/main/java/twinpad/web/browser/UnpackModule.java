package twinpad.web.browser;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;

/** The decompressors, in a module of their own that the Worker loads when a file is opened. */
public final class UnpackModule {
  private UnpackModule() {}

  /** Returns why the archive cannot be read, or else nothing. */
  @JSExport
  public static String unpack(
      String fileName, byte[] archive, int maxMebibytes, Host.EntryVisitor visitor) {
    try {
      Packed.unpack(
          fileName,
          archive,
          maxMebibytes,
          (name, content) ->
              visitor.take(name, content == null ? new byte[0] : content, content == null));
      return "";
    } catch (BadInputException refusal) {
      return refusal.getMessage();
    }
  }
}
