package twinpad.nes.rom;

import java.util.List;
import twinpad.bytes.BadInputException;

/** A zip holds more than one ROM, so the player has to choose. */
public final class SeveralGamesException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final String[] names;

  SeveralGamesException(List<String> names) {
    super("This zip holds several games: " + String.join(", ", names) + ".");
    this.names = names.toArray(new String[0]);
  }

  public List<String> names() {
    return List.of(names);
  }
}
