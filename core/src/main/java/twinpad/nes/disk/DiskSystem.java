package twinpad.nes.disk;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.BoardType;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.expansion.DiskSound;
import twinpad.nes.rom.DiskImage;
import twinpad.state.StateVisitor;

/**
 * The Famicom Disk System's RAM adapter: 32 KiB of RAM under the BIOS, a timer, a sound channel and
 * the drive (NESdev wiki, "Family Computer Disk System"). Its PRG ROM is a {@link DiskImage}'s
 * content.
 */
public final class DiskSystem extends Board {
  public static final BoardType TYPE =
      new BoardType(DiskImage.MAPPER, "Famicom Disk System", DiskSystem::new);

  /** Bits of $4023. */
  private static final int DISK_PORTS = 1;

  private static final int SOUND_PORTS = 2;
  private static final int BATTERY_GOOD = 0x80;

  private final DiskSides sides;
  private final DiskDrive drive;
  private final SideChanger changer;
  private final DiskSound sound;

  private int ports = DISK_PORTS | SOUND_PORTS;
  private int connector;
  private int reload;
  private int counter;
  private boolean counting;
  private boolean repeats;
  private boolean timerIrq;

  private DiskSystem(Slot slot) {
    super(slot);
    sides = new DiskSides(chips.prgRom);
    drive = new DiskDrive(new DiskHead(sides));
    changer = new SideChanger(this, sides, drive);
    sound = new DiskSound(slot.voice());
  }

  /** {@code side} is the one that the input names, from 1, or 0. */
  public void startFrame(int side, boolean automatic, int stackPointer) {
    changer.startFrame(side, automatic, stackPointer);
  }

  /** Counted from 1. */
  public int side() {
    return drive.head.side + 1;
  }

  public boolean busy() {
    return !drive.loaded() || drive.inUse();
  }

  @Override
  protected void map(Banks banks) {
    banks.cpu(0x6000, 0x8000, chips.prgRam, 0, true);
    banks.prg8k(0xE000, Banks.LAST);
    banks.mirror(Mirroring.horizontalIf(drive.horizontalMirroring()));
  }

  /** A byte of RAM or of the BIOS. */
  int peek(int address) {
    if (address >= 0xE000) {
      return chips.prgRom.read(address - 0x10000);
    }
    return address >= 0x6000 && chips.prgRam.size() > 0
        ? chips.prgRam.read(address - 0x6000)
        : chips.ram.read(address);
  }

  @Override
  protected void writeLow(int address, int value) {
    if (address == 0x4020) {
      reload = (reload & 0xFF00) | value;
    } else if (address == 0x4021) {
      reload = (reload & 0xFF) | (value << 8);
    } else if (address == 0x4023) {
      enablePorts(value);
    } else if (address < 0x4040 && (ports & DISK_PORTS) != 0) {
      writeDiskPort(address, value);
    } else if (address >= 0x4040 && (ports & SOUND_PORTS) != 0) {
      sound.write(address, value);
    }
  }

  private void enablePorts(int value) {
    ports = value & (DISK_PORTS | SOUND_PORTS);
    if ((ports & DISK_PORTS) == 0) {
      counting = false;
      timerIrq = false;
      drive.irq = false;
    }
  }

  private void writeDiskPort(int address, int value) {
    switch (address) {
      case 0x4022 -> {
        repeats = (value & 1) != 0;
        counting = (value & 2) != 0;
        counter = counting ? reload : counter;
        timerIrq &= counting;
      }
      case 0x4024 -> {
        drive.toWrite = value;
        drive.acknowledge();
      }
      case 0x4025 -> drive.writeControl(value);
      case 0x4026 -> connector = value;
      default -> {}
    }
  }

  @Override
  protected int read(int address, int value) {
    if (address >= 0x4040) {
      return (ports & SOUND_PORTS) != 0 ? sound.read(address, value) : value;
    }
    return switch ((ports & DISK_PORTS) != 0 ? address : 0) {
      case 0x4030 -> {
        int status = (value & 0x24) | drive.transferStatus() | (timerIrq ? 1 : 0);
        timerIrq = false;
        drive.acknowledge();
        yield status;
      }
      case 0x4031 -> drive.readData();
      case 0x4032 -> {
        changer.looked();
        yield (value & 0xF8) | drive.status();
      }
      case 0x4033 -> BATTERY_GOOD | connector;
      default -> value;
    };
  }

  @Override
  public int watches() {
    return CYCLES;
  }

  @Override
  public boolean irq() {
    return timerIrq || drive.irq;
  }

  @Override
  public int cyclesUntilIrq() {
    return Math.min(counting && !timerIrq ? counter + 1 : NEVER, drive.cyclesUntilIrq());
  }

  @Override
  public void run(int from, int to) {
    if (counting) {
      runTimer(to - from);
    }
    drive.run(to - from);
    sound.run(from, to);
  }

  /** The timer fires in the cycle that finds it at 0. */
  private void runTimer(int cycles) {
    int over = cycles - counter - 1;
    if (over < 0) {
      counter -= cycles;
    } else {
      timerIrq = true;
      counting = repeats;
      counter = reload - (repeats ? over % (reload + 1) : 0);
    }
  }

  @Override
  protected byte[] saveData() {
    return sides.image();
  }

  @Override
  protected byte[] widened(byte[] save) {
    return DiskImage.withoutHeader(save);
  }

  @Override
  protected boolean fits(byte[] data) {
    return sides.fits(data);
  }

  @Override
  protected void loadSaveData(byte[] data) {
    sides.load(data);
  }

  @Override
  public void visit(StateVisitor state) {
    ports = state.upTo("ports", ports, DISK_PORTS | SOUND_PORTS);
    connector = state.u8("connector", connector);
    reload = state.u16("reload", reload);
    counter = state.u16("counter", counter);
    counting = state.flag("counting", counting);
    repeats = state.flag("repeats", repeats);
    timerIrq = state.flag("timerIrq", timerIrq);
    state.part("sides", sides);
    state.part("drive", drive);
    state.part("changer", changer);
    state.part("sound", sound);
  }
}
