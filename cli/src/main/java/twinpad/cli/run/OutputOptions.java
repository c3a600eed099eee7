package twinpad.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Endings;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.Printing;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.Pictures;
import twinpad.cli.play.FrameLog;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;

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
  private Map<String, Path> dumps = new LinkedHashMap<>();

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
    Machine machine = run.machine();
    for (String kind : dumps.keySet()) {
      if (!machine.memories().contains(lowerCase(kind))) {
        throw new BadInputException(
            "--dump: '" + kind + "' is not one of " + String.join(", ", machine.memories()) + ".");
      }
    }
    UserFiles.requireWritable(state, battery, screenshot, audio, printsReport() ? null : report);
    UserFiles.requireWritable(dumps.values().toArray(Path[]::new));
    if (!run.draws() && (screenshot != null || audio != null)) {
      String flag = screenshot != null ? "--screenshot" : "--audio";
      throw new BadInputException(
          flag + " cannot go with --engine blind, which makes no picture and no sound.");
    }
    if (battery != null && machine.battery().length == 0) {
      throw new BadInputException(
          "--sram-out has nothing to write: " + machine.game().title() + " has no battery save.");
    }
  }

  @Nullable FrameLog followFrames(Run run, Outputs files) throws BadInputException {
    if (frameLog == null) {
      return null;
    }
    FrameLog log = new FrameLog(frameLog, files);
    run.addListener(
        new Run.Listener() {
          @Override
          public void advanced(Machine machine, long input) throws IOException {
            log.write(machine, run.draws());
          }

          @Override
          public void jumped(Machine machine) throws IOException {
            boolean drawn = run.draws() && run.timeline().frame() > run.timeline().firstFrame();
            log.write(drawn ? run.drawn() : machine, drawn);
          }
        });
    return log;
  }

  SoundRecorder followSound(Run run) {
    SoundRecorder sound = new SoundRecorder(audio != null);
    if (run.draws()) {
      run.addListener(sound);
    }
    return sound;
  }

  private static String lowerCase(String kind) {
    return kind.toLowerCase(Locale.ROOT);
  }

  boolean printsReport() {
    return report != null && report.toString().equals("-");
  }

  void write(Run run, SoundRecorder sound, Report summary, Outputs files, PrintWriter out) {
    Machine machine = run.machine();
    note(run, sound, files);
    files.write(state, () -> StateFile.write(machine));
    files.write(battery, machine::battery);
    dumps.forEach((kind, file) -> files.write(file, () -> machine.memory(lowerCase(kind))));
    files.write(screenshot, () -> Pictures.png(run.drawn()));
    files.write(audio, sound::wav);
    if (printsReport()) {
      out.print(Printing.json(summary));
      out.flush();
    } else {
      files.write(report, () -> Printing.json(summary).getBytes(UTF_8));
    }
  }

  private void note(Run run, SoundRecorder sound, Outputs files) {
    files.note(Endings.remark(state, "tpstate"));
    files.note(Endings.remark(screenshot, "png"));
    files.note(Endings.remark(audio, "wav"));
    files.note(sound.remark());
    if (screenshot != null && run.timeline().frame() == run.timeline().firstFrame()) {
      files.note(screenshot + " is not the game's picture: there is none until a frame has run.");
    }
    dumps.forEach(
        (kind, file) -> {
          if (run.machine().memory(lowerCase(kind)).length == 0) {
            files.note(
                file
                    + " is empty: "
                    + run.machine().game().title()
                    + " has no "
                    + lowerCase(kind)
                    + ".");
          }
        });
  }
}
