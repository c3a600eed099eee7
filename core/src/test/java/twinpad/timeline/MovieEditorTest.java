package twinpad.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.nes.Program;
import twinpad.nes.TestRom;
import twinpad.nes.cartridge.Cheat;
import twinpad.state.Snapshot;

class MovieEditorTest {
  private static final int CHEAT_ADDRESS = 0x700;
  private final List<Long> inputs = new ArrayList<>();
  private NesGame game;
  private MovieEditor editor;

  /**
   * The game adds up all that it reads of the pad, so any wrong input shows in every later hash.
   */
  @BeforeEach
  void record() throws Exception {
    Program program = new Program().nmiStartsHere().store(0x4016, 1).store(0x4016, 0);
    for (int button = 0; button < 8; button++) {
      program.absolute(0xAD, 0x4016).raw(0x4A, 0x26, 0x10, 0x65, 0x10, 0x65, 0x11, 0x85, 0x11);
    }
    game =
        new TestRom(0, 0)
            .program(program.raw(0x40).resetStartsHere().awaitWarmUp().store(0x2000, 0x80))
            .open();
    Timeline timeline = Timeline.startingAt(game.powerOn());
    for (int frame = 0; frame < 200; frame++) {
      inputs.add(frame / 7L);
      timeline.record(frame / 7, false);
    }
    editor = new MovieEditor(timeline);
  }

  @Test
  void anyEditsGiveTheHashesOfAStraightRunOfTheEditedInput() throws Exception {
    Random random = new Random(1);
    Deque<List<Long>> history = new ArrayDeque<>();
    for (int round = 0; round < 60; round++) {
      int from = random.nextInt(inputs.size() - 20);
      int to = from + 1 + random.nextInt(10);
      int at = random.nextInt(inputs.size() - 20);
      List<Long> copied = List.copyOf(inputs.subList(from, to));
      history.push(List.copyOf(inputs));
      editor.copy(from, to);
      switch (round % 6) {
        case 0 -> {
          long value = ~inputs.get(from) & 0x81;
          editor.set(from, to, 0x81, value);
          inputs.subList(from, to).replaceAll(word -> (word & ~0x81) | value);
        }
        case 1 -> {
          editor.insert(from, to - from);
          inputs.addAll(from, Collections.nCopies(to - from, 0L));
        }
        case 2 -> {
          editor.delete(from, to);
          inputs.subList(from, to).clear();
        }
        case 3 -> {
          editor.paste(at, true);
          inputs.addAll(at, copied);
        }
        case 4 -> {
          editor.paste(at, false);
          Collections.copy(inputs.subList(at, at + copied.size()), copied);
        }
        default -> {
          editor.undo();
          editor.undo();
          editor.redo();
          history.pop();
          inputs.clear();
          inputs.addAll(history.pop());
        }
      }
      assertThat(editor.timeline().lastFrame()).isEqualTo(inputs.size());
      int frame = random.nextInt(inputs.size() + 1);
      assertThat(hashAt(frame)).as("round %d", round).isEqualTo(straight(frame, -1));
    }
    assertVerifies();
  }

  @Test
  void anEditKeepsTheKeyframesBeforeIt() throws Exception {
    editor.set(170, 171, 0x80, 0x80);
    assertThat(editor.timeline().indexedTo()).isEqualTo(170);
    assertThat(editor.timeline().seekCost(175)).isLessThanOrEqualTo(32);
  }

  @Test
  void aCheatStaysOnItsFrameThroughEarlierEditsAndAFile() throws Exception {
    editor.adjust(100, plain -> cheating(NesGame.from(plain)));
    assertThat(hashAt(150)).isEqualTo(straight(150, 100));
    editor.insert(10, 5);
    inputs.addAll(10, Collections.nCopies(5, 0L));
    ByteWriter file = new ByteWriter();
    editor.write(file);
    assertThat(hashAt(150)).isEqualTo(straight(150, 105));
    editor.undo();
    editor.undo();
    assertThat(NesGame.from(editor.gameAt(150)).cheats()).isEmpty();

    editor = MovieEditor.read(new ByteReader(file.toArray(), "It"), game);
    assertThat(hashAt(205)).isEqualTo(straight(205, 105));
    assertVerifies();
  }

  @Test
  void theMovieAsOpenedStaysATakeAndMarkersFollowTheirFrames() throws Exception {
    long original = hashAt(200);
    editor.mark(50, " boss ");
    editor.joinEdits(true);
    editor.delete(10, 20);
    editor.set(300, 301, 1, 1);
    editor.joinEdits(false);
    assertThat(editor.takes())
        .extracting(Take::name, Take::length)
        .containsExactly(tuple("As opened", 200), tuple("Take 1", 301));
    assertThat(editor.markers()).isEqualTo(Map.of(40, "boss"));
    assertThat(hashAt(200)).isNotEqualTo(original);

    editor.choose(editor.takes().get(0));
    assertThat(hashAt(200)).isEqualTo(original);
    editor.choose(editor.takes().get(1));
    editor.undo();
    assertThat(editor.markers()).isEqualTo(Map.of(50, "boss"));
    assertThat(editor.canUndo()).isFalse();
  }

  private void assertVerifies() throws BadInputException {
    Timeline edited = editor.timeline();
    edited.index(Integer.MAX_VALUE);
    Timeline replay =
        Timeline.of(MovieFile.read(MovieFile.write(edited.movie(0, edited.lastFrame()))), game);
    replay.index(Integer.MAX_VALUE);
    assertThat(replay.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
  }

  private long hashAt(int frame) {
    editor.timeline().seek(frame);
    return Snapshot.of(editor.timeline().machine()).hash();
  }

  private long straight(int frames, int cheatFrom) throws BadInputException {
    Machine machine = game.powerOn();
    for (int frame = 0; frame < frames; frame++) {
      machine = frame == cheatFrom ? machine.continuedAs(cheating(game)) : machine;
      machine.advance(inputs.get(frame), false);
    }
    return Snapshot.of(machine).hash();
  }

  private static NesGame cheating(NesGame plain) throws BadInputException {
    return plain.withCheats(List.of(new Cheat(CHEAT_ADDRESS, 9, Cheat.ALWAYS)));
  }
}
