package twinpad.cli.nes.check;

import org.jspecify.annotations.Nullable;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;

/**
 * Something wrong that a check has found.
 *
 * @param kind {@code crash}, {@code unwritten}, {@code stack}, {@code assert} or {@code picture}
 * @param pc the address of the instruction to blame, in hex, if there is one
 */
public record Finding(String kind, int frame, @Nullable String pc, String message) {
  static Finding at(String kind, int frame, int code, int place, Symbols symbols, String what) {
    return new Finding(
        kind,
        frame,
        Spelling.hex(code, 4),
        "frame " + frame + " " + symbols.describeCode(code, place) + " " + what);
  }
}
