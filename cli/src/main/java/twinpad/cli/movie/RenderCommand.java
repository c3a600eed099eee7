package twinpad.cli.movie;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Endings;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.Pictures;
import twinpad.cli.play.MovieSource;
import twinpad.cli.play.Pcm;
import twinpad.timeline.Timeline;

@Command(
    name = "render",
    description = "Render a movie to a GIF, a WAV, or through ffmpeg to a video with sound.",
    sortOptions = false)
public final class RenderCommand implements Callable<Integer> {
  private static final List<String> VIDEOS = List.of("mp4", "webm", "mkv", "mov");
  private static final int MAX_SCALE = 8;

  @Spec private CommandSpec spec;
  @Mixin private Excerpt excerpt;

  @Parameters(
      index = "2",
      paramLabel = "OUTPUT",
      description = "Ends in .gif, .wav, .mp4, .webm, .mkv or .mov.")
  private Path output;

  @Option(names = "--scale", paramLabel = "N", description = "Make each pixel N by N, up to 8 (2).")
  private int scale = 2;

  @Option(names = "--no-sprite-limit", description = "Draw every sprite of a line.")
  private boolean noSpriteLimit;

  @Override
  public Integer call() throws BadInputException, IOException, InterruptedException {
    String ending = Endings.of(output);
    if (!ending.equals("gif") && !ending.equals("wav") && !VIDEOS.contains(ending)) {
      throw new BadInputException(
          output + ": The name must end in .gif, .wav, .mp4, .webm, .mkv or .mov.");
    }
    if (scale < 1 || scale > MAX_SCALE) {
      throw new BadInputException("--scale must be from 1 to " + MAX_SCALE + ".");
    }
    UserFiles.requireWritable(output);
    if (VIDEOS.contains(ending)) {
      Ffmpeg.requireInstalled();
    }
    MovieSource.Opened opened = excerpt.open();
    Timeline timeline = opened.timeline();
    if (excerpt.from(timeline) == excerpt.to(timeline)) {
      throw new BadInputException("There is no frame to render.");
    }
    timeline.setUpMachinesWith(
        machine -> {
          Pictures.drawIndices(machine);
          Pcm.setUp(machine);
          machine.liftSpriteLimit(noSpriteLimit);
        });

    try (Scratch scratch = new Scratch()) {
      switch (ending) {
        case "gif" -> copy(gif(timeline, scratch.file("picture.gif")));
        case "wav" -> wav(sound(timeline, scratch));
        default -> copy(video(timeline, scratch, scratch.file("video." + ending)));
      }
    }
    spec.commandLine().getErr().println(opened.verdict());
    return opened.differs() ? ExitCode.SOFTWARE : ExitCode.OK;
  }

  private Path gif(Timeline timeline, Path file) throws IOException {
    try (AnimatedGif gif = new AnimatedGif(file, timeline.machine().game(), scale)) {
      play(timeline, machine -> gif.add(Pictures.rgb(machine)));
    }
    return file;
  }

  private Path sound(Timeline timeline, Scratch scratch) throws IOException {
    Path file = scratch.file("sound.pcm");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      play(timeline, machine -> out.write(Pcm.of(machine)));
    }
    return file;
  }

  private void wav(Path pcm) throws BadInputException, IOException {
    try (InputStream in = Files.newInputStream(pcm)) {
      UserFiles.write(output, out -> Pcm.writeWav(in, Files.size(pcm) / 2, out));
    }
  }

  /** ffmpeg has one standard input, so the movie is played for its sound first. */
  private Path video(Timeline timeline, Scratch scratch, Path file)
      throws IOException, InterruptedException {
    Path sound = sound(timeline, scratch);
    try (Ffmpeg ffmpeg =
        new Ffmpeg(timeline.machine().game(), scale, sound, file, scratch.file("log"))) {
      play(timeline, machine -> ffmpeg.add(Pictures.rgb(machine)));
      ffmpeg.finish();
    }
    return file;
  }

  private void play(Timeline timeline, Excerpt.Viewer viewer) throws IOException {
    excerpt.play(timeline, true, spec.commandLine().getErr(), viewer);
  }

  private void copy(Path made) throws BadInputException, IOException {
    UserFiles.write(output, out -> Files.copy(made, out));
  }
}
