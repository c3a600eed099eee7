package twinpad.cli.netplay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import twinpad.cli.play.Poke;
import twinpad.cli.trace.TraceOptions;

/** The options that {@code host} and {@code join} share. */
final class NetplayOptions {
  @Option(names = "--name", paramLabel = "NAME", description = "What the others see you called.")
  String name = "";

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Leave after N confirmed frames. Default: when the others have left.")
  @Nullable Integer frames;

  @Option(
      names = "--input-file",
      paramLabel = "F",
      description = "A line a frame; its first hex mask is your pad.")
  @Nullable Path inputFile;

  @Option(
      names = "--interactive",
      description = "Take commands from standard input, and answer each with a line of JSON.")
  boolean interactive;

  @Option(
      names = "--frame-log",
      paramLabel = "F",
      description = "A line a confirmed frame: FRAME - RAM STATE.")
  @Nullable Path frameLog;

  @Option(
      names = "--save-state",
      paramLabel = "F",
      description = "End by writing the last confirmed frame as a .tpstate.")
  @Nullable Path state;

  @Option(
      names = "--record",
      paramLabel = "F",
      description = "End by writing the shared game as a .tpmovie.")
  @Nullable Path movie;

  @Option(
      names = "--session",
      paramLabel = "F",
      description = "Keep your seat and the game in F. If F exists, return to them.")
  @Nullable Path session;

  @Option(
      names = "--poke",
      paramLabel = "N:ADDR=VALUE",
      converter = Poke.Converter.class,
      description = "At frame N, change a RAM byte (hex): a desync on purpose. Repeatable.")
  List<Poke> pokes = new ArrayList<>();

  @Mixin TraceOptions trace;
}
