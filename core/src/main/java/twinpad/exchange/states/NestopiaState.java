package twinpad.exchange.states;

import static twinpad.exchange.states.ConsoleFields.NAMETABLE_SIZE;

import java.util.Arrays;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Checksum;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.cartridge.Mirroring;

/**
 * A state of Nestopia: a tree of chunks with names of three letters, taken just after vblank has
 * begun. A part's name here is its path, such as {@code CPU/REG}.
 */
final class NestopiaState extends ForeignState {
  /** The chunks that hold others, apart from the board's. Nothing in the file marks them. */
  private static final List<String> BRANCHES =
      List.of(
          "CPU", "PPU", "APU", "APU/SQ0", "APU/SQ1", "APU/TRI", "APU/NOI", "APU/DMC", "IMG",
          "IMG/MPR");

  /** Bits of the CPU's flags. */
  private static final int NMI = 0x01;

  private static final int FRAME_IRQ = 0x02;
  private static final int SAMPLE_IRQ = 0x04;
  private static final int BOARD_IRQ = 0x08;
  private static final int DENDY = 0x20;
  private static final int JAMMED = 0x40;
  private static final int PAL = 0x80;

  private static final int DOTS_PER_LINE = 341;

  /** The length of a channel that is switched off. */
  private static final int DISABLED = 0xFF;

  private final Parts parts = new Parts();
  private final int prgChecksum;

  NestopiaState(byte[] file) throws BadInputException {
    ByteReader in = Parts.reader(file).skip(4);
    readChunks("", in.raw(in.i32()));
    prgChecksum = parts.number("NFO");
  }

  private void readChunks(String prefix, byte[] content) throws BadInputException {
    ByteReader in = Parts.reader(content);
    while (in.remaining() > 0) {
      String path = prefix + in.text(4).trim();
      byte[] chunk = in.raw(in.i32());
      if (BRANCHES.contains(path) || NestopiaBoards.isBranch(path)) {
        readChunks(path + "/", chunk);
      } else {
        parts.add(path, chunk);
      }
    }
  }

  @Override
  public boolean namesGame() {
    return prgChecksum != 0;
  }

  @Override
  public boolean isFor(NesGame game) {
    return !namesGame() || prgChecksum == Checksum.crc32(game.content(), game.board().prgRomSize());
  }

  @Override
  byte[] cartridgeRam() throws BadInputException {
    return memory(parts.has("IMG/MPR/MM6/RAM") ? "IMG/MPR/MM6/RAM" : "IMG/MPR/WRM", 0);
  }

  /** A memory's first byte says whether the rest is compressed. */
  private byte[] memory(String name, int length) throws BadInputException {
    byte[] chunk = parts.bytesOrNone(name);
    byte[] rest = Arrays.copyOfRange(chunk, Math.min(1, chunk.length), chunk.length);
    return Parts.require(
        name, chunk.length > 0 && chunk[0] != 0 ? Parts.inflate(rest) : rest, length);
  }

  @Override
  Machine transplant(NesGame game) throws BadInputException {
    int flags = parts.row("CPU/FRM", 1)[0];
    Region region =
        (flags & PAL) != 0 ? Region.PAL : (flags & DENDY) != 0 ? Region.DENDY : Region.NTSC;
    FieldValues fields = new FieldValues();
    NestopiaBoards board = new NestopiaBoards(parts);
    board.describe(new BoardFields(fields), game, (flags & BOARD_IRQ) != 0);
    chips(new ConsoleFields(fields), region);
    SoundFields sound = new SoundFields(fields);
    channels(sound);
    samples(sound, (flags & SAMPLE_IRQ) != 0);
    int[] sequence = parts.row("APU/FRM", 4);
    sound.frameCounter(
        region, sequence[0], sequence[3] & 3, word(sequence, 1), (flags & FRAME_IRQ) != 0);
    fields.flag("cpu.jammed", (flags & JAMMED) != 0);
    fields.memory("ram", memory("CPU/RAM", ConsoleFields.RAM_SIZE));
    fields.memory("prgram", cartridgeRam(game));
    fields.memory("chr", memory("IMG/MPR/VRM", 0));
    fields.memory("nametables", nametables(game, board));
    return fields.build(game.withRegion(region));
  }

