package twinpad.web.nes.workshop;

import twinpad.bytes.BadInputException;
import twinpad.nes.debug.Breakpoint;
import twinpad.nes.debug.Symbols;

/** A breakpoint in the user's words, which outlive the symbols of one build. */
record TypedBreakpoint(Breakpoint.Kind kind, String where, String condition, boolean on) {
  Breakpoint under(Symbols symbols) throws BadInputException {
    return new Breakpoint(kind, where, condition, symbols);
  }
}
