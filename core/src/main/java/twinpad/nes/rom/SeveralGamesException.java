package twinpad.nes.rom;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Packing;

/** An archive holds more than one ROM, so the player has to choose. */
public final class SeveralGamesException extends BadInputException {
  private static final long serialVersionUID = 1;

  private static final int NAMED = 20;
  private final String[] names;

  SeveralGamesException(Packing packing, List<String> names) {
    super(
        "This "
            + packing.noun
            + " holds several games: "
            + String.join(", ", names.subList(0, Math.min(names.size(), NAMED)))
            + (names.size() > NAMED ? " and " + (names.size() - NAMED) + " more." : "."));
    this.names = names.toArray(new String[0]);
  }

  public List<String> names() {
    return List.of(names);
  }
}
