package twinpad.nes.apu;

import twinpad.nes.Region;
import twinpad.nes.revision.Revision;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The 2A03's sound hardware. It runs lazily, from one event to the next. Times are CPU cycles since
 * the frame began; an access in a cycle comes after the APU's own work in that cycle. Cycles
 * alternate between "get", on which DMA can read, and "put".
 */
public final class Apu implements Stateful {
  static final int NEVER = 1 << 24;

  final Pulse pulse1 = new Pulse(Pulse.FIRST);
  final Pulse pulse2 = new Pulse(Pulse.SECOND);
  final Triangle triangle = new Triangle();
  final Noise noise;
  private final Dmc dmc;
  private final FrameCounter frameCounter;
  private final Mixer mixer;

  /** The lowest bit of the times that are get cycles. */
  private int getParity = 1;

  private boolean lengthWritten;
  @Derived private int time;

  public Apu(Region region, Synthesizer synthesizer) {
    this(region, synthesizer, Revision.LATEST);
  }

  public Apu(Region region, Synthesizer synthesizer, Revision revision) {
    noise = new Noise(region);
    dmc = new Dmc(region);
    frameCounter = new FrameCounter(region, revision);
    mixer = new Mixer(this, synthesizer);
  }

  public Dmc dmc() {
    return dmc;
  }

  public boolean isGetCycle(int cycle) {
    return (cycle & 1) == getParity;
  }

  public boolean irq() {
    return frameCounter.irq() || dmc.irq;
  }

  /** The first cycle in which {@link #irq} or {@link Dmc#wantsByte} can change by itself. */
  public int nextEvent() {
    return time + (settled() ? Math.min(frameCounter.cyclesUntilIrq(), dmc.cyclesUntilFetch()) : 1);
  }

  public void runTo(int cycle) {
    while (time < cycle) {
      boolean settled = settled();
      int span =
          settled && !lengthWritten ? Math.min(cycle - time, frameCounter.cyclesUntilStep()) : 1;
      mixer.run(time, time + span);
      time += span;
      if (!settled && isGetCycle(time)) {
        frameCounter.getCycle();
        dmc.getCycle();
      }
      clock(frameCounter.advance(span));
      if (lengthWritten) {
        applyLengthWrites();
      }
    }
  }

  /** At the start of a frame: lets this even number of cycles pass unnoticed. */
  public void pauseUntil(int cycle) {
    time = cycle;
  }

  /** Makes the present cycle time 0. */
  public void endFrame() {
    getParity ^= time & 1;
    time = 0;
  }

  public void reset() {
    enable(0);
    dmc.reset();
    frameCounter.reset(isGetCycle(time));
  }

  /** $4015, without bit 5, which nothing drives. */
  public int readStatus() {
    return (pulse1.length.active() ? 0x01 : 0)
        | (pulse2.length.active() ? 0x02 : 0)
        | (triangle.length.active() ? 0x04 : 0)
        | (noise.length.active() ? 0x08 : 0)
        | (dmc.active() ? 0x10 : 0)
        | (frameCounter.readFlag() ? 0x40 : 0)
        | (dmc.irq ? 0x80 : 0);
  }

  /**
   * Takes a write without catching up, if its time does not matter: the next sample's place or
   * length, or a level that nobody hears and no sample moves.
   */
  public boolean writeAhead(int address, int value) {
    boolean timeless =
        address == 0x4011 ? !mixer.audible() && !dmc.sounding() : (address & ~1) == 0x4012;
    if (timeless) {
      dmc.write(address & 3, value);
    }
    return timeless;
  }

  public void write(int address, int value) {
    int register = address & 3;
    switch (address & 0x1C) {
      case 0x00 -> pulse1.write(register, value);
      case 0x04 -> pulse2.write(register, value);
      case 0x08 -> triangle.write(register, value);
      case 0x0C -> noise.write(register, value);
      case 0x10 -> dmc.write(register, value);
      default -> {
        if (address == 0x4015) {
          enable(value);
        } else if (address == 0x4017) {
          frameCounter.write(value, isGetCycle(time));
        }
      }
    }
    lengthWritten |= address < 0x4010 && (register == 0 || register == 3);
  }

  private boolean settled() {
    return frameCounter.settled() && dmc.settled();
  }

  private void enable(int channels) {
    pulse1.length.enable((channels & 0x01) != 0);
    pulse2.length.enable((channels & 0x02) != 0);
    triangle.length.enable((channels & 0x04) != 0);
    noise.length.enable((channels & 0x08) != 0);
    dmc.enable((channels & 0x10) != 0);
  }

  private void clock(int clocks) {
    if ((clocks & FrameCounter.QUARTER) != 0) {
      pulse1.envelope.quarterFrame();
      pulse2.envelope.quarterFrame();
      triangle.quarterFrame();
      noise.envelope.quarterFrame();
    }
    if ((clocks & FrameCounter.HALF) != 0) {
      pulse1.halfFrame();
      pulse2.halfFrame();
      triangle.length.halfFrame();
      noise.length.halfFrame();
    }
  }

  private void applyLengthWrites() {
    lengthWritten = false;
    pulse1.length.applyWrites();
    pulse2.length.applyWrites();
    triangle.length.applyWrites();
    noise.length.applyWrites();
  }

  @Override
  public void visit(StateVisitor state) {
    getParity = state.upTo("getParity", getParity, 1);
    lengthWritten = state.flag("lengthWritten", lengthWritten);
    state.part("pulse1", pulse1);
    state.part("pulse2", pulse2);
    state.part("triangle", triangle);
    state.part("noise", noise);
    state.part("dmc", dmc);
    state.part("frameCounter", frameCounter);
  }
}
