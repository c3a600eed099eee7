package twinpad.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.nes.InputWord;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.state.Snapshot;

class EmulatorTest {
  private final byte[] rom = Files.readAllBytes(Path.of("../static/game/builtin.nes"));
  private final Emulator nes = Emulator.load(rom);

  EmulatorTest() throws Exception {}

  @Test
  void itRunsAsTheConsoleDoesAndLookingChangesNothing() throws Exception {
    Nes plain = NesGame.open("game.nes", rom).powerOn();
    for (int frame = 0; frame < 60; frame++) {
      int pad = frame == 20 ? Pad.START : Pad.LEFT;
      plain.advance(InputWord.pads(pad, Pad.A), true);
      nes.runFrame(pad, Pad.A);
      for (int register : new int[] {0x2002, 0x2007, 0x4015, 0x4016}) {
        nes.peek(register);
      }
    }
    assertThat(nes.hash()).isEqualTo(Snapshot.format(Snapshot.of(plain).hash()));
    assertThat(nes.pixels()).isEqualTo(plain.pixels());
    assertThat(nes.ram()).isEqualTo(plain.dump(Memory.RAM));
    assertThat(nes.peek(0xFFFD)).isEqualTo(rom[16 + 0x3FFD] & 0xFF);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void afterAnyMixOfBranchesLoadsAndMoviesTheRecordingLeadsToThePresent(int seed) throws Exception {
    Random random = new Random(seed);
    List<SavePoint> points = new ArrayList<>(List.of(nes.snapshot()));
    Playback playback = nes.loadMovie(nes.saveMovie());
    for (int i = 0; i < 80; i++) {
      SavePoint point = points.get(random.nextInt(points.size()));
      switch (random.nextInt(16)) {
        case 0, 1 -> points.add(nes.snapshot());
        case 2 -> nes.snapshot(point);
        case 3 -> nes.restore(point);
        case 4 -> nes.pressReset();
        case 5 -> nes.loadState(nes.saveState());
        case 6 -> playback = nes.loadMovie(nes.saveMovie());
        case 7 -> playback.seek(random.nextInt(playback.firstFrame(), playback.lastFrame() + 1));
        case 8 -> playback.skipFrame();
        default -> run(random.nextInt(20), random.nextInt(256));
      }
      if (i % 10 == 9) {
        assertReplays();
      }
    }
  }

  @Test
  void aMovieIsVerifiedAsItPlaysAndEndsOnItsLastFrame() throws Exception {
    run(700, Pad.START);
    Playback movie = nes.loadMovie(nes.saveMovie());
    assertThat(nes.frame()).isZero();
    movie.seek(650);
    assertThat(movie.check()).isEqualTo(Playback.Check.PENDING);
    int played = 0;
    while (movie.runFrame()) {
      played++;
    }
    assertThat(played).isEqualTo(50);
    assertThat(movie.check()).isEqualTo(Playback.Check.VERIFIED);
    assertThatThrownBy(() -> movie.seek(701)).hasMessageContaining("from frame 0 to 700");
  }

  @Test
  void aPokeEndsTheRecordingUntilItIsTakenBackOrAnotherStarts() throws Exception {
    run(10, 0);
    SavePoint before = nes.snapshot();
    nes.poke(0x0FF0, 0x5A);
    assertThat(nes.ram()[0x7F0]).isEqualTo((byte) 0x5A);
    assertThatThrownBy(nes::saveMovie).hasMessageContaining("startRecording");
    nes.startRecording();
    run(10, Pad.START);
    assertReplays();
    nes.restore(before);
    assertReplays();
    assertThatThrownBy(() -> nes.poke(0x6000, 1)).hasMessage("There is no RAM at $6000.");
    assertThatThrownBy(() -> nes.peek(-1)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aSnapshotBringsItsSettingsAndOneOfAnotherGameIsRefused() throws Exception {
    Emulator pal = Emulator.of(NesGame.open("game.nes", rom).withRegion(Region.PAL));
    pal.runFrame();
    nes.restore(pal.snapshot());
    assertThat(nes.hash()).isEqualTo(pal.hash());
    assertThat(nes.framesPerSecond()).isLessThan(51);
    rom[100] ^= 1;
    Emulator other = Emulator.load(rom);
    assertThatThrownBy(() -> nes.restore(other.snapshot())).hasMessageContaining("another game");
    assertThatThrownBy(() -> nes.loadMovie(other.saveMovie())).hasMessageContaining("another game");
    assertThat(nes.hash()).isEqualTo(pal.hash());
  }

  private void run(int frames, int pad) {
    for (int i = 0; i < frames; i++) {
      nes.skipFrame(pad);
    }
  }

  private void assertReplays() throws Exception {
    Emulator viewer = Emulator.load(rom);
    Playback movie = viewer.loadMovie(nes.saveMovie());
    movie.seek(movie.lastFrame());
    assertThat(movie.check()).isEqualTo(Playback.Check.VERIFIED);
    assertThat(viewer.hash()).isEqualTo(nes.hash());
  }
}
