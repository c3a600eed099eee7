package twinpad.cli.movie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Shell;

class MovieCommandsTest {
  private static final String MATCH =
      "run ~/game.nes --frames 200 --input 20:start,140-190:right+a,150:p2.b";
  private Shell shell;

  @BeforeEach
  void record(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
    shell.succeeds(MATCH + " --record ~/m.tpmovie --screenshot ~/end.png --audio ~/run.wav");
  }

  @Test
  void aMovieComesBackByteForByteThroughEveryFormat() throws IOException {
    String from = "m.tpmovie";
    for (String to : List.of("a.fm2", "b.BK2", "c.txt", "d.tpmovie")) {
      assertThat(shell.succeeds("convert ~/game.nes ~/" + from + " ~/" + to).err())
          .doesNotContain("note");
      from = to;
    }
    assertThat(shell.read("d.tpmovie")).isEqualTo(shell.read("m.tpmovie"));
    assertThat(shell.lines("c.txt")).hasSize(200).element(150).isEqualTo("81 02");
  }

  @Test
  void anExcerptVerifiesAndWhatAFormatLosesIsSaid() throws IOException {
    shell.succeeds("convert ~/game.nes ~/m.tpmovie ~/part.tpmovie --from 100 --to 160");
    assertThat(shell.succeeds("verify ~/game.nes ~/part.tpmovie").out()).contains("frame 160");
    assertThat(shell.succeeds("convert ~/game.nes ~/part.tpmovie ~/part.txt").err())
        .contains("no settings and no state");
    shell.refuses("convert ~/game.nes ~/part.tpmovie ~/x.bk2", "from power-on");
    shell.refuses("convert ~/game.nes ~/m.tpmovie ~/x.txt --to 201", "from frame 0 to 200");
    shell.refuses("convert ~/game.nes ~/m.tpmovie ~/x.gif", "twinpad render");
    shell.succeeds("run ~/game.nes --frames 20 --reset-at 10 --record ~/reset");
    shell.refuses("convert ~/game.nes ~/reset ~/x.txt", "line 11");
    assertThat(shell.path("x.txt")).doesNotExist();
  }

  @Test
  void aContinuedMovieIsTheOneThatAStraightRunRecords() throws IOException {
    shell.succeeds(
        "run ~/game.nes --frames 200 --input 20:start,140-159:right+a,150:p2.b,170-180:up --record ~/straight");
    shell.succeeds(
        "run ~/game.nes --continue ~/m.tpmovie --from 160 --frames 40 --input 170-180:up --record ~/again");
    assertThat(shell.read("again")).isEqualTo(shell.read("straight"));

    String answers =
        shell
            .typing(
                "continue ~/m.tpmovie\nseek 160\nrun 10\npress up 11\nrun 19\nmovie ~/typed.tpmovie\npeek fffc 2",
                "run ~/game.nes --interactive")
            .out();
    assertThat(answers)
        .doesNotContain("error")
        .contains(
            "\"verdict\":\"verified\"",
            HexFormat.of().formatHex(shell.read("game.nes"), 16 + 0x3FFC, 16 + 0x3FFE));
    assertThat(shell.read("typed.tpmovie")).isEqualTo(shell.read("straight"));
    shell.refuses("run ~/game.nes --continue ~/m.tpmovie --from 201", "from frame 0 to 200");
  }

  @Test
  void renderedSoundIsThatOfTheRun() throws IOException {
    shell.succeeds("render ~/game.nes ~/m.tpmovie ~/m.wav");
    assertThat(shell.read("m.wav")).isEqualTo(shell.read("run.wav"));
  }

  @Test
  void ffmpegFindsThatAGifTakesAsLongAsTheGameAndEndsOnItsLastPicture() throws Exception {
    shell.succeeds("render ~/game.nes ~/m.tpmovie ~/m.gif --scale 1");
    assertThat(probe("m.gif").getAsJsonObject("format").get("duration").getAsDouble())
        .isBetween(3.30, 3.35);
    tool("ffmpeg -v error -i m.gif -update 1 last.png");
    assertThat(pixels("last.png")).isEqualTo(pixels("end.png"));
  }

  @Test
  void aVideoHasEveryFrameAndItsSound() throws Exception {
    tool("ffmpeg -version");
    shell.succeeds("render ~/game.nes ~/m.tpmovie ~/m.mp4 --from 140");
    Map<String, JsonObject> streams = new HashMap<>();
    probe("m.mp4")
        .getAsJsonArray("streams")
        .forEach(
            stream ->
                streams.put(
                    stream.getAsJsonObject().get("codec_type").getAsString(),
                    stream.getAsJsonObject()));
    assertThat(streams.get("video").get("nb_frames").getAsInt()).isEqualTo(60);
    assertThat(streams.get("video").get("width").getAsInt()).isEqualTo(512);
    assertThat(streams.get("audio").get("duration").getAsDouble()).isBetween(0.97, 1.03);
  }

  private int[] pixels(String name) throws IOException {
    BufferedImage image = ImageIO.read(shell.path(name).toFile());
    return image.getRGB(0, 0, 256, 240, null, 0, 256);
  }

  private JsonObject probe(String name) throws Exception {
    return JsonParser.parseString(
            tool("ffprobe -v error -of json -show_format -show_streams " + name))
        .getAsJsonObject();
  }

  private String tool(String line) throws Exception {
    Process tool =
        new ProcessBuilder("sh", "-c", line)
            .directory(shell.path("").toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assumeTrue(tool.waitFor() != 127, "ffmpeg is not installed");
    assertThat(tool.exitValue()).as(output).isZero();
    return output;
  }
}
