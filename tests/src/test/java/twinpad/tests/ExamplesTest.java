package twinpad.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two bots, built outside the checkout against what a user would install. */
class ExamplesTest {
  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final String GAME = ROOT.resolve("static/game/builtin.nes").toString();

  @TempDir static Path folder;

  @BeforeAll
  static void installThePackage() throws Exception {
    run(ROOT, "npm", "pack", "--silent", "--pack-destination", folder.toString());
    Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
    run(folder, "npm", "install", "--offline", "--no-audit", "./twinpad-0.1.0.tgz");
  }

  @Test
  void bothBotsFindTheSameWinningMovie() throws Exception {
    Files.copy(ROOT.resolve("examples/node-bot/bot.mjs"), folder.resolve("bot.mjs"));
    Files.copy(
        ROOT.resolve("examples/java-bot/src/main/java/bot/Bot.java"), folder.resolve("Bot.java"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String core = ROOT.resolve("core/target/core-0.1.0.jar").toString();

    assertThat(run(folder, "node", "bot.mjs", GAME, "node.tpmovie"))
        .startsWith("Won at frame")
        .isEqualTo(run(folder, java, "-cp", core, "Bot.java", GAME, "java.tpmovie"));

    assertThat(folder.resolve("node.tpmovie"))
        .hasSameBinaryContentAs(folder.resolve("java.tpmovie"));
    assertThat(
            run(
                folder,
                java,
                "-jar",
                ROOT.resolve("cli/target/twinpad.jar").toString(),
                "run",
                GAME,
                "--engine",
                "blind",
                "--play",
                "node.tpmovie",
                "--assert",
                "[$48] == 5 && [$49] == 0"))
        .startsWith("Verified");
  }

  @Test
  void theDeclarationsServeAProgramWithoutADomAndCatchItsMistakes() throws Exception {
    Path compiler = ROOT.resolve("node_modules/typescript/bin/tsc");
    assumeTrue(Files.exists(compiler), "npm install has not been run");
    Files.writeString(
        folder.resolve("typed.ts"),
        """
    import { createConsole, Pad, type Playback } from 'twinpad';
    const nes = await createConsole(new Uint8Array());
    nes.runFrame(Pad.A | Pad.LEFT);
    const sum: number = nes.peek(0) + nes.ram[1];
    const movie: Playback = nes.loadMovie(nes.saveMovie());
    // @ts-expect-error
    nes.poke('lives', sum);
    // @ts-expect-error
    movie.check === 'right';
    """);
    assertThat(
            run(
                folder,
                "node",
                compiler.toString(),
                "--noEmit",
                "--strict",
                "--module",
                "nodenext",
                "--target",
                "es2022",
                "--lib",
                "es2022",
                "typed.ts"))
        .isEmpty();
  }

  private static String run(Path in, String... command) throws Exception {
    Process process =
        new ProcessBuilder(command).directory(in.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
