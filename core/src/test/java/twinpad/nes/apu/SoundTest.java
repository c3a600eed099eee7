package twinpad.nes.apu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Program;
import twinpad.nes.Region;
import twinpad.nes.TestDisk;
import twinpad.nes.TestRom;
import twinpad.state.Snapshot;

/** Pitch and loudness of every channel, against the formulas and levels of the NESdev wiki. */
class SoundTest {
  private static final double CPU_HERTZ = 1_789_773;
  private static final double RATE = 48_000;

  /** The mixer's swing for a pulse at full volume. */
  private static final double FULL_PULSE = 95.88 / (8128.0 / 15 + 100);

  /** A wave of swing 1 has a fundamental of this amplitude. */
  private static final double SQUARE = 2 / Math.PI;

  private static final double TRIANGLE = 4 / (Math.PI * Math.PI);

  private static final String PULSE = "4015=01 4000=BF 4001=08 4002=FD 4003=00";
  private static final String NAMCO =
      "F800=80 4800=FF 4800=FF 4800=00 4800=00 F800=F8 4800=00 4800=00 4800=10 4800=00 4800=F8 4800=00 4800=00 4800=";
  private static final String FM =
      "9010=01 9030=21 9010=02 9030=3F 9010=05 9030=F0 9010=10 9030=22 9010=20 9030=19 9010=30 9030=0";

  @ParameterizedTest
  @CsvSource({
    "0, 4015=01 4000=BF 4001=08 4002=FD 4003=00, 4064, 0",
    "0, 4015=02 4004=BF 4005=08 4006=7E 4007=00, 2032, 0",
    "5, 5015=01 5000=BF 5002=FD 5003=00, 4064, 0",
    "24, 9000=7F 9001=FD 9002=80, 4064, 0",
    "26, A000=7F A002=7E A001=80, 2032, 0",
    "69, C000=00 E000=7F C000=07 E000=3E C000=08 E000=0C, 4064, -1.3",
    "69, C000=02 E000=7F C000=07 E000=3D C000=09 E000=0A, 4064, -7.3",
  })
  void aSquareWaveHasItsPeriodAndItsLevelBesideTheConsolesPulse(
      int mapper, String writes, int cycles, double decibels) throws BadInputException {
    assertTone(record(mapper, 0, writes), CPU_HERTZ / cycles, SQUARE * FULL_PULSE, decibels);
  }

  @Test
  void twoPulsesTogetherAreLessThanTwiceAsLoud() throws BadInputException {
    float[] sound =
        record(0, 0, "4015=03 4000=BF 4004=BF 4001=08 4005=08 4002=FD 4006=FD 4003=00 4007=00");
    assertTone(sound, CPU_HERTZ / 4064, SQUARE * 95.88 / (8128.0 / 30 + 100), 0);
  }

  @Test
  void theTriangleIsAnOctaveBelowAPulseOfTheSamePeriod() throws BadInputException {
    assertTone(
        record(0, 0, "4015=04 4008=FF 400A=7E 400B=00"),
        CPU_HERTZ / 4064,
        TRIANGLE * 159.79 / (8227.0 / 15 + 100),
        0.5);
  }

  @Test
  void aPalConsolePlaysLower() throws BadInputException {
    float[] sound = record(rom(0, 0, PULSE).open().withRegion(Region.PAL));
    assertTone(sound, 1_662_607.0 / 4064, SQUARE * FULL_PULSE, 0);
  }

  @Test
  void noiseSwingsByTheMixersLevelAndItsShortLoopHas93Steps() throws BadInputException {
    double swing = 159.79 / (8227.0 / 15 + 100) - 159.79 / (1 / (15.0 / 8227 + 15.0 / 12241) + 100);
    assertThat(rms(record(0, 0, "4015=08 400C=3F 400E=08 400F=00")))
        .isCloseTo(-swing / 2, withinPercentage(6));
    float[] loop = record(0, 0, "4015=08 400C=3F 400E=83 400F=00");
    double pitch = CPU_HERTZ / (32 * 93);
    assertThat(amplitude(loop, pitch)).isGreaterThan(20 * amplitude(loop, pitch * 1.05));
  }

  /** The sample's one byte is $0F: four steps up and four down, from a level of 64. */
  @Test
  void theDmcPlaysABitEveryPeriod() throws BadInputException {
    Program program = new Program().raw(0x0F).resetStartsHere();
    program.store(0x4011, 64).store(0x4010, 0x4F).store(0x4012, 0xC0).store(0x4015, 0x10);
    double swing =
        159.79 / (1 / (15.0 / 8227 + 72.0 / 22638) + 100)
            - 159.79 / (1 / (15.0 / 8227 + 64.0 / 22638) + 100);
    assertTone(
        record(new TestRom(0, 0).program(program).open()),
        CPU_HERTZ / (8 * 54),
        TRIANGLE * swing,
        0.2);
  }

  /** Seven steps of 42/8 make a sawtooth whose fundamental is 5.25 / sin(pi / 7) * sinc(pi / 7). */
  @Test
  void theVrc6SawtoothTakesFourteenSteps() throws BadInputException {
    assertTone(
        record(24, 0, "B000=2A B001=FF B002=80"),
        CPU_HERTZ / (14 * 256),
        FULL_PULSE / 15 * 5.25 * 7 / Math.PI,
        0);
  }

