package twinpad.web.browser;

import io.nayuki.qrcodegen.QrCode;
import org.teavm.jso.JSExport;

/** QR codes, in a module of their own that the page loads when one is asked for. */
public final class QrModule {
  /** The blank margin that the standard asks for, in squares. */
  private static final int QUIET_ZONE = 4;

  private QrModule() {}

  /** The dark squares as an SVG path, in a picture whose sides are 1 long. */
  @JSExport
  public static String path(String text) {
    QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
    double side = 1.0 / (code.size + 2 * QUIET_ZONE);
    StringBuilder path = new StringBuilder();
    for (int y = 0; y < code.size; y++) {
      for (int x = 0; x < code.size; x++) {
        if (code.getModule(x, y)) {
          path.append("M" + (x + QUIET_ZONE) * side + " " + (y + QUIET_ZONE) * side);
          path.append("h" + side + "v" + side + "h" + -side + "z");
        }
      }
    }
    return path.toString();
  }
}