  /** A cartridge's own nametables follow its CHR RAM. */
  private byte[] nametables(NesGame game, NestopiaBoards board) throws BadInputException {
    byte[] own = memory("PPU/NMT", 2 * NAMETABLE_SIZE);
    if (game.board().mirroring() != Mirroring.FOUR_SCREEN) {
      return own;
    }
    ByteWriter screens = new ByteWriter();
    int[] banks = board.banks("NMT", 4);
    for (int screen = 0; screen < banks.length; screen++) {
      ByteReader memory =
          board.usesSecondMemory("NMT", screen)
              ? Parts.reader(memory("IMG/MPR/VRM", 0)).skip(game.board().chrRamSize())
              : Parts.reader(own);
      screens.raw(memory.skip(banks[screen] * NAMETABLE_SIZE).raw(NAMETABLE_SIZE));
    }
    return screens.toArray();
  }

  /** Times are in master clocks since vblank began. The NMI's is stored plus one. */
  private void chips(ConsoleFields chips, Region region) throws BadInputException {
    int[] cpu = parts.row("CPU/REG", 7);
    chips.cpu(word(cpu, 0), cpu[2], cpu[3], cpu[4], cpu[5], cpu[6]);
    int[] timing = parts.row("CPU/FRM", 4);
    int clock = word(timing, 1);
    if ((timing[0] & NMI) != 0) {
      chips.pendingNmi(clock >= timing[3] - 1);
    }
    int dots = 2 + clock / (region == Region.NTSC ? 4 : 5);
    chips.beam(
        region.vblankLine() + dots / DOTS_PER_LINE,
        dots % DOTS_PER_LINE,
        parts.numberOrZero("PPU/FRM") != 0);
    int[] ppu = parts.row("PPU/REG", 10);
    chips.ppu(ppu[0], ppu[1], ppu[2], ppu[8]);
    chips.scroll(word(ppu, 3), word(ppu, 5), ppu[7], (ppu[7] & 8) != 0, ppu[9]);
    chips.oam(memory("PPU/OAM", ConsoleFields.OAM_SIZE));
    chips.palette(memory("PPU/PAL", ConsoleFields.PALETTE_SIZE));
  }

  private void channels(SoundFields sound) throws BadInputException {
    for (int i = 0; i < 2; i++) {
      String chunk = "APU/SQ" + i;
      int[] wave = parts.row(chunk + "/REG", 4);
      int sweep = ((wave[2] & 15) << 4) | (wave[3] & 15);
      sound.wave(
          SoundFields.pulse(i),
          (wave[1] >> 5) & 3,
          word(wave, 0) & 0x7FF,
          sweep,
          (wave[2] >> 4) & 7);
      envelope(sound, SoundFields.pulse(i), chunk);
    }
    int[] triangle = parts.row("APU/TRI/REG", 4);
    sound.triangle(triangle[3], word(triangle, 0), triangle[2] & 0x7F, triangle[2] >= 0x80);
    length(sound, SoundFields.TRIANGLE, "APU/TRI", triangle[3] >= 0x80);
    int noise = parts.number("APU/NOI/REG");
    sound.noise(noise & 15, (noise & 0x10) != 0);
    envelope(sound, SoundFields.NOISE, "APU/NOI");
  }

  private void envelope(SoundFields sound, String channel, String chunk) throws BadInputException {
    int[] envelope = parts.row(chunk + "/ENV", 3);
    sound.envelope(channel, envelope[2], envelope[0], envelope[1] & 15, envelope[1] >= 0x80);
    length(sound, channel, chunk, (envelope[2] & 0x20) != 0);
  }

  private void length(SoundFields sound, String channel, String chunk, boolean halted)
      throws BadInputException {
    int count = parts.number(chunk + "/LEN");
    sound.length(channel, count != DISABLED, count, halted);
  }

  /** Older versions keep what is left of a sample only in steps of 16 bytes. */
  private void samples(SoundFields sound, boolean irq) throws BadInputException {
    int[] dmc = parts.row("APU/DMC/REG", 12);
    int bytesLeft = (dmc[2] & 0x40) != 0 ? 16 * dmc[7] + 1 : 0;
    if (parts.bytesOrNone("APU/DMC/S00").length >= 4) {
      bytesLeft = word(parts.row("APU/DMC/S00", 4), 2);
    }
    boolean buffered = dmc[6] >= 0x80;
    sound.sampleRegisters((dmc[2] & 15) | ((dmc[2] & 0x30) << 2), dmc[11], dmc[3], dmc[4]);
    sound.sampleReader(word(dmc, 5), bytesLeft, dmc[8], buffered, irq);
    sound.sampleOutput(dmc[10], 8 - dmc[9], !buffered, word(dmc, 0));
  }

  static int word(int[] row, int index) {
    return row[index] | (row[index + 1] << 8);
  }
}
