package twinpad.api;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Hex;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.InputWord;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.state.Snapshot;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/**
 * A NES with a game in it, which runs only when it is told to. Equal input gives equal states,
 * here, on the command line and in a browser.
 *
 * <pre>{@code
 * Emulator nes = Emulator.load(Files.readAllBytes(Path.of("game.nes")));
 * SavePoint before = nes.snapshot();
 * nes.runFrame(Pad.RIGHT | Pad.A);
 * if (nes.peek(0x75) == 0) {
 *   nes.restore(before);
 * }
 * Files.write(Path.of("run.tpmovie"), nes.saveMovie());
 * }</pre>
 *
 * <p>It always records its input. A snapshot holds the recording too, so a movie has only the
 * frames that led to the present state.
 *
 * <p>An emulator is for one thread at a time. Several share nothing that changes.
 */
public final class Emulator {
  private Machine machine;
  private Machine drawn;
  private @Nullable NesProbe probe;
  private @Nullable SavePoint hashed;

  /** The movie whose machine this is, and which alone may move it. */
  private @Nullable Timeline followed;

  /** Null after a poke, and of no account while a movie is followed. */
  private @Nullable InputChain past;

  private int consoleButtons;

  private Emulator(Machine machine) {
    this.machine = machine;
    drawn = machine;
    startRecording();
  }

  /**
   * Powers on a game.
   *
   * @param rom a {@code .nes} file, or an archive that holds one
   * @return an emulator at frame 0
   * @throws BadInputException if the file is no game that Twinpad plays; the message says why
   */
  public static Emulator load(byte[] rom) throws BadInputException {
    return load("game.nes", rom);
  }

  /**
   * Powers on a game whose file name may tell its region, as {@code (Europe)} does.
   *
   * @param fileName the name of the file
   * @param rom a {@code .nes} file, or an archive that holds one
   * @return an emulator at frame 0
   * @throws BadInputException if the file is no game that Twinpad plays; the message says why
   */
  public static Emulator load(String fileName, byte[] rom) throws BadInputException {
    return of(NesGame.open(fileName, rom));
  }

  /**
   * Powers on a game with settings of your own, such as its region or controllers.
   *
   * @param game a {@code twinpad.nes.NesGame}
   * @return an emulator at frame 0
   */
  public static Emulator of(Game game) {
    return new Emulator(game.powerOn());
  }

  /** {@return how many frames have finished since power-on} */
  public int frame() {
    return machine.frame();
  }

  /** {@return the speed of the real console} */
  public double framesPerSecond() {
    return machine.game().framesPerSecond();
  }

  /**
   * Runs one frame, and makes its picture and sound.
   *
   * @param pads a mask of {@link Pad} buttons for each player, up to four
   */
  public void runFrame(int... pads) {
    advance(pads, true);
    drawn = machine;
  }

  /**
   * Runs one frame without picture or sound. The state is the same, and it is faster.
   *
   * @param pads a mask of {@link Pad} buttons for each player, up to four
   */
  public void skipFrame(int... pads) {
    advance(pads, false);
  }

  /** Presses the console's Reset button as the next frame starts. */
  public void pressReset() {
    consoleButtons = machine.game().buttons().reset();
  }

  /** {@return whether the game read no pad in the frame that was just run} */
  public boolean lagged() {
    return machine.lagged();
  }

  /**
   * Reads a byte as the CPU would, with no side effect.
   *
   * @param address from 0 to 0xFFFF
   * @return from 0 to 255
   * @throws IllegalArgumentException for any other address
   */
  public int peek(int address) {
    return probe().peek(checked(address));
  }

  /**
   * Changes a byte of RAM or of the cartridge's RAM. No movie can hold that, so it ends the
   * recording: see {@link #startRecording}.
   *
   * @param address of the CPU
   * @param value its low eight bits are written
   * @throws IllegalArgumentException if there is no RAM at the address
   */
  public void poke(int address, int value) {
    if (!Places.isRam(probe().place(checked(address)))) {
      throw new IllegalArgumentException("There is no RAM at $" + Hex.digits(address, 4) + ".");
    }
    if (peek(address) != (value & 0xFF)) {
      takeOver();
      probe().poke(address, value);
      past = null;
    }
  }

  /** {@return a copy of the console's 2 KiB of RAM} */
  public byte[] ram() {
    return probe().machine().dump(Memory.RAM);
  }

  /**
   * {@return the last picture that was drawn: 256 by 240 pixels, row by row, as {@code 0xAABBGGRR}}
   * Later frames overwrite the array.
   */
  public int[] pixels() {
    return drawn.pixels();
  }

  /**
   * {@return the sound of the last frame that was drawn: mono, at 48 kHz, from -1 to 1} Only the
   * first {@link #sampleCount} entries count, and later frames overwrite them.
   */
  public float[] samples() {
    return drawn.samples();
  }

  /** {@return how many {@link #samples} that frame made} */
  public int sampleCount() {
    return drawn.sampleCount();
  }

