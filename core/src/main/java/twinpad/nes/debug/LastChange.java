package twinpad.nes.debug;

import twinpad.nes.BusCycles;
import twinpad.nes.ChangeIndex;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.WatchedConsole;

/**
 * The question "who wrote this?", and its answer. For RAM that is the last instruction that changed
 * the byte. For anything else, such as a register, it is the last one that wrote there.
 */
public final class LastChange implements Goal {
  private final String name;
  private final int place;
  private final int valueNow;
  private boolean found;
  private int frame;
  private int code;
  private int codePlace;
  private WatchedConsole.Step step = WatchedConsole.Step.INSTRUCTION;
  private int before;
  private int after;

  /** Of the step that is about to run. */
  private int nextFrame;

  private int nextCode;
  private int nextCodePlace;

  LastChange(Symbols.Label label, NesProbe now) {
    name = label.name();
    int address = label.address() >= 0 ? label.address() : now.addressOf(label.place());
    int present = label.place() < Places.PRG_RAM ? now.place(label.place()) : label.place();
    place = Places.isRam(present) ? present : Places.unmirrored(Math.max(address, 0x2000));
    valueNow = Places.isRam(place) ? now.peekPlace(place) : -1;
  }

  public boolean found() {
    return found;
  }

  /**
   * As {@code frame 61 $C0F2 hurt+4 main.s:57 changed lives from $03 to $FF}. The frame is the one
   * whose input was held meanwhile, so the next state is the first that has the new value.
   */
  public String sentence(Symbols symbols) {
    if (!found) {
      return "No instruction has "
          + (Places.isRam(place) ? "changed " : "written to ")
          + name
          + " since the recording began.";
    }
    String who =
        "frame "
            + frame
            + " "
            + symbols.describeCode(code, codePlace)
            + (step == WatchedConsole.Step.INSTRUCTION
                ? ""
                : " (the " + step.name() + " before it)");
    if (before < 0) {
      return who + " wrote $" + Spelling.hex(after, 2) + " to " + name;
    }
    return who
        + " changed "
        + name
        + " from $"
        + Spelling.hex(before, 2)
        + " to $"
        + Spelling.hex(after, 2)
        + (after == valueNow
            ? ""
            : "; a cheat, a poke, a load or the power switch has since made it $"
                + Spelling.hex(valueNow, 2));
  }

  @Override
  public boolean isAt(WatchedConsole console) {
    nextFrame = console.probe().machine().frame();
    nextCode = console.probe().cpu().programCounter();
    nextCodePlace = console.probe().place(nextCode);
    return false;
  }

  @Override
  public boolean wasMetBy(WatchedConsole console) {
    BusCycles cycles = console.cycles();
    for (int i = cycles.count() - 1; i >= 0; i--) {
      if (cycles.isWrite(i)
          && cycles.place(i) == place
          && cycles.formerValue(i) != cycles.value(i)) {
        found = true;
        frame = nextFrame;
        code = nextCode;
        codePlace = nextCodePlace;
        step = console.last();
        before = cycles.formerValue(i);
        after = cycles.value(i);
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean mayBeIn(ChangeIndex index, int from, int to) {
    return index.mayHaveChanged(place, from, to);
  }
}
