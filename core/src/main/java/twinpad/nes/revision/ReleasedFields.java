package twinpad.nes.revision;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import twinpad.state.StateLayout;

/**
 * The fields that released revisions hash, in their order. It is a record of what players' files
 * hold: names may be added at the end, and nothing else may change.
 *
 * <p>The latest revision also hashes the fields that are not here, in the order of their names. So
 * a new board needs no entry. Before another revision begins, add those names in that order.
 */
public final class ReleasedFields {
  /** For a field that has been renamed or has moved to another part: the name in files. */
  private static final Map<String, String> STORED_NAMES = Map.of();

  // In these lists a word that ends in a full stop starts the names that follow it.
  private static final String CONSOLE =
      """
      frame started
      cpu. a x y s pc p jammed
      bus. data polled nmiLatched detected nmiLine boardIrqAge boardWrittenAt statusReadAt
        statusRead phase
      bus.dma. oamRequested oamPage
      ppu. oddFrame line dot rendering skippedDot spriteZeroHit control fetchControl mask v t x w
      ppu.bus. latch data a12 a12FellAt
      ppu.background. tile palette lowPlane front back
      ppu.evaluator. secondary address buffer overflow foundSpriteZero corruptRow filled bytesToCopy
        finished
      ppu.sprites. pixels attributes counters counting startsLate holdsSpriteZero y tile lowPlane
      ppu.sensor. linesLit
      ppu. vblank skipEnabled delayed readBuffer valueToWrite
      ppu.latch. value lowLife middleLife highLife
      apu. getParity lengthWritten
      apu.pulse1. duty step period sweep sweepDivider sweepWritten timer
      apu.pulse1.length. enabled halted count haltWritten reloadWritten
      apu.pulse1.envelope. control restarting divider decay
      apu.pulse2. duty step period sweep sweepDivider sweepWritten timer
      apu.pulse2.length. enabled halted count haltWritten reloadWritten
      apu.pulse2.envelope. control restarting divider decay
      apu.triangle. control period step linearCount linearReloading timer
      apu.triangle.length. enabled halted count haltWritten reloadWritten
      apu.noise. rate shortLoop shifter timer
      apu.noise.length. enabled halted count haltWritten reloadWritten
      apu.noise.envelope. control restarting divider decay
      apu.dmc. control sampleAddress sampleLength address bytesLeft buffer bufferFull shifter
        bitsLeft silent level irq playingSoon playing justEmptied timer
      apu.frameCounter. written fiveStep cycle step restartDelay flag acknowledged
      ports. shifters strobeWritten strobe lastReadAt lastPort lastBits
      . oam palette ram prgram nametables chr
      """;

  private static final String MMC5 =
      """
      prg factors prgMode ramLock
      video. banks chrMode chrHigh backgroundWrittenLast exramMode sources fillTile fillPalette
        split splitScroll splitBank tallSprites rendering column splitLine tileAttribute
      video.lines. target enabled inFrame pending line lastAddress repeats
      sound.pulse1. duty step period sweep sweepDivider sweepWritten timer
      sound.pulse1.length. enabled halted count haltWritten reloadWritten
      sound.pulse1.envelope. control restarting divider decay
      sound.pulse2. duty step period sweep sweepDivider sweepWritten timer
      sound.pulse2.length. enabled halted count haltWritten reloadWritten
      sound.pulse2.envelope. control restarting divider decay
      sound. clock level
      """;

  private ReleasedFields() {}

  public static StateLayout layout(Revision revision, int mapper) {
    List<String> names = new ArrayList<>();
    add(names, "", CONSOLE);
    add(names, "board.", board(mapper));
    return StateLayout.pinned(names, revision.number() == Revision.LATEST.number(), STORED_NAMES);
  }

  private static String board(int mapper) {
    return switch (mapper) {
      case 5 -> MMC5;
      case 1, 105, 155 -> "shifter control chr0 chr1 prg unlocked timer";
      case 2,
          3,
          7,
          11,
          13,
          30,
          34,
          66,
          70,
          71,
          72,
          77,
          78,
          79,
          86,
          87,
          89,
          92,
          93,
          94,
          97,
          111,
          113,
          140,
          152,
          180,
          184,
          185,
          232 ->
          "latch sectors step identifying oneScreen screen prg chr reads game registers";
      case 4, 37, 47, 118, 119 ->
          "registers select horizontal ramControl counter. reloadValue count reloading "
              + "enabled irq . game";
      case 9, 10 -> "prg chr mirroring latches";
      case 16, 153, 159 ->
          "prg chr mirroring reload counter. value counting irq . saveControl eeprom. "
              + "cells clock data output phase nextPhase bit shifter address";
      case 18 -> "prg chr mirroring reload counter. value counting irq . ramControl counterMask";
      case 19 ->
          "prg chr mirroring nametables counter irq protection sound. ram outputs port "
              + "channel timer";
      case 21, 22, 23, 25, 73 ->
          "prg chr mirroring timer. latch control count prescaler irq . control savedBit";
      case 24, 26 ->
          "prg chr mirroring timer. latch control count prescaler irq sound. controls "
              + "periods steps scale pulse1Timer pulse2Timer sawTimer";
      case 28 -> "select chr inner mode outer";
      case 31 -> "windows";
      case 32, 33, 48, 75 -> "prg chr mirroring counter. reloadValue count reloading enabled irq";
      case 64 ->
          "registers select mirroring reloadValue count prescaler reloading countsCycles "
              + "enabled irq";
      case 65 -> "prg chr mirroring reload counter. value counting irq . swapped";
      case 67 -> "prg chr mirroring reload counter. value counting irq . highWritten";
      case 68, 76, 80, 82, 88, 95, 154, 206, 207, 552 -> "registers select screen";
      case 69 ->
          "prg chr mirroring reload counter. value counting irq . command lowBank "
              + "irqEnabled sound. registers elapsed selected tones noise envelopeStep";
      case 85 ->
          "prg chr mirroring timer. latch control count prescaler irq sound. registers "
              + "selected";
      case 210 -> "prg chr mirroring ramEnabled";
      default -> "";
    };
  }

  private static void add(List<String> names, String owner, String list) {
    String part = "";
    for (StringTokenizer words = new StringTokenizer(list); words.hasMoreTokens(); ) {
      String word = words.nextToken();
      if (word.endsWith(".")) {
        part = word.equals(".") ? "" : word;
      } else {
        names.add(owner + part + word);
      }
    }
  }
}