  /**
   * {@return the machine that has the {@link #pixels}} It is only to be read, and its type is no
   * part of the declared API.
   */
  public Machine drawnBy() {
    return drawn;
  }

  /** {@return the state hash in 16 hex digits, as in a frame log} */
  public String hash() {
    try {
      hashed = hashed == null ? new SavePoint(machine, null) : hashed;
      hashed.capture(machine, null);
    } catch (BadInputException impossible) {
      throw new IllegalStateException("An emulator keeps its game.", impossible);
    }
    return hashed.hash();
  }

  /** {@return a new snapshot of the present state} */
  public SavePoint snapshot() {
    return new SavePoint(machine, past());
  }

  /**
   * Overwrites an earlier snapshot with the present state, which allocates nothing.
   *
   * @param reused a snapshot of this game
   * @throws BadInputException if it is of another game
   */
  public void snapshot(SavePoint reused) throws BadInputException {
    reused.capture(machine, past());
  }

  /**
   * Goes back to a snapshot, and to its recording. The picture stays until a frame is drawn.
   *
   * @param point a snapshot of this game
   * @throws BadInputException if it is of another game
   */
  public void restore(SavePoint point) throws BadInputException {
    if (!point.fits(machine) || followed != null) {
      own(point.game.powerOn());
    }
    point.state.restore(machine);
    past = point.past;
    consoleButtons = 0;
  }

  /** {@return the bytes of a {@code .tpstate}} */
  public byte[] saveState() {
    return StateFile.write(machine);
  }

  /**
   * Goes on from a save state, under this release's rules. The recording starts anew there.
   *
   * @param file a {@code .tpstate}
   * @throws BadInputException if it is damaged or of another game; nothing has changed then
   */
  public void loadState(byte[] file) throws BadInputException {
    own(StateFile.read(file, machine.game()).underLatestRevision());
    consoleButtons = 0;
    startRecording();
  }

  /** Forgets the frames so far, so that the movie starts from the present state. */
  public void startRecording() {
    takeOver();
    past = InputChain.after(Movie.startingAt(machine), machine);
  }

  /**
   * Writes the recording. It runs all of its frames once more, to take their hashes.
   *
   * @return the bytes of a {@code .tpmovie}
   * @throws IllegalStateException if a {@link #poke} has ended the recording
   */
  public byte[] saveMovie() {
    InputChain chain = past();
    if (chain == null) {
      throw new IllegalStateException(
          "No movie can hold a poke. Call startRecording() after the last one.");
    }
    try {
      Timeline timeline = Timeline.of(chain.upTo(frame()), machine.game());
      timeline.seek(timeline.lastFrame());
      return MovieFile.write(timeline.movie(timeline.firstFrame()));
    } catch (BadInputException impossible) {
      throw new IllegalStateException("A recording is of its own game.", impossible);
    }
  }

  /**
   * Goes to the start of a movie, with the settings that it was recorded with.
   *
   * @param file a {@code .tpmovie}, {@code .fm2}, {@code .bk2} or {@code .mmo}
   * @return what plays it
   * @throws BadInputException if it is damaged or of another game; nothing has changed then
   */
  public Playback loadMovie(byte[] file) throws BadInputException {
    Game game = machine.game();
    return new Playback(this, Timeline.of(Upload.of("", file).movie(game), game));
  }

  void follow(Timeline timeline, boolean hasDrawn) {
    followed = timeline;
    machine = timeline.machine();
    drawn = hasDrawn ? timeline.lastRun() : drawn;
    consoleButtons = 0;
  }

  private void advance(int[] pads, boolean visible) {
    if (pads.length > InputWord.PADS) {
      throw new IllegalArgumentException("There are at most four pads.");
    }
    takeOver();
    Game game = machine.game();
    long input = game.addControls(0, 0, consoleButtons);
    for (int seat = 0; seat < pads.length; seat++) {
      input = game.addControls(input, seat, pads[seat] & 0xFF);
    }
    consoleButtons = 0;
    past = past == null ? null : past.holding(input, machine.frame());
    machine.advance(input, visible);
  }

  private @Nullable InputChain past() {
    return followed == null
        ? past
        : InputChain.after(followed.movie(followed.firstFrame()), machine);
  }

  /** Leaves a movie, with a machine of its own in the same state. */
  private void takeOver() {
    if (followed != null) {
      past = past();
      Snapshot state = Snapshot.of(machine);
      own(machine.game().powerOn());
      state.restore(machine);
    }
  }

  private void own(Machine other) {
    machine = other;
    followed = null;
  }

  private NesProbe probe() {
    if (probe == null || !probe.machine().equals(machine)) {
      probe = new NesProbe((Nes) machine);
    }
    return probe;
  }

  private static int checked(int address) {
    if (address < 0 || address > 0xFFFF) {
      throw new IllegalArgumentException("An address is from 0 to 0xFFFF, not " + address + ".");
    }
    return address;
  }
}
