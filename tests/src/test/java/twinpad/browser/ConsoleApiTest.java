package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.machine.StateFile;
import twinpad.nes.InputWord;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.state.Snapshot;

class ConsoleApiTest extends BrowserTest {
  /** Runs a script with {@code nes}, a console on the built-in game, in a page of no player. */
  private Object run(String backend, Object argument, String script) {
    Page page = visitor().page;
    page.navigate(url() + "twinpad.js");
    return page.evaluate(
        """
        async ({ backend, argument }) => {
          const { createConsole } = await import('./twinpad.js');
          const rom = new Uint8Array(await (await fetch('game/builtin.nes')).arrayBuffer());
          const nes = await createConsole(rom, { backend });
          if (nes.backend !== backend) throw new Error(nes.backend);
        """
            + script
            + "}",
        Map.of("backend", backend, "argument", argument));
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void everyFrameHasTheHashOfTheJvmAndTheLastHasItsPictureAndState(String backend)
      throws Exception {
    Nes nes = NesGame.open("builtin.nes", builtInGame()).powerOn();
    Random random = new Random(3);
    List<Integer> pads = new ArrayList<>();
    List<Object> expected = new ArrayList<>();
    int held = 0;
    for (int frame = 0; frame < 900; frame++) {
      held = frame == 30 ? 8 : frame % 10 == 1 ? random.nextInt(1 << 16) & 0xF3F3 : held;
      pads.add(held);
      nes.advance(InputWord.pads(held, held >> 8), true);
      expected.add(Snapshot.format(Snapshot.of(nes).hash()));
    }
    expected.add(Arrays.hashCode(nes.pixels()));
    expected.add(Base64.getEncoder().encodeToString(StateFile.write(nes)));

    Object actual =
        run(
            backend,
            pads,
            """
            const hashes = argument.map((pads, frame) => {
              nes[frame % 3 === 0 ? 'skipFrame' : 'runFrame'](pads & 255, pads >> 8);
              return nes.hash();
            });
            const pixels = new Int32Array(nes.pixels.slice().buffer);
            const picture = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 1);
            return [...hashes, picture, btoa(String.fromCharCode(...nes.saveState()))];
            """);
    assertThat(actual).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void snapshotsAndStatesBringAMomentBackAndSoundIsMadeAt48Kilohertz(String backend) {
    Object results =
        run(
            backend,
            0,
            """
            let samples = 0, loudest = 0;
            for (let i = 0; i < 120; i++) {
              nes.runFrame(0, 0);
              samples += nes.samples.length;
              loudest = Math.max(loudest, ...nes.samples);
            }
            const [hash, snapshot, state] = [nes.hash(), nes.snapshot(), nes.saveState()];
            const returnsBy = (action) => (nes.runFrame(8, 0), action(), nes.hash() === hash);
            return [
              returnsBy(() => nes.restore(snapshot)), returnsBy(() => nes.loadState(state)),
              nes.frame, Math.round(samples / 120 * nes.framesPerSecond / 1000), loudest > 0.01,
            ];
            """);
    assertThat(results).isEqualTo(List.of(true, true, 120, 48, true));
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void memoryIsReadAndWrittenAndMoviesAreRecordedAndPlayed(String backend) {
    Object results =
        run(
            backend,
            0,
            """
            const refusal = (action) => { try { action(); } catch (error) { return error.message; } };
            const ram = nes.ram;
            for (let i = 0; i < 90; i++) nes.runFrame(i === 30 ? 8 : 0);
            const [hash, picture, file] = [nes.hash(), nes.pixels.join(), nes.saveMovie()];
            const follows = ram.some(Boolean) && ram.every((byte, address) => byte === nes.peek(address + 0x800));
            [0x2002, 0x2007, 0x4015, 0x4016].forEach((register) => nes.peek(register));
            const unharmed = nes.hash() === hash && nes.peek(0xfffd) === rom[16 + 0x3ffd];

            nes.poke(0x7f0, 7);
            ram[0x7f1] = 9;
            nes.skipFrame();
            const poked = [ram[0x7f0], nes.peek(0x7f1)];
            const refusals = [() => nes.saveMovie(), () => nes.poke(0x8000, 1), () => nes.peek('lives'), () => nes.loadMovie(rom)].map(refusal);

            const movie = nes.loadMovie(file);
            const atStart = [nes.frame, ram[0x7f0], movie.check];
            movie.seek(80);
            while (movie.runFrame());
            return [follows, unharmed, poked, refusals, atStart, movie.check, nes.hash() === hash, nes.pixels.join() === picture].join('|');
            """);

    assertThat((String) results)
        .startsWith("true|true|7,9|")
        .containsSubsequence("startRecording", "no RAM at $8000", "whole number", "not a .tpmovie")
        .endsWith("|0,0,pending|verified|true|true");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void badInputThrowsAnErrorThatNamesTheCauseAndHarmsNothing(String backend) {
    Object messages =
        run(
            backend,
            0,
            """
            const refusal = async (action) => { try { await action(); } catch (error) { return error.message; } };
            const other = await createConsole(rom.with(100, rom[100] ^ 1), { backend });
            const hash = nes.hash();
            return [
              await refusal(() => createConsole(new Uint8Array(99), { backend })),
              await refusal(() => nes.loadState(other.saveState())),
              await refusal(() => nes.restore(other.snapshot())),
              await refusal(() => nes.restore({})),
              nes.hash() === hash,
            ].join('|');
            """);
    assertThat((String) messages)
        .containsSubsequence("not a NES game", "another game", "another game", "not a snapshot")
        .endsWith("true");
  }
}
