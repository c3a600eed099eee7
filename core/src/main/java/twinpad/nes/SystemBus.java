package twinpad.nes;

import twinpad.nes.apu.Apu;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Cartridge;
import twinpad.nes.controllers.ControllerPorts;
import twinpad.nes.cpu.CpuBus;
import twinpad.nes.ppu.Ppu;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;

/** The slow path of the CPU's bus: one whole cycle, with its registers, interrupts and DMA. */
class SystemBus extends CpuBus {
  private static final int LONG_AGO = -2;
  private static final int APU_STATUS = 0x4015;

  private final Cartridge cartridge;
  private final Ppu ppu;
  private final Apu apu;
  private final ControllerPorts ports;
  private final DotClock dots;
  private final Schedule schedule;
  private final Dma dma;
  private final boolean boardWatchesFetches;
  private final boolean boardWatchesOutputs;
  private final int boardIrqDelay;

  /** The interrupt lines at the end of the last cycle. The CPU polls them one cycle later. */
  private int detected;

  private boolean nmiLine;

  /** For how many cycles the board has raised its IRQ, counted until that reaches the CPU. */
  private int boardIrqAge;

  private int boardWrittenAt = LONG_AGO;

  /**
   * $4015 is inside the CPU, so its open bit comes from the internal data bus, and reading it does
   * not drive the external one. The two differ only after such a read or a DMA.
   */
  private int statusReadAt = LONG_AGO;

  private int statusRead;
  @Derived private int internalData;

  /** The first cycle in which $2002 may read differently. */
  @Derived private int statusDeadline;

  @Derived private boolean reference;

  SystemBus(Region region, Cartridge cartridge, Ppu ppu, Apu apu, ControllerPorts ports) {
    super(cartridge.chips.cpu, cartridge.readPages, cartridge.writePages());
    this.cartridge = cartridge;
    this.ppu = ppu;
    this.apu = apu;
    this.ports = ports;
    dots = new DotClock(region);
    schedule = new Schedule(ppu, apu, cartridge.board, dots);
    dma = new Dma(this, apu.dmc(), region);
    boardWatchesFetches = (cartridge.board.watches() & Board.FETCHES) != 0;
    boardWatchesOutputs = (cartridge.board.watches() & Board.OUTPUT_PINS) != 0;
    boardIrqDelay = cartridge.board.irqDelay();
  }

  /**
   * The reference engine takes the slow path, and runs every chip, in every cycle. The APU and the
   * board's counters stand still for the first {@code paused} cycles, an even number.
   */
  void startFrame(boolean reference, int paused) {
    this.reference = reference;
    frameEnded = false;
    deadline = 0;
    statusDeadline = 0;
    disturbed = 1;
    schedule.startFrame(paused);
  }

  /** Catches every chip up and restarts the clocks at 0. Returns the frame's length in cycles. */
  int endFrame() {
    int cycles = clock;
    schedule.catchUp(cycles);
    ppu.endFrame();
    apu.endFrame();
    ports.endFrame(cycles);
    dots.endFrame(cycles);
    boardWrittenAt = Math.max(boardWrittenAt - cycles, LONG_AGO);
    statusReadAt = Math.max(statusReadAt - cycles, LONG_AGO);
    clock = 0;
    return cycles;
  }

  @Override
  protected int slowRead(int address) {
    boolean ppuStatus = (address & 0xE007) == 0x2002;
    if (ppuStatus && clock < deadline && clock < statusDeadline && ppu.statusReadIsIdle()) {
      pollDeadline = statusDeadline;
      data = ppu.readSteadyStatus();
      return data;
    }
    internalData = statusReadAt == clock - 1 ? statusRead : data;
    startCycle();
    if (dma.wantsBus()) {
      dma.run(address);
    }
    int value = readForCpu(address);
    endCycle();
    return value;
  }

  @Override
  protected void slowWrite(int address, int value) {
    startCycle();
    writeDevice(address, value);
    endCycle();
  }

