package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.InputWord;
import twinpad.nes.Nes;
import twinpad.web.backend.SharedOutput;

/** A console that another page's script drives, frame by frame. */
public final class EmbeddedConsole {
  private final SharedOutput output = new SharedOutput();
  private Nes nes;
  private Moment scratch;

  EmbeddedConsole(Nes nes) {
    this.nes = nes;
    scratch = new Moment(nes);
  }

  @JSExport
  public SharedOutput output() {
    return output;
  }

  /** Returns how many samples the frame made. */
  @JSExport
  public int runFrame(int pad1, int pad2) {
    nes.advance(InputWord.pads(pad1 & 0xFF, pad2 & 0xFF), true);
    output.putPicture(nes.pixels());
    output.putSound(nes.samples(), nes.sampleCount());
    return nes.sampleCount();
  }

  @JSExport
  public void skipFrame(int pad1, int pad2) {
    nes.advance(InputWord.pads(pad1 & 0xFF, pad2 & 0xFF), false);
  }

  @JSExport
  public int frame() {
    return nes.frame();
  }

  @JSExport
  public double framesPerSecond() {
    return nes.game().framesPerSecond();
  }

  @JSExport
  public String hash() throws BadInputException {
    scratch.capture(nes);
    return scratch.hash();
  }

  @JSExport
  public Moment snapshot() {
    return new Moment(nes);
  }

  @JSExport
  public void capture(Moment moment) throws BadInputException {
    moment.capture(nes);
  }

  @JSExport
  public void restore(Moment moment) throws BadInputException {
    moment.restore(nes);
  }

  @JSExport
  public byte[] saveState() {
    return StateFile.write(nes);
  }

  @JSExport
  public void loadState(byte[] file) throws BadInputException {
    nes = (Nes) StateFile.read(file, nes.game());
    scratch = new Moment(nes);
  }
}
