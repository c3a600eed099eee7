package twinpad.cli.movie;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.NesFiles;
import twinpad.cli.play.MovieFormat;
import twinpad.cli.play.MovieSource;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;

@Command(
    name = "convert",
    description = "Convert a movie between .tpmovie, .fm2, .bk2 and the input text.",
    sortOptions = false)
public final class ConvertCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private Excerpt excerpt;

  @Parameters(
      index = "2",
      paramLabel = "OUTPUT",
      description = "Ends in .tpmovie, .fm2, .bk2 or .txt.")
  private Path output;

  @Override
  public Integer call() throws BadInputException, IOException {
    PrintWriter errors = spec.commandLine().getErr();
    MovieFormat format = MovieFormat.of(output);
    UserFiles.requireWritable(output);
    MovieSource.Opened opened = excerpt.open();
    Timeline timeline = opened.timeline();
    excerpt.play(timeline, false, errors, machine -> {});

    Movie part = timeline.movie(excerpt.from(timeline));
    Game plain = excerpt.game();
    byte[] content = format.write(part, plain);
    UserFiles.write(output, content);
    errors.println(opened.verdict());

    Outputs files = new Outputs(errors);
    boolean faithful = true;
    if (format == MovieFormat.TXT) {
      files.note(
          part.startsFromPowerOn()
                  && part.game().equals(plain.id())
                  && part.spanStarts().size() == 1
              ? null
              : "The input text holds no settings and no state. It plays as the movie did only with the same options, and from the same start.");
    } else if (format != MovieFormat.TPMOVIE) {
      faithful =
          playsAlike(part, NesFiles.movie(output.toString(), content, plain), timeline.machine());
      files.note(
          faithful
              ? null
              : output
                  + " does not end as the movie does. Its format has no place for buttons held in the frame of a power-on or a Reset, nor for the choice of console or revision.");
    }
    return opened.differs() || !faithful ? ExitCode.SOFTWARE : ExitCode.OK;
  }

  /** Whether what was written and read again leads to the RAM that the original ends with. */
  private static boolean playsAlike(Movie original, Movie copy, Machine end)
      throws BadInputException {
    if (copy.game().equals(original.game())
        && copy.length() == original.length()
        && IntStream.range(0, copy.length())
            .allMatch(frame -> copy.input(frame) == original.input(frame))) {
      return true;
    }
    Machine machine = copy.start(end.game());
    for (int frame = 0; frame < original.length(); frame++) {
      machine.advance(copy.input(frame), false);
    }
    String ram = end.memories().get(0);
    return Arrays.equals(machine.memory(ram), end.memory(ram));
  }
}
