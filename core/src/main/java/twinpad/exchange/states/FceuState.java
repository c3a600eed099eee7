package twinpad.exchange.states;

import static twinpad.exchange.states.ConsoleFields.NAMETABLE_SIZE;

import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.nes.Region;

/**
 * A state of FCEUX or FCEUmm, which both descend from FCE Ultra: numbered sections of fields with
 * names of four letters. It says neither its game nor its region.
 */
final class FceuState extends ForeignState {
  private static final int HEADER_SIZE = 16;
  private static final int PLAIN = -1;
  private static final int BOARD_SECTION = 16;

  /** The CPU, its timing, the PPU, the APU, the board and FCEUX's new PPU. */
  private static final List<Integer> SECTIONS = List.of(1, 2, 3, 5, BOARD_SECTION, 31);

  /** A field that tells each board from the others here. */
  private static final Map<Integer, String> MARKS =
      Map.of(
          1, "DREG", 2, "LATC", 3, "LATC", 4, "A001", 7, "LATC", 9, "LAT0", 10, "LAT0", 11, "LATC",
          66, "LATC", 69, "CMDR");

  /** Bits of the interrupts that are raised. */
  private static final int BOARD_IRQ = 0x01;

  private static final int NMI = 0xC0;

  /** Clocks count in 48ths of a CPU cycle. */
  private static final int TICKS = 48;

  /** A sample's next byte is not stored. These bits leave the level where it is. */
  private static final int LEVEL_BITS = 0x55;

  private final Parts console = new Parts();
  private final Parts board = new Parts();

  FceuState(byte[] file) throws BadInputException {
    ByteReader in = Parts.reader(body(file));
    while (in.remaining() > 0) {
      int number = in.u8();
      ByteReader section = Parts.reader(in.raw(in.i32()));
      while (SECTIONS.contains(number) && section.remaining() > 0) {
        String name = section.text(4) + '\0';
        (number == BOARD_SECTION ? board : console)
            .add(name.substring(0, name.indexOf('\0')), section.raw(section.i32()));
      }
    }
    console.bytes("RAM", ConsoleFields.RAM_SIZE);
  }

  /** The header has the body's size and, in FCEUX, its size once compressed. */
  private static byte[] body(byte[] file) throws BadInputException {
    ByteReader in = Parts.reader(file);
    boolean fceux = in.seek(3).u8() == 'X';
    int size = in.i32();
    int packedSize = fceux ? in.skip(4).i32() : PLAIN;
    in.seek(HEADER_SIZE);
    return packedSize == PLAIN ? in.raw(size) : Parts.inflate(in.raw(packedSize));
  }

  /** Only the board can speak against a game. */
  @Override
  public boolean isFor(NesGame game) {
    int mapper = game.board().mapper();
    String mark = MARKS.get(mapper);
    if (mark == null && mapper != 0) {
      return true;
    }
    for (String other : MARKS.values()) {
      if (board.has(other) != other.equals(mark)) {
        return false;
      }
    }
    return board.has("CHRR") == (game.board().chrRomSize() == 0);
  }

  @Override
  byte[] cartridgeRam() {
    return board.bytesOrNone("WRAM");
  }

  @Override
  Machine transplant(NesGame game) throws BadInputException {
    FieldValues fields = new FieldValues();
    board(new BoardFields(fields), game);
    chips(new ConsoleFields(fields), game.region());
    channels(new SoundFields(fields));
    samples(new SoundFields(fields), game.region());
    fields.flag("cpu.jammed", console.number("JAMM") != 0);
    fields.memory("ram", console.bytes("RAM", ConsoleFields.RAM_SIZE));
    fields.memory("prgram", cartridgeRam(game));
    fields.memory("chr", board.bytesOrNone("CHRR"));
    fields.memory(
        "nametables",
        new ByteWriter()
            .raw(console.bytes("NTAR", 2 * NAMETABLE_SIZE))
            .raw(board.bytesOrNone("EXNR"))
            .toArray());
    return fields.build(game);
  }

