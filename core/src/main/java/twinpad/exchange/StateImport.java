package twinpad.exchange;

import twinpad.bytes.BadInputException;
import twinpad.exchange.states.ForeignState;
import twinpad.machine.Game;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;

/** Another emulator's save state, on its way to a {@code .tpstate}. */
record StateImport(ForeignState state) implements ForeignFile {
  @Override
  public Upload.Kind kind() {
    return Upload.Kind.STATE;
  }

  @Override
  public boolean namesGame() {
    return state.namesGame();
  }

  @Override
  public boolean isFor(Game game) {
    return state.isFor(NesGame.from(game));
  }

  @Override
  public byte[] convert(Game game) throws BadInputException {
    return StateFile.write(state.resume(NesGame.from(game)));
  }
}
