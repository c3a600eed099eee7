package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.web.backend.SharedOutput;

/** A console that another page's script drives, frame by frame. */
public final class EmbeddedConsole {
  private final SharedOutput output;
  private Machine machine;
  private GameSnapshot scratch;

  EmbeddedConsole(Machine machine) {
    this.machine = machine;
    output = new SharedOutput(machine.pixels().length);
    scratch = new GameSnapshot(machine);
  }

  @JSExport
  public SharedOutput output() {
    return output;
  }

  /** Returns how many samples the frame made. */
  @JSExport
  public int runFrame(int pad1, int pad2) {
    machine.advance(input(pad1, pad2), true);
    output.putPicture(machine);
    output.putSound(machine.samples(), machine.sampleCount());
    return machine.sampleCount();
  }

  @JSExport
  public void skipFrame(int pad1, int pad2) {
    machine.advance(input(pad1, pad2), false);
  }

  @JSExport
  public int frame() {
    return machine.frame();
  }

  @JSExport
  public double framesPerSecond() {
    return machine.game().framesPerSecond();
  }

  @JSExport
  public String hash() throws BadInputException {
    scratch.capture(machine);
    return scratch.hash();
  }

  @JSExport
  public GameSnapshot snapshot() {
    return new GameSnapshot(machine);
  }

  @JSExport
  public void capture(GameSnapshot moment) throws BadInputException {
    moment.capture(machine);
  }

  @JSExport
  public void restore(GameSnapshot moment) throws BadInputException {
    moment.restore(machine);
  }

  @JSExport
  public byte[] saveState() {
    return StateFile.write(machine);
  }

  @JSExport
  public void loadState(byte[] file) throws BadInputException {
    machine = StateFile.read(file, machine.game()).underLatestRevision();
    scratch = new GameSnapshot(machine);
  }

  private long input(int pad1, int pad2) {
    Game game = machine.game();
    return game.addControls(game.addControls(0, 0, pad1 & 0xFF), 1, pad2 & 0xFF);
  }
}
