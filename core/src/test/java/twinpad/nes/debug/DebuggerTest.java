package twinpad.nes.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.ChangeIndex;
import twinpad.nes.Nes;
import twinpad.nes.NesProbe;
import twinpad.nes.Program;
import twinpad.nes.RandomGame;
import twinpad.nes.TestRom;
import twinpad.nes.WatchedConsole;
import twinpad.state.Snapshot;
import twinpad.timeline.Timeline;

class DebuggerTest {
  private static final int INC = 0xE6;
  private static final int DEC = 0xC6;
  private final Symbols symbols = new Symbols();
  private int leaf;
  private int branch;
  private int call;
  private int handler;

  /** The random game has NMIs, IRQs, both kinds of DMA, bank switches and resets. */
  @ParameterizedTest
  @ValueSource(ints = {4, 5})
  void stepsForwardAndAsManyBackPassThroughTheSameStates(int mapper) throws Exception {
    Random random = new Random(mapper);
    Timeline timeline = Timeline.startingAt(RandomGame.on(mapper, 0, mapper).powerOn());
    List<Long> frameHashes = new ArrayList<>();
    for (int frame = 0; frame < 12; frame++) {
      frameHashes.add(Snapshot.of(timeline.machine()).hash());
      timeline.record(RandomGame.input(random), false);
    }
    Debugger debugger = new Debugger(timeline);
    Map<String, CodePosition> events = new TreeMap<>();
    for (debugger.goTo(new CodePosition(0, 0)); debugger.position().frame() < 11; ) {
      CodePosition before = debugger.position();
      WatchedConsole console = debugger.console();
      int clock = console.clock();
      debugger.step();
      boolean frameEnd = debugger.position().step() == 0;
      events.put(
          frameEnd ? "frame" : console.clock() - clock > 500 ? "DMA" : console.last().name(),
          before);
      if (frameEnd) {
        assertThat(hash(debugger)).isEqualTo(frameHashes.get(debugger.position().frame()));
      }
    }
    assertThat(events).containsKeys("frame", "DMA", "NMI", "RESET");

    events.forEach(
        (event, position) -> {
          debugger.goTo(position);
          debugger.stepBack();
          Deque<Long> hashes = new ArrayDeque<>();
          for (int steps = 2 + random.nextInt(4); steps > 0; steps--) {
            hashes.push(hash(debugger));
            debugger.console().probe().peek(0x2000 + random.nextInt(0x4000));
            debugger.step();
          }
          for (long expected : hashes) {
            debugger.stepBack();
            assertThat(hash(debugger)).as(event).isEqualTo(expected);
          }
        });
  }