  @Override
  protected void nmiTaken() {
    if (boardWatchesFetches) {
      ppu.runTo(dots.dotsAtEndOf(clock));
      cartridge.board.nmiTaken();
      schedule.ppuTouched();
      deadline = 0;
    }
  }

  /** Brings every chip up to the CPU, within a frame. */
  void catchUp() {
    if (clock > 0) {
      schedule.catchUp(clock);
    }
  }

  /** Ends the cycle under way and starts the next. */
  void nextCycle() {
    endCycle();
    clock++;
    startCycle();
  }

  boolean isGetCycle() {
    return apu.isGetCycle(clock);
  }

  int readForCpu(int address) {
    if (!isCpuRegister(address)) {
      return readDevice(address);
    }
    if (address != APU_STATUS) {
      return readRegister(address);
    }
    statusRead = readApuStatus() | (internalData & 0x20);
    statusReadAt = clock;
    return statusRead;
  }

  /**
   * The CPU's own registers answer when the halted 6502 points at them, and then to the low five
   * bits of whatever DMA reads (AccuracyCoin, "APU Register Activation").
   */
  int readForDma(int address, int haltedAddress) {
    int value = isCpuRegister(address) ? data : readDevice(address);
    if (!isCpuRegister(haltedAddress)) {
      return value;
    }
    int register = 0x4000 | (address & 0x1F);
    return register == APU_STATUS ? readApuStatus() | (value & 0x20) : readRegister(register);
  }

  void deliverSample(int value) {
    apu.runTo(clock);
    apu.dmc().takeByte(value);
    schedule.askApu();
  }

  /**
   * Copies up to {@code limit} bytes into OAM in one step, if that is all that would happen in
   * their cycles. Returns how many. It starts in a get cycle, and ends in the last put cycle.
   */
  int copyToOam(int address, int limit, int haltedAddress) {
    int page = readPages[address >> PAGE_BITS];
    int count = Math.min(limit, (quietUntil() - clock) / 2);
    if (page == UNMAPPED || count <= 0 || isCpuRegister(haltedAddress)) {
      return 0;
    }
    ppu.runTo(dots.dotsAtRead(clock));
    if (!ppu.oamFreeUntil(dots.dotsAtEndOf(clock + 2 * count))) {
      return 0;
    }
    int start = page + (address & (PAGE_SIZE - 1));
    ppu.writeOam(memory, start, count);
    data = memory[start + count - 1] & 0xFF;
    clock += 2 * count - 1;
    statusDeadline = 0;
    return count;
  }

  void writeDevice(int address, int value) {
    data = value;
    int page = writePages[address >> PAGE_BITS];
    if (page != UNMAPPED) {
      tracked.write(page + (address & (PAGE_SIZE - 1)), value);
    } else if (address < 0x4000) {
      writePpu(address, value);
    } else if (address == 0x4014) {
      dma.requestOam(value);
    } else if (address == 0x4016) {
      writeOutputs(value);
    } else if (isCpuRegister(address)) {
      writeApu(address, value);
    } else {
      writeBoard(address, value);
    }
  }

  private void writeApu(int address, int value) {
    if (!apu.writeAhead(address, value)) {
      apu.runTo(clock);
      apu.write(address, value);
      schedule.askApu();
    }
  }

  private void writeOutputs(int value) {
    if (ports.strobeSeesLight()) {
      ppu.runTo(dots.dotsAtWrite(clock));
    }
    ports.writeStrobe(value);
    if (boardWatchesOutputs) {
      writeBoard(0x4016, value);
    }
  }

  private static boolean isCpuRegister(int address) {
    return (address & 0xFFE0) == 0x4000;
  }

  private void startCycle() {
    polled = detected;
    if (reference) {
      apu.runTo(clock);
    } else {
      schedule.startCycle(clock);
    }
    if (!ports.settled() && !isGetCycle()) {
      ports.runTo(clock);
      ports.putCycle();
    }
  }

