package twinpad.nes.revision;

import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;

/** The rules that a game is played under: the first release's, with the corrections up to here. */
public record Revision(int number) {
  public static final Revision FIRST = new Revision(Game.FIRST_REVISION);
  public static final Revision LATEST = new Revision(Machine.CORE_VERSION);

  /** Refuses a number that this release has no rules for. */
  public static Revision of(int number) throws BadInputException {
    if (number > LATEST.number) {
      throw new BadInputException(
          "This was played on a newer release of Twinpad. Update Twinpad to open it.");
    }
    if (number < FIRST.number) {
      throw new BadInputException("The console has no revision " + number + ".");
    }
    return new Revision(number);
  }

  public boolean has(Correction correction) {
    return correction.revision() <= number;
  }
}
