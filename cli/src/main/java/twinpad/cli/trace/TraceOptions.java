package twinpad.cli.trace;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.UserFiles;

/** Where a command's trace goes. */
public final class TraceOptions {
  private static final int MAX_PORT = 65_535;

  @Option(names = "--trace", paramLabel = "F", description = "Write a .tptrace as the game goes.")
  private @Nullable Path file;

  @Option(
      names = "--live",
      paramLabel = "PORT",
      description = "Stream the trace to the Inspector, on loopback. 0 takes a free port.")
  private @Nullable Integer port;

  @Option(
      names = "--live-origin",
      paramLabel = "URL",
      description = "Also let the Inspector of this site connect. Repeatable.")
  private List<String> sites = new ArrayList<>();

  /** Null if no trace is wanted. The Inspector of the relay at {@code pageUrl} may connect too. */
  public @Nullable Tracing open(
      PrintWriter announcements, Outputs outputs, @Nullable String pageUrl, boolean resumes)
      throws BadInputException, IOException {
    if (port == null) {
      return file == null ? null : new Tracing(file, resumes, outputs, null);
    }
    if (port < 0 || port > MAX_PORT) {
      throw new BadInputException("--live takes a port from 0 to " + MAX_PORT + ".");
    }
    UserFiles.requireWritable(file);
    List<String> welcome = new ArrayList<>(sites);
    if (pageUrl != null) {
      welcome.add(pageUrl);
    }
    LiveServer live = LiveServer.start(port, welcome);
    announcements.println("The trace is live at ws://127.0.0.1:" + live.getPort() + "/");
    announcements.flush();
    return new Tracing(file, resumes, outputs, live);
  }
}
