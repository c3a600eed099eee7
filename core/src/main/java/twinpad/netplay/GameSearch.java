package twinpad.netplay;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.protocol.Listing;

/** Finds the lobby's game: the player's own copy if there is one, or else a member's. */
final class GameSearch {
  private final Surroundings surroundings;
  private @Nullable GameId wanted;
  private String title = "";
  private @Nullable Game game;
  private boolean missing;
  private String obstacle = "";

  GameSearch(Surroundings surroundings, @Nullable Game game) {
    this.surroundings = surroundings;
    this.game = game;
  }

  @Nullable Game game() {
    return game;
  }

  /** Whether the player has said that it has no copy. */
  boolean missing() {
    return missing;
  }

  /** Why the game cannot be sent; empty if it may be. */
  String obstacle() {
    return obstacle;
  }

  void blocked(String cause) {
    obstacle = cause + " Open your own copy of " + title + ".";
  }

  /** The lobby has turned to another game, which is at hand if this client has proposed it. */
  void restart(@Nullable Game proposed) {
    game = proposed;
    wanted = null;
    missing = false;
    obstacle = "";
  }

  static Listing listingOf(Game game) {
    return new Listing(Bytes.copyOf(game.id().toBytes()), game.title());
  }

  /** Asks the player, the first time that the lobby's game is known. */
  void begin(Listing listing) throws BadInputException {
    if (game == null && wanted == null) {
      title = listing.title();
      wanted = GameId.read(new ByteReader(listing.identity().toArray(), "The lobby's game"));
      surroundings.player().findGame(wanted, title);
    }
  }

  /** Takes a copy, which then runs with the lobby's settings in place of its own. */
  void offer(@Nullable Game copy) throws BadInputException {
    if (copy == null) {
      missing = true;
      obstacle = "";
    } else if (wanted == null || !copy.id().digest().equals(wanted.digest())) {
      throw new BadInputException(
          copy.title()
              + " is not the game that this lobby plays. Open the same version of "
              + title
              + ".");
    } else {
      game = copy.withSetup(wanted.setup());
    }
  }

  /** A file from a peer is checked like any other. */
  Game open(byte[] file) throws BadInputException {
    return surroundings.opener().open(title + ".rom", file);
  }
}
