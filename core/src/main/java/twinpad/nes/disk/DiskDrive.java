package twinpad.nes.disk;

import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The drive's motor, and the adapter's serial port to it: $4024, $4025, $4031 and $4032. */
final class DiskDrive implements Stateful {
  /** Bits of $4025. */
  private static final int SCAN = 0x01;

  private static final int HOLD = 0x02;
  private static final int READ = 0x04;
  private static final int HORIZONTAL = 0x08;
  private static final int CHECKSUM = 0x10;
  private static final int TRANSFER = 0x40;
  private static final int IRQ_ENABLED = 0x80;

  /** About 96 kbit/s. */
  private static final int BYTE_CYCLES = 150;

  /** From the start of the motor until the head is at the start of the track. */
  private static final int REWIND_CYCLES = 50_000;

  final DiskHead head;
  int toWrite;
  boolean irq;

  private boolean loaded = true;
  private int control = HOLD | READ | HORIZONTAL;
  private int lastRead;
  private boolean transferred;

  /** A transfer ran into the end of the track. */
  private boolean overran;

  /** The head is on the track. */
  private boolean ready;

  /** A read has passed its start mark. */
  private boolean synchronised;

  /** Cycles until the next byte; 0 while the motor stands. */
  private int untilByte;

  DiskDrive(DiskHead head) {
    this.head = head;
  }

  boolean loaded() {
    return loaded;
  }

  void setLoaded(boolean loaded) {
    this.loaded = loaded;
    followControl();
  }

  /** Whether the game has the drive at work. Once it is done, the motor runs on to the end. */
  boolean inUse() {
    return untilByte > 0 && (control & HOLD) == 0;
  }

  int horizontalMirroring() {
    return control & HORIZONTAL;
  }

  void writeControl(int value) {
    control = value;
    irq = false;
    overran = false;
    synchronised &= (value & (TRANSFER | READ)) == (TRANSFER | READ);
    followControl();
  }

  private void followControl() {
    if (!loaded || (control & SCAN) == 0) {
      stop();
    } else if (untilByte == 0 && (control & HOLD) == 0) {
      untilByte = REWIND_CYCLES;
    }
  }

  private void stop() {
    untilByte = 0;
    ready = false;
    synchronised = false;
    head.rewind();
  }

  void acknowledge() {
    transferred = false;
    irq = false;
  }

  int readData() {
    acknowledge();
    return lastRead;
  }

  /** The drive's bits of $4030. */
  int transferStatus() {
    return (transferred ? 0x80 : 0) | (overran ? 0x40 : 0) | horizontalMirroring();
  }

  /** $4032: no disk, not ready, and not writable. */
  int status() {
    return (loaded ? 0 : 0x05) | (ready ? 0 : 0x02);
  }

  int cyclesUntilIrq() {
    return untilByte > 0 && (control & IRQ_ENABLED) != 0 && !irq ? untilByte : Board.NEVER;
  }

  void run(int cycles) {
    for (int left = cycles; left > 0 && untilByte > 0; ) {
      int span = Math.min(left, untilByte);
      left -= span;
      untilByte -= span;
      if (untilByte == 0) {
        untilByte = BYTE_CYCLES;
        passByte();
      }
    }
  }

  private void passByte() {
    ready = true;
    boolean transferring = (control & TRANSFER) != 0;
    if (head.atEnd()) {
      control &= ~SCAN;
      stop();
      overran = transferring;
      signal(transferring);
    } else if ((control & READ) != 0) {
      int value = head.read();
      lastRead = synchronised ? value : lastRead;
      signal(synchronised);
      synchronised |= transferring && value != 0;
    } else if (transferring && (control & CHECKSUM) == 0) {
      head.write(toWrite);
      signal(true);
    } else {
      head.endRecording();
    }
  }

  private void signal(boolean byteMoved) {
    transferred |= byteMoved;
    irq |= byteMoved && (control & IRQ_ENABLED) != 0;
  }

  @Override
  public void visit(StateVisitor state) {
    state.part("head", head);
    toWrite = state.u8("toWrite", toWrite);
    irq = state.flag("irq", irq);
    loaded = state.flag("loaded", loaded);
    control = state.u8("control", control);
    lastRead = state.u8("lastRead", lastRead);
    transferred = state.flag("transferred", transferred);
    overran = state.flag("overran", overran);
    ready = state.flag("ready", ready);
    synchronised = state.flag("synchronised", synchronised);
    untilByte = state.upTo("untilByte", untilByte, REWIND_CYCLES);
  }
}