  private void endCycle() {
    if (reference) {
      schedule.catchUp(clock);
    } else {
      schedule.endCycle(clock);
    }
    boolean nmi = ppu.nmi();
    nmiLatched |= nmi && !nmiLine;
    nmiLine = nmi;
    boardIrqAge = cartridge.board.irq() ? Math.min(boardIrqAge, boardIrqDelay) + 1 : 0;
    detected = (nmiLatched ? NMI : 0) | (apu.irq() || boardIrqAge > boardIrqDelay ? IRQ : 0);
    frameEnded = ppu.pictureEnded();
    disturbed = 1;
    deadline = dma.wantsBus() ? 0 : quietUntil();
  }

  /** The first cycle in which another chip may have something to do. */
  private int quietUntil() {
    boolean irqOnItsWay = polled != detected || (boardIrqAge > 0 && boardIrqAge <= boardIrqDelay);
    return reference || irqOnItsWay || !ports.settled() ? 0 : schedule.deadline();
  }

  private int readDevice(int address) {
    int page = readPages[address >> PAGE_BITS];
    if (page != UNMAPPED) {
      data = memory[page + (address & (PAGE_SIZE - 1))] & 0xFF;
    } else {
      data = address < 0x4000 ? readPpu(address) : readBoard(address);
    }
    return data;
  }

  /** Of these registers, only the controller ports drive any bits. */
  private int readRegister(int address) {
    if (address == 0x4016 || address == 0x4017) {
      int port = address & 1;
      if (ports.seesLight(port)) {
        ppu.runTo(dots.dotsAtRead(clock));
      }
      data = (data & ports.openBits()) | ports.read(port, clock);
    }
    return data;
  }

  private int readApuStatus() {
    apu.runTo(clock);
    int status = apu.readStatus();
    schedule.askApu();
    return status;
  }

  private int readPpu(int address) {
    ppu.runTo(dots.dotsAtRead(clock));
    int value = ppu.read(address);
    boolean status = (address & 7) == 2 && !reference;
    statusDeadline = status ? dots.cycleReaching(ppu.statusSteadyUntil() + 1) : 0;
    schedule.ppuTouched();
    return value;
  }

  private void writePpu(int address, int value) {
    int now = dots.dotsAtWrite(clock);
    statusDeadline = 0;
    boolean overheard = boardWatchesFetches && !cartridge.board.ignoresPpuWrite(address, value);
    if (!overheard && ppu.writeAhead(now, address, value)) {
      return;
    }
    ppu.runTo(now);
    ppu.write(address, value);
    if (overheard) {
      cartridge.ppuRegisterWritten(address, value);
    }
    schedule.ppuTouched();
  }

  private int readBoard(int address) {
    boolean shared = prepareBoard(address, dots.dotsAtRead(clock));
    int value = cartridge.read(address, data);
    finishBoard(shared);
    return value;
  }

  private void writeBoard(int address, int value) {
    int now = dots.dotsAtWrite(clock);
    boolean shared = prepareBoard(address, now);
    boolean videoBanksChanged = cartridge.write(address, value, boardWrittenAt == clock - 1);
    boardWrittenAt = clock;
    if (videoBanksChanged) {
      ppu.runTo(now);
      cartridge.showVideoBanks();
    }
    finishBoard(shared);
  }

  private boolean prepareBoard(int address, int dot) {
    schedule.runBoard(clock);
    boolean shared = cartridge.board.sharesWithPpu(address);
    if (shared) {
      ppu.runTo(dot);
    }
    return shared;
  }

  private void finishBoard(boolean sharedWithPpu) {
    schedule.askBoard();
    if (sharedWithPpu) {
      schedule.ppuTouched();
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    detected = state.upTo("detected", detected, NMI | IRQ);
    nmiLine = state.flag("nmiLine", nmiLine);
    boardIrqAge = state.upTo("boardIrqAge", boardIrqAge, boardIrqDelay + 1);
    boardWrittenAt = state.range("boardWrittenAt", boardWrittenAt, LONG_AGO, 0);
    statusReadAt = state.range("statusReadAt", statusReadAt, LONG_AGO, 0);
    statusRead = state.u8("statusRead", statusRead);
    dots.visit(state);
    state.part("dma", dma);
  }
}
