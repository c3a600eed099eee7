package twinpad.web.api;

import java.nio.ByteBuffer;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Uint8Array;
import twinpad.api.Emulator;
import twinpad.bytes.BadInputException;
import twinpad.web.backend.SharedOutput;

/** The Java API, as another page's script drives it. */
public final class EmbeddedConsole {
  private final Emulator emulator;
  private final SharedOutput output;
  private final ByteBuffer ram;
  private final int[] pads = new int[2];

  EmbeddedConsole(Emulator emulator) {
    this.emulator = emulator;
    output = new SharedOutput(emulator.pixels().length);
    ram = ByteBuffer.allocateDirect(emulator.ram().length);
  }

  @JSExport
  public SharedOutput output() {
    return output;
  }

  /** Returns how many samples the frame made. */
  @JSExport
  public int runFrame(int pad1, int pad2) {
    emulator.runFrame(pads(pad1, pad2));
    return show();
  }

  @JSExport
  public void skipFrame(int pad1, int pad2) {
    emulator.skipFrame(pads(pad1, pad2));
  }

  /** Puts out the last frame that was drawn, and returns how many samples it made. */
  @JSExport
  public int show() {
    output.putPicture(emulator.drawnBy());
    output.putSound(emulator.samples(), emulator.sampleCount());
    return emulator.sampleCount();
  }

  @JSExport
  public void pressReset() {
    emulator.pressReset();
  }

  @JSExport
  public int frame() {
    return emulator.frame();
  }

  @JSExport
  public double framesPerSecond() {
    return emulator.framesPerSecond();
  }

  @JSExport
  public boolean lagged() {
    return emulator.lagged();
  }

  @JSExport
  public int peek(int address) {
    return emulator.peek(address);
  }

  @JSExport
  public void poke(int address, int value) {
    emulator.poke(address, value);
  }

  /** A view of a copy, which lasts until the next call or until the WebAssembly memory grows. */
  @JSExport
  public Uint8Array ram() {
    ram.put(0, emulator.ram());
    return Uint8Array.fromJavaBuffer(ram);
  }

  @JSExport
  public String hash() {
    return emulator.hash();
  }

  @JSExport
  public GameSnapshot snapshot() {
    return new GameSnapshot(emulator.snapshot());
  }

  @JSExport
  public void capture(GameSnapshot moment) throws BadInputException {
    emulator.snapshot(moment.point);
  }

  @JSExport
  public void restore(GameSnapshot moment) throws BadInputException {
    emulator.restore(moment.point);
  }

  @JSExport
  public byte[] saveState() {
    return emulator.saveState();
  }

  @JSExport
  public void loadState(byte[] file) throws BadInputException {
    emulator.loadState(file);
  }

  @JSExport
  public void startRecording() {
    emulator.startRecording();
  }

  @JSExport
  public byte[] saveMovie() {
    return emulator.saveMovie();
  }

  @JSExport
  public EmbeddedMovie loadMovie(byte[] file) throws BadInputException {
    return new EmbeddedMovie(emulator.loadMovie(file));
  }

  private int[] pads(int pad1, int pad2) {
    pads[0] = pad1;
    pads[1] = pad2;
    return pads;
  }
}
