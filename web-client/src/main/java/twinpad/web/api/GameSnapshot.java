package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.api.SavePoint;

/** A snapshot, as a script holds it. */
public final class GameSnapshot {
  final SavePoint point;

  GameSnapshot(SavePoint point) {
    this.point = point;
  }

  @JSExport
  public String hash() {
    return point.hash();
  }
}
