package twinpad.machine;

import twinpad.bytes.BadInputException;

/** Turns a file from a user or a peer into a game. */
public interface GameOpener {
  Game open(String fileName, byte[] file) throws BadInputException;
}
