package twinpad.cli.movie;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.cli.play.Pcm;
import twinpad.machine.Game;

/**
 * A running ffmpeg, which encodes the pictures that it is given, with the codecs that it takes for
 * the file's ending.
 */
final class Ffmpeg implements AutoCloseable {
  private final Process process;
  private final Path log;
  private final ByteBuffer picture;

  /** {@code sound} is a file of {@link Pcm}. */
  Ffmpeg(Game game, int scale, Path sound, Path video, Path log) throws IOException {
    this.log = log;
    picture = ByteBuffer.allocate(game.pictureWidth() * game.pictureHeight() * Integer.BYTES);
    List<String> command = new ArrayList<>();
    addWords(command, "ffmpeg -loglevel error -f s16le -ac 1 -ar " + Pcm.SAMPLE_RATE + " -i");
    command.add(sound.toString());
    addWords(
        command,
        "-f rawvideo -pixel_format 0rgb -framerate "
            + game.framesPerSecond()
            + " -video_size "
            + game.pictureWidth()
            + "x"
            + game.pictureHeight()
            + " -i -");
    // Players guess the colour matrix from the size unless it is named, and many take only yuv420p.
    addWords(
        command,
        "-vf scale=iw*"
            + scale
            + ":-1:flags=neighbor:out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p -crf 18");
    command.add(video.toString());
    process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  static void requireInstalled() throws BadInputException, InterruptedException {
    try {
      new ProcessBuilder("ffmpeg", "-version")
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .waitFor();
    } catch (IOException missing) {
      throw new BadInputException(
          "A video needs ffmpeg on the PATH. A .gif and a .wav need nothing.");
    }
  }

  void add(int[] rgb) throws IOException {
    picture.asIntBuffer().put(rgb);
    try {
      process.getOutputStream().write(picture.array());
    } catch (IOException ended) {
      throw failure();
    }
  }

  void finish() throws IOException, InterruptedException {
    try {
      process.getOutputStream().close();
    } catch (IOException ended) {
      throw failure();
    }
    if (process.waitFor() != 0) {
      throw failure();
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  private IOException failure() throws IOException {
    return new IOException("ffmpeg failed: " + new String(Files.readAllBytes(log), UTF_8).strip());
  }

  private static void addWords(List<String> command, String words) {
    command.addAll(List.of(words.split(" ", -1)));
  }
}