  @ParameterizedTest
  @CsvSource({"3, 0F, 1, 12", "4, 0F, 1, 16.5", "5, 0F, 1, 18.75", "3, 1F, 2, 6"})
  void namcoChannelsShareTheirTimeAndTheirVolume(
      int submapper, String last, int channels, double decibels) throws BadInputException {
    double pitch = CPU_HERTZ * 0x1000 / (15.0 * 65_536 * 8 * channels);
    assertTone(record(19, submapper, NAMCO + last), pitch, SQUARE * FULL_PULSE, decibels);
  }

  @ParameterizedTest
  @CsvSource({"0, 10.9", "4, -1.1"})
  void aVrc7SineFallsThreeDecibelsForEachStepOfVolume(int volume, double decibels)
      throws BadInputException {
    assertTone(record(85, 2, FM + volume), 49_716.0 * 0x122 / (1 << 15), FULL_PULSE / 2, decibels);
  }

  /** The filter takes 0.2 dB from this pitch. A bend of 16 at a gain of 32 adds half to it. */
  @ParameterizedTest
  @CsvSource({
    "32, 0, 0, 1, -0.2",
    "63, 2, 0, 1, -6.2",
    "8, 0, 0, 1, -12.2",
    "32, 0, 16, 1.5, -0.45"
  })
  void theDiskSystemsWaveHasItsPitchAndItsVolumes(
      int gain, int master, int bend, double factor, double decibels) throws BadInputException {
    Program program = new Program().store(0x4089, 0x80);
    for (int step = 0; step < 32; step++) {
      program.store(0x4040 + step, 63);
    }
    program
        .store(0x4089, master)
        .store(0x4080, 0x80 | gain)
        .store(0x4084, 0xA0)
        .store(0x4085, bend)
        .store(0x4083, 4);
    assertTone(
        record(TestDisk.running(program)),
        factor * CPU_HERTZ * 0x400 / 16 / 4096 / 64,
        SQUARE * 2.4 * FULL_PULSE,
        decibels);
  }

  /** The ninth harmonic of 12.4 kHz would fold down to 15.9 kHz, a ninth as loud as the note. */
  @Test
  void aHighNoteDoesNotAlias() throws BadInputException {
    float[] sound = record(0, 0, "4015=01 4000=BF 4001=08 4002=08 4003=00");
    double pitch = CPU_HERTZ / (16 * 9);
    for (int harmonic : new int[] {3, 5, 7, 9}) {
      double folded = Math.abs(harmonic * pitch - RATE * Math.round(harmonic * pitch / RATE));
      assertThat(amplitude(sound, folded)).isLessThan(amplitude(sound, pitch) / 300);
    }
  }

  @Test
  void blindFramesLeaveNoMarkOnTheSound() throws BadInputException {
    Nes straight = TestRom.after(rom(0, 0, PULSE).open().powerOn(), 3, 0);
    Nes rolledBack = TestRom.after(straight.game().powerOn(), 3, 0);
    Snapshot present = Snapshot.of(rolledBack);
    rolledBack.advance(0, false);
    present.restore(rolledBack);
    assertThat(TestRom.after(rolledBack, 1, 0).samples())
        .isEqualTo(TestRom.after(straight, 1, 0).samples());
  }

  private static void assertTone(
      float[] sound, double hertz, double amplitude, double decibelsAbove) {
    double measured = amplitude(sound, hertz);
    assertThat(20 * Math.log10(measured / amplitude))
        .as("decibels")
        .isCloseTo(decibelsAbove, within(0.35));
    assertThat(measured)
        .as("peak")
        .isGreaterThan(amplitude(sound, hertz + 0.5))
        .isGreaterThan(amplitude(sound, hertz - 0.5));
  }

  /** One frequency's amplitude, under a Hann window. */
  private static double amplitude(float[] sound, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < sound.length; i++) {
      double windowed = sound[i] * (1 - Math.cos(2 * Math.PI * i / sound.length));
      real += windowed * Math.cos(2 * Math.PI * hertz * i / RATE);
      imaginary += windowed * Math.sin(2 * Math.PI * hertz * i / RATE);
    }
    return 2 * Math.hypot(real, imaginary) / sound.length;
  }

  private static double rms(float[] sound) {
    return Math.sqrt(
        IntStream.range(0, sound.length)
            .mapToDouble(i -> sound[i] * sound[i])
            .average()
            .orElseThrow());
  }

  private static TestRom rom(int mapper, int submapper, String writes) {
    Program program = new Program();
    for (String write : writes.split(" ", -1)) {
      program.store(
          Integer.parseInt(write.substring(0, 4), 16), Integer.parseInt(write.substring(5), 16));
    }
    return new TestRom(mapper, submapper).program(program);
  }

  private static float[] record(int mapper, int submapper, String writes) throws BadInputException {
    return record(rom(mapper, submapper, writes).open());
  }

  /** Half a second, after the filter has settled. */
  private static float[] record(NesGame game) {
    Nes nes = TestRom.after(game.powerOn(), 10, 0);
    float[] sound = new float[24_000];
    for (int done = 0; done < sound.length; done += nes.sampleCount()) {
      nes.advance(0, true);
      System.arraycopy(
          nes.samples(), 0, sound, done, Math.min(nes.sampleCount(), sound.length - done));
    }
    return sound;
  }
}
