package twinpad.nes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.nes.apu.Apu;
import twinpad.nes.apu.Synthesizer;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.controllers.ControllerPorts;
import twinpad.nes.cpu.Cpu;
import twinpad.nes.disk.DiskSystem;
import twinpad.nes.ppu.Palette;
import twinpad.nes.ppu.Ppu;
import twinpad.nes.revision.Revision;
import twinpad.state.Derived;
import twinpad.state.Snapshot;
import twinpad.state.StateLayout;
import twinpad.state.StateVisitor;

/**
 * A console with a game in it. It has no clock and no randomness. A frame ends at the first
 * instruction boundary after scanline 240 begins, with every chip caught up.
 */
public final class Nes implements Machine {

  @Derived private final NesGame game;
  private final Synthesizer synthesizer;
  final Cartridge cartridge;
  final Ppu ppu;
  private final Apu apu;
  private final ControllerPorts ports;
  final SystemBus bus;
  final Cpu cpu;
  private final @Nullable DiskSystem disk;

  /** Whether the PPU is on the same reset line as the CPU. */
  private final boolean resetsPpu;

  private final boolean automaticSides;

  /** What overclocking adds to a frame. Sound and timers wait meanwhile, and so keep their pace. */
  private final int extraCycles;

  private int frame;
  private boolean started;

  @Derived private boolean reference;
  @Derived private int cycles;

  Nes(NesGame game, Revision revision, @Nullable Wiring wiring) {
    this.game = game;
    resetsPpu = game.model() == ConsoleModel.NES;
    automaticSides = game.setting(Setting.MANUAL_SIDES) == 0;
    Region region = game.region();
    extraCycles = region.evenCyclesIn(game.setting(Setting.EXTRA_LINES));
    synthesizer = new Synthesizer(region);
    cartridge = game.newCartridge(synthesizer.newVoice());
    ppu = new Ppu(region, cartridge, revision, game.settings());
    apu = new Apu(region, synthesizer, revision);
    ports = new ControllerPorts(game.controllers(), ppu.lightSensor(), game.settings());
    bus =
        wiring == null
            ? new SystemBus(region, cartridge, ppu, apu, ports)
            : wiring.connect(this, cartridge, ppu, apu, ports);
    cpu = new Cpu(bus);
    disk = cartridge.board instanceof DiskSystem system ? system : null;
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
    if (startFrame(input, visible)) {
      cpu.reset();
    }
    cpu.runFrame();
    endFrame();
  }

  /** Whether a frame with this input starts with the CPU's reset sequence. */
  boolean resetsOn(long input) {
    return !started
        || (InputWord.shared(input) & (InputWord.POWER_BUTTON | InputWord.RESET_BUTTON)) != 0;
  }

  /** Returns whether the CPU is to be reset. */
  boolean startFrame(long input, boolean visible) {
    int buttons = InputWord.shared(input);
    if ((buttons & InputWord.POWER_BUTTON) != 0) {
      cyclePower();
    }
    boolean reset = started && (buttons & InputWord.RESET_BUTTON) != 0;
    if (reset) {
      apu.reset();
      cartridge.reset();
    }
    if (resetsPpu && reset) {
      ppu.reset();
    } else if (resetsPpu && !started) {
      ppu.powerOn();
    }
    cartridge.startFrame();
    if (disk != null) {
      disk.startFrame(InputWord.side(buttons), automaticSides, cpu.stackPointer());
    }
    cartridge.board.takeInput(input, frame);
    ppu.startFrame(visible, reference);
    int paused = ppu.isBelowPicture() ? extraCycles : 0;
    ports.startFrame(input, frame, paused);
    synthesizer.startFrame(visible, paused);
    bus.startFrame(reference, paused);
    return reset || !started;
  }

  void endFrame() {
    cycles = bus.endFrame();
    synthesizer.endFrame(cycles);
    started = true;
    frame++;
  }

  @Override
  public int[] pixels() {
    return ppu.picture().pixels();
  }

  @Override
  public int[] rowVersions() {
    return ppu.picture().lineVersions();
  }

  /** What {@link #pixels} holds for each of the {@link Palette#SIZE} colours. */
  @Override
  public void setPalette(int[] colours) {
    ppu.picture().setColours(colours);
  }

  @Override
  public void liftSpriteLimit(boolean lifted) {
    ppu.liftSpriteLimit(lifted);
  }

  @Override
  public float[] samples() {
    return synthesizer.samples();
  }

  @Override
  public int sampleCount() {
    return synthesizer.count();
  }

  @Override
  public void setSampleRate(int hertz) {
    synthesizer.setSampleRate(hertz);
  }

  /** The reference engine runs every chip in every cycle and dot by dot, to the same states. */
  @Override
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

  @Override
  public int diskSide() {
    return disk == null ? 0 : disk.side();
  }

  @Override
  public boolean diskBusy() {
    return disk != null && disk.busy();
  }

  public Workload workload() {
    return new Workload(cycles, cpu.skippedCycles(), ppu.singleDots());
  }

  @Override
  public byte[] battery() {
    return cartridge.saveData();
  }

  @Override
  public boolean isWholeBattery(byte[] save) {
    return cartridge.widened(save).length >= battery().length;
  }

  /** Takes a raw save. Padding at its end, which some emulators add, is dropped. */
  @Override
  public void loadBattery(byte[] file) throws BadInputException {
    byte[] save = cartridge.widened(file);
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
          "This "
              + (disk == null ? "flash" : "disk")
              + " save differs too much from "
              + game.title()
              + " to be its own.");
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

  @Override
  public List<String> memories() {
    List<String> names = new ArrayList<>();
    for (Memory memory : Memory.values()) {
      names.add(memory.label);
    }
    return names;
  }

  @Override
  public byte[] memory(String name) {
    for (Memory memory : Memory.values()) {
      if (memory.label.equals(name)) {
        return dump(memory);
      }
    }
    return Machine.super.memory(name);
  }

  @Override
  public void poke(int address, int value) {
    cartridge.chips.ram.write(address, value);
  }

  private void cyclePower() {
    int frames = frame;
    byte[] kept = battery();
    Snapshot.of(game.powerOn()).restore(this);
    if (kept.length > 0) {
      cartridge.loadSaveData(kept);
    }
    frame = frames;
  }

  @Override
  public StateLayout layout() {
    return game.layout();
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