  /** These boards count cycles, watch fetches, or have registers that a read changes. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4, 5, 9, 16, 19, 21, 24, 64, 69, 85})
  void aWatchedConsoleThatIsPeekedAtReachesTheStatesOfAPlainOne(int mapper) throws Exception {
    Random random = new Random(mapper);
    Nes plain = TestRom.after(RandomGame.on(mapper, 0, mapper).powerOn(), 4, 0);
    WatchedConsole console = new WatchedConsole(plain);
    console.letChipsSleep(true);
    // A frame that was left half run must leave nothing behind.
    IntStream.range(0, 1000).forEach(unused -> console.step());
    long input = RandomGame.input(random);
    console.load(plain, input, false);
    while (!console.step()) {
      if (random.nextInt(200) == 0) {
        console
            .probe()
            .peek(random.nextBoolean() ? 0x4015 + random.nextInt(3) : random.nextInt(0x10000));
      }
    }
    plain.advance(input, false);
    assertThat(Snapshot.of(console.probe().machine()).hash()).isEqualTo(Snapshot.of(plain).hash());
  }

  @Test
  void aPeekSeesTheVblankFlagAndLeavesItSet() throws Exception {
    Timeline timeline = Timeline.startingAt(TestRom.running(new Program()));
    IntStream.range(0, 3).forEach(unused -> timeline.record(0, false));
    Debugger debugger = new Debugger(timeline);
    debugger.runToScanline(245, false);
    debugger.finish();
    NesProbe probe = debugger.console().probe();
    assertThat(probe.ppu().line()).isEqualTo(245);
    assertThat(List.of(probe.peek(0x2002) >> 7, probe.peek(0x3FFA) >> 7)).containsExactly(1, 1);
    debugger.runToScanline(100, true);
    debugger.finish();
    assertThat(debugger.position().frame()).isEqualTo(2);
    assertThat(debugger.console().probe().ppu().line()).isEqualTo(100);
  }

  @Test
  void overAndOutWorkInBothDirections() throws Exception {
    Debugger debugger = calling(20);
    debugger
        .breakpoints()
        .add(new Breakpoint(Breakpoint.Kind.EXECUTE, Spelling.address(leaf), "", symbols));
    debugger.run(true);
    assertThat(pc(debugger)).isEqualTo(leaf);
    assertThat(debugger.calls()).extracting(CallStack.Call::address).startsWith(branch, call);
    assertThat(debugger.calls().get(2).kind()).isEqualTo(WatchedConsole.Step.NMI);
    debugger.breakpoints().clear();
    debugger.stepOut(false);
    assertThat(pc(debugger)).isEqualTo(branch + 3);
    debugger.stepOut(true);
    assertThat(pc(debugger)).isEqualTo(call);
    CodePosition before = debugger.position();
    debugger.stepOver(false);
    assertThat(pc(debugger)).isEqualTo(call + 3);
    debugger.stepOver(true);
    debugger.finish();
    assertThat(debugger.position()).isEqualTo(before);
  }

  @Test
  void breakpointsStopAtTheSamePositionsInBothDirections() throws Exception {
    Debugger debugger = calling(30);
    debugger
        .breakpoints()
        .add(new Breakpoint(Breakpoint.Kind.WRITE, "0810", "value && value & 7 == 0", symbols));
    debugger.breakpoints().add(new Breakpoint(Breakpoint.Kind.NMI, "", "[$10] == 3", symbols));
    debugger
        .breakpoints()
        .add(new Breakpoint(Breakpoint.Kind.READ, "10-11", "frame == 9", symbols));
    List<CodePosition> stops = new ArrayList<>();
    List<Integer> addresses = new ArrayList<>();
    for (debugger.run(true); pc(debugger) > 0; debugger.run(true)) {
      stops.add(0, debugger.position());
      addresses.add(0, pc(debugger));
    }
    assertThat(addresses).containsExactly(handler, leaf, leaf, leaf, leaf);
    for (CodePosition stop : stops) {
      debugger.run(false);
      debugger.finish();
      assertThat(debugger.position()).isEqualTo(stop);
    }
    debugger.run(false);
    debugger.finish();
    assertThat(debugger.hit()).isNull();
    assertThat(debugger.position()).isEqualTo(new CodePosition(30, 0));
  }

  @Test
  void theWriterOfAByteThatChangedAndChangedBackWithinAFrameIsFound() throws Exception {
    Program program =
        new Program().store(0x20, 5).awaitWarmUp().awaitVblank().awaitVblank().raw(INC, 0x20);
    int culprit = program.here();
    program.raw(DEC, 0x20).awaitVblank().store(0x20, 5).store(0x2001, 0x1E);
    Timeline timeline =
        Timeline.startingAt(
            ChangeIndex.attachedTo(new TestRom(0, 0).program(program).open()).powerOn());
    IntStream.range(0, 1000).forEach(unused -> timeline.record(0, false));
    Debugger debugger = new Debugger(timeline);
    LastChange never = debugger.whoWrote(symbols.find("21"));
    debugger.finish();
    assertThat(never.sentence(symbols)).startsWith("No instruction has changed $0021");
    assertThat(debugger.position().frame()).isEqualTo(1000);

    LastChange register = debugger.whoWrote(symbols.find("2009"));
    debugger.finish();
    assertThat(register.sentence(symbols)).endsWith("wrote $1E to $2009");

    debugger.goTo(new CodePosition(1000, 0));
    LastChange change = debugger.whoWrote(symbols.find("$0820"));
    int turns = 0;
    while (debugger.work()) {
      turns++;
    }
    assertThat(turns).as("it runs few of the frames").isLessThan(200);
    assertThat(pc(debugger)).isEqualTo(culprit);
    assertThat(change.sentence(symbols))
        .isEqualTo("frame 4 " + Spelling.address(culprit) + " changed $0820 from $06 to $05");
  }

  @Test
  void aFramesRegisterWritesHaveTheirScanlines() throws Exception {
    Debugger debugger = calling(10);
    assertThat(debugger.registerWrites())
        .singleElement()
        .satisfies(
            write ->
                assertThat(List.of(write.scanline(), write.address(), write.value()))
                    .containsExactly(241, 0x2005, 7));
  }

  /** The NMI handler calls a branch, which calls a leaf, which counts in $10. */
  private Debugger calling(int frames) throws BadInputException {
    Program program = new Program();
    leaf = program.here();
    branch = program.raw(INC, 0x10, 0x60).here();
    handler = program.absolute(0x20, leaf).raw(0x60).nmiStartsHere().here();
    call = program.store(0x2005, 7).here();
    program
        .absolute(0x20, branch)
        .raw(0x40)
        .resetStartsHere()
        .store(0x10, 0)
        .awaitWarmUp()
        .store(0x2000, 0x80);
    Timeline timeline = Timeline.startingAt(TestRom.running(program));
    IntStream.range(0, frames).forEach(unused -> timeline.record(0, false));
    return new Debugger(timeline);
  }

  private static int pc(Debugger debugger) {
    debugger.finish();
    return debugger.console().probe().cpu().programCounter();
  }

  private static long hash(Debugger debugger) {
    return Snapshot.of(debugger.console().probe().machine()).hash();
  }
}