  private void chips(ConsoleFields chips, Region region) throws BadInputException {
    chips.cpu(
        console.number("PC"),
        console.number("S"),
        console.number("A"),
        console.number("X"),
        console.number("Y"),
        console.number("P"));
    if ((console.number("IQLB") & NMI) != 0) {
      chips.pendingNmi(true);
    }
    // The old PPU stops as the picture ends. The new one, whose line then stays at 240, stops
    // before vblank.
    if (console.numberOrZero("PST0") == 240) {
      chips.beam(region.vblankLine(), 0, false);
    } else {
      int dotsOver = Math.max(0, -console.number("ICou") / (region == Region.PAL ? 15 : 16));
      chips.beam(240, 1 + dotsOver, console.number("KOOK") != 0);
    }
    int[] ppu = console.row("PPUR", 4);
    chips.ppu(ppu[0], ppu[1], ppu[2], 0);
    chips.scroll(
        console.number("RADD"),
        console.number("TADD"),
        console.number("XOFF"),
        console.number("VTGL") != 0,
        console.number("VBUF"));
    chips.oam(console.bytes("SPRA", ConsoleFields.OAM_SIZE));
    chips.palette(console.bytes("PRAM", ConsoleFields.PALETTE_SIZE));
  }

  private void channels(SoundFields sound) throws BadInputException {
    int[] registers = console.row("PSG", 16);
    String[] channels = {
      SoundFields.pulse(0), SoundFields.pulse(1), SoundFields.TRIANGLE, SoundFields.NOISE
    };
    for (int i = 0; i < channels.length; i++) {
      int control = registers[4 * i];
      boolean triangle = i == 2;
      sound.length(
          channels[i],
          (console.number("ENCH") & (1 << i)) != 0,
          console.number("LEN" + i),
          (control & (triangle ? 0x80 : 0x20)) != 0);
      if (!triangle) {
        String unit = "E" + Math.min(i, 2);
        sound.envelope(
            channels[i],
            control,
            console.number(unit + "D1") - 1,
            console.number(unit + "DV"),
            false);
      }
    }
    for (int i = 0; i < 2; i++) {
      sound.wave(
          channels[i],
          registers[4 * i] >> 6,
          console.number("CRF" + (i + 1)),
          registers[4 * i + 1],
          console.row("SWCT", 2)[i] - 1);
    }
    sound.triangle(
        registers[8],
        registers[10] | (registers[11] << 8),
        console.number("TRIC"),
        console.number("TRIM") != 0);
    sound.noise(registers[14] & 15, registers[14] >= 0x80);
  }

  /** The two emulators have different names for two of the flags. */
  private void samples(SoundFields sound, Region region) throws BadInputException {
    int irqs = console.number("SIRQ");
    boolean buffered = (console.numberOrZero("5HVD") | console.numberOrZero("5VDM")) != 0;
    boolean sounding = (console.numberOrZero("5HVS") | console.numberOrZero("5VSP")) != 0;
    sound.sampleRegisters(
        console.number("5FMT"),
        console.number("RWDA"),
        console.number("5ADL"),
        console.number("5SZL"));
    sound.sampleReader(
        console.number("5ADD"), console.number("5SIZ"), LEVEL_BITS, buffered, (irqs & 0x80) != 0);
    sound.sampleOutput(
        console.number("5SHF"), 8 - console.number("5BIT"), !sounding, console.number("5ACC"));
    sound.frameCounter(
        region,
        console.number("IQFM") << 6,
        (console.number("FCNT") + 3) & 3,
        console.number("FHCN") / TICKS,
        (irqs & 0x40) != 0);
  }

  private void board(BoardFields fields, NesGame game) throws BadInputException {
    boolean irq = (console.number("IQLB") & BOARD_IRQ) != 0;
    switch (game.board().mapper()) {
      case 0 -> {}
      case 1 ->
          fields.mmc1(
              board.row("DREG", 4), board.numberOrZero("BFFR"), board.numberOrZero("BFRS") & 7);
      case 2, 3, 7, 11, 66 -> fields.latch(board.number("LATC"));
      case 4 -> {
        fields.mmc3(
            board.number("CMD"),
            board.row("REGS", 8),
            (board.number("A000") & 1) != 0,
            board.number("A001"));
        fields.scanlineCounter(
            board.number("IRQL"),
            board.number("IRQC"),
            board.number("IRQR") != 0,
            board.number("IRQA") != 0,
            irq);
      }
      case 9, 10 ->
          fields.mmc2(
              board.number("PREG"),
              board.row("CREG", 4),
              board.number("MIRR") == 0,
              board.number("LAT0"),
              board.number("LAT1"));
      case 69 -> {
        int[] prg = board.row("PREG", 4);
        fields.fme7(board.number("CMDR"), board.row("CREG", 8), prg[3], prg, board.number("MIRR"));
        fields.cycleCounter(board.number("IRQA"), board.number("IRQC"), irq);
        if (board.has("SREG")) {
          fields.sunsoftSound(board.number("SCMD"), board.row("SREG", 14));
        }
      }
      default -> throw unknownBoard("FCEUX or FCEUmm", game);
    }
  }
}
