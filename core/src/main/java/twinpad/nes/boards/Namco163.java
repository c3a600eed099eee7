package twinpad.nes.boards;

import java.util.Arrays;
import twinpad.bytes.ByteWriter;
import twinpad.nes.cartridge.Banks;
import twinpad.nes.expansion.Namco163Sound;
import twinpad.state.StateVisitor;

/** Namco 163 (mapper 19): any CHR bank as a nametable, a cycle IRQ, and wavetable sound. */
final class Namco163 extends AsicBoard {
  private static final int COUNTING = 0x8000;
  private static final int LAST_COUNT = 0xFFFF;
  private static final int FIRST_RAM_BANK = 0xE0;

  private final Namco163Sound sound;
  private final int[] nametables;

  /** Fifteen bits, under the enable bit. */
  private int counter;

  private boolean irq;
  private int protection;

  Namco163(Slot slot) {
    super(slot);
    sound = new Namco163Sound(slot.voice(), spec.submapper());
    nametables = new int[4];
    Arrays.setAll(nametables, quarter -> FIRST_RAM_BANK | spec.mirroring().page(quarter));
  }

  @Override
  protected void writeLow(int address, int value) {
    if ((address & 0xF800) == 0x4800) {
      sound.write(value);
    } else if ((address & 0xF000) == 0x5000) {
      counter = DownCounter.withByte(counter, address >= 0x5800, value);
      irq = false;
    }
  }

  @Override
  protected int read(int address, int value) {
    return switch (address & 0xF800) {
      case 0x4800 -> sound.read();
      case 0x5000 -> counter & 0xFF;
      case 0x5800 -> counter >> 8;
      default -> value;
    };
  }

  @Override
  protected void write(int address, int value) {
    int register = (address >> 11) & 15;
    if (register < 8) {
      chr[register] = value;
    } else if (register < 12) {
      nametables[register - 8] = value;
    } else if (register < 15) {
      prg[register - 12] = value;
    } else {
      protection = value;
      sound.select(value);
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg8k(prg[0] & 0x3F, prg[1] & 0x3F, prg[2] & 0x3F, Banks.LAST);
    for (int window = 0; window < 8; window++) {
      boolean ram = chr[window] >= FIRST_RAM_BANK && (prg[1] & (window < 4 ? 0x40 : 0x80)) == 0;
      banks.video(window << 10, 0x400, ram ? chips.nametables : chips.chr(), chr[window]);
    }
    for (int i = 0; i < 4; i++) {
      banks.nametable(
          i, nametables[i] >= FIRST_RAM_BANK ? chips.nametables : chips.chr(), nametables[i]);
      boolean writable = (protection & (0xF0 | (1 << i))) == 0x40;
      banks.cpu(0x6000 + (i << 11), 0x800, chips.prgRam, i, writable);
    }
  }

  @Override
  public int watches() {
    return CYCLES;
  }

  @Override
  public void run(int from, int to) {
    if (counting()) {
      counter = Math.min(counter + to - from, LAST_COUNT);
      irq |= counter == LAST_COUNT;
    }
    sound.run(from, to, (prg[0] & 0x40) == 0);
  }

  @Override
  public int cyclesUntilIrq() {
    return counting() ? LAST_COUNT - counter : NEVER;
  }

  @Override
  public boolean irq() {
    return irq;
  }

  /** The battery keeps the PRG RAM and then the chip's own 128 bytes, where several games save. */
  @Override
  protected byte[] saveData() {
    byte[] ram = super.saveData();
    return spec.battery() ? new ByteWriter().raw(ram).raw(sound.ram.toArray()).toArray() : ram;
  }

  @Override
  protected void loadSaveData(byte[] data) {
    super.loadSaveData(data);
    sound.ram.load(Arrays.copyOfRange(data, chips.prgRam.size(), data.length));
  }

  private boolean counting() {
    return counter >= COUNTING && counter < LAST_COUNT;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    state.ints("nametables", nametables, 0, 0xFF);
    counter = state.u16("counter", counter);
    irq = state.flag("irq", irq);
    protection = state.u8("protection", protection);
    state.part("sound", sound);
  }
}
