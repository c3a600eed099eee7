package twinpad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.Memory;
import twinpad.nes.Nes;

/** The files that a run writes. */
final class OutputOptions {
  @Option(names = "--save-state", paramLabel = "F", description = "End by writing a .tpstate.")
  private @Nullable Path state;

  @Option(names = "--sram-out", paramLabel = "F", description = "End by writing raw battery RAM.")
  private @Nullable Path battery;

  @Option(
      names = "--frame-log",
      paramLabel = "F",
      description = "A line a frame: FRAME PICTURE RAM STATE.")
  private @Nullable Path frameLog;

  @Option(
      names = "--dump",
      paramLabel = "KIND=F",
      description = "End by writing ram, prgram, nametables, oam, palette or chr. Repeatable.")
  private Map<Memory, Path> dumps = new LinkedHashMap<>();

  @Option(names = "--screenshot", paramLabel = "F", description = "The last picture, as PNG.")
  private @Nullable Path screenshot;

  @Option(names = "--audio", paramLabel = "F", description = "The sound, as WAV.")
  private @Nullable Path audio;

  @Option(
      names = "--report",
      paramLabel = "F",
      description = "A JSON report; - is standard output.")
  private @Nullable Path report;

  /** Refuses, before the run, what could not be written after it. */
  void check(Run run) throws BadInputException {
    Nes nes = run.nes();
    UserFiles.requireWritable(state, battery, screenshot, audio, printsReport() ? null : report);
    UserFiles.requireWritable(dumps.values().toArray(Path[]::new));
    if (!run.draws() && (screenshot != null || audio != null)) {
      String flag = screenshot != null ? "--screenshot" : "--audio";
      throw new BadInputException(
          flag + " cannot go with --engine blind, which makes no picture and no sound.");
    }
    if (battery != null && nes.battery().length == 0) {
      throw new BadInputException(
          "--sram-out has nothing to write: " + nes.game().title() + " has no battery save.");
    }
  }

  @Nullable FrameLog followFrames(Run run) throws BadInputException {
    if (frameLog == null) {
      return null;
    }
    FrameLog log = new FrameLog(frameLog);
    run.addFollower(
        new Run.Follower() {
          @Override
          public void advanced(Nes nes, long input) throws IOException {
            log.write(nes, run.draws());
          }

          @Override
          public void jumped(Nes nes) throws IOException {
            log.write(nes, run.draws() && nes.frame() > run.timeline().firstFrame());
          }
        });
    return log;
  }

  Sound followSound(Run run) {
    Sound sound = new Sound(audio != null);
    if (run.draws()) {
      run.addFollower((nes, input) -> sound.add(nes));
    }
    return sound;
  }

  private boolean printsReport() {
    return report != null && report.toString().equals("-");
  }

  void write(Nes nes, Sound sound, Report summary, PrintWriter out)
      throws BadInputException, IOException {
    if (state != null) {
      UserFiles.write(state, StateFile.write(nes));
    }
    if (battery != null) {
      UserFiles.write(battery, nes.battery());
    }
    for (Map.Entry<Memory, Path> dump : dumps.entrySet()) {
      UserFiles.write(dump.getValue(), nes.dump(dump.getKey()));
    }
    if (screenshot != null) {
      UserFiles.write(screenshot, Pictures.png(nes));
    }
    if (audio != null) {
      UserFiles.write(audio, sound.wav());
    }
    if (printsReport()) {
      out.print(Report.json(summary));
      out.flush();
    } else if (report != null) {
      UserFiles.write(report, Report.json(summary).getBytes(UTF_8));
    }
  }
}
