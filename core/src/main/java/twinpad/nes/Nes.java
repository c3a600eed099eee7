package twinpad.nes;

import java.util.Arrays;
import java.util.function.IntSupplier;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.nes.apu.Apu;
import twinpad.nes.apu.Synthesizer;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.controllers.ControllerPorts;
import twinpad.nes.cpu.Cpu;
import twinpad.nes.ppu.Palette;
import twinpad.nes.ppu.Ppu;
import twinpad.state.Derived;
import twinpad.state.Snapshot;
import twinpad.state.StateVisitor;

/**
 * A console with a game in it. It has no clock and no randomness. A frame ends at the first
 * instruction boundary after scanline 240 begins, with every chip caught up.
 */
public final class Nes implements Machine {
  @Derived private final NesGame game;
  private final Synthesizer synthesizer;
  private final Cartridge cartridge;
  private final Ppu ppu;
  private final Apu apu;
  private final ControllerPorts ports;
  private final SystemBus bus;
  private final Cpu cpu;

  private int frame;
  private boolean started;

  @Derived private boolean reference;
  @Derived private int cycles;

  Nes(NesGame game) {
    this.game = game;
    Region region = game.region();
    synthesizer = new Synthesizer(region);
    cartridge = game.newCartridge(synthesizer.newVoice());
    ppu = new Ppu(region, cartridge);
    apu = new Apu(region, synthesizer);
    ports = new ControllerPorts(game.controllers(), ppu.lightSensor());
    bus = new SystemBus(region, cartridge, ppu, apu, ports);
    cpu = new Cpu(bus);
  }

  @Override
  public NesGame game() {
    return game;
  }

  @Override
  public int frame() {
    return frame;
  }

  @Override
  public void advance(long input, boolean visible) {
    int buttons = InputWord.shared(input);
    if ((buttons & InputWord.POWER_BUTTON) != 0) {
      cyclePower();
    }
    boolean reset = started && (buttons & InputWord.RESET_BUTTON) != 0;
    if (reset) {
      ppu.reset();
      apu.reset();
      cartridge.reset();
    }
    ports.startFrame(input);
    ppu.startFrame(visible, reference);
    synthesizer.startFrame(visible);
    bus.startFrame(reference);
    if (reset || !started) {
      cpu.reset();
    }
    cpu.runFrame();
    cycles = bus.endFrame();
    synthesizer.endFrame(cycles);
    started = true;
    frame++;
  }

  /** The last visible frame: 256x240 entries of the palette, by default RGBA in memory order. */
  public int[] pixels() {
    return ppu.picture().pixels();
  }

  /** What {@link #pixels} holds for each of the {@link Palette#SIZE} colours. */
  public void setPalette(int[] colours) {
    ppu.picture().setColours(colours);
  }

  /** Also draws the sprites beyond a line's first eight. It changes only the picture. */
  public void liftSpriteLimit(boolean lifted) {
    ppu.liftSpriteLimit(lifted);
  }

  /** The first {@link #sampleCount} entries are the sound of the last visible frame. */
  public float[] samples() {
    return synthesizer.samples();
  }

  public int sampleCount() {
    return synthesizer.count();
  }

  /** From 8 to 192 kHz. It may be changed on any frame. */
  public void setSampleRate(int hertz) {
    synthesizer.setSampleRate(hertz);
  }

  /** The reference engine runs every chip in every cycle and dot by dot, to the same states. */
  public void useReferenceEngine(boolean reference) {
    this.reference = reference;
  }

  /** Takes the pads from a device that answers each strobe with up to four masks, pad 1 lowest. */
  public void attachReplayDevice(IntSupplier device) {
    ports.attachReplayDevice(device);
  }

  @Override
  public boolean lagged() {
    return !ports.polled();
  }

  public Workload workload() {
    return new Workload(cycles, cpu.skippedCycles(), ppu.singleDots());
  }

  /** A copy of what the cartridge keeps with the power off; empty if it keeps nothing. */
  public byte[] battery() {
    return cartridge.saveData();
  }

  /** Takes a raw save. Padding at its end, which some emulators add, is dropped. */
  public void loadBattery(byte[] save) throws BadInputException {
    int size = battery().length;
    if (size == 0) {
      throw new BadInputException(game.title() + " has no battery save.");
    }
    if (save.length == 0) {
      throw new BadInputException("This battery save is empty.");
    }
    if (save.length < size) {
      throw new BadInputException(
          "This battery save has "
              + save.length
              + " bytes, but "
              + game.title()
              + " keeps "
              + size
              + ".");
    }
    byte[] unpadded = Arrays.copyOf(save, size);
    if (!cartridge.fits(unpadded)) {
      throw new BadInputException(
          "This flash save differs too much from " + game.title() + " to be its own.");
    }
    cartridge.loadSaveData(unpadded);
  }

  public byte[] dump(Memory memory) {
    return switch (memory) {
      case RAM -> cartridge.chips.ram.toArray();
      case PRGRAM -> cartridge.chips.prgRam.toArray();
      case NAMETABLES -> cartridge.chips.nametables.toArray();
      case OAM -> ppu.oam();
      case PALETTE -> ppu.palette();
      case CHR -> cartridge.chips.chr().toArray();
    };
  }

  /** Changes a byte of the 2 KiB of RAM. No input word records this. */
  public void poke(int address, int value) {
    cartridge.chips.ram.write(address, value);
  }

  private void cyclePower() {
    int frames = frame;
    byte[] kept = battery();
    Snapshot.of(new Nes(game)).restore(this);
    if (kept.length > 0) {
      cartridge.loadSaveData(kept);
    }
    frame = frames;
  }

  @Override
  public void visit(StateVisitor state) {
    frame = state.upTo("frame", frame, Integer.MAX_VALUE);
    started = state.flag("started", started);
    state.part("cpu", cpu);
    state.part("bus", bus);
    state.part("ppu", ppu);
    state.part("apu", apu);
    state.part("ports", ports);
    ppu.visitMemories(state);
    cartridge.visit(state);
  }
}
