package twinpad.cli;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import twinpad.bytes.BadInputException;
import twinpad.cli.conformance.ConformanceCommand;
import twinpad.cli.doctor.DoctorCommand;
import twinpad.cli.io.Printing;
import twinpad.cli.io.Release;
import twinpad.cli.loadtest.LoadtestCommand;
import twinpad.cli.movie.ConvertCommand;
import twinpad.cli.movie.RenderCommand;
import twinpad.cli.nes.InfoCommand;
import twinpad.cli.netplay.HostCommand;
import twinpad.cli.netplay.JoinCommand;
import twinpad.cli.run.RunCommand;
import twinpad.cli.run.VerifyCommand;
import twinpad.cli.serve.ExportCommand;
import twinpad.cli.serve.ServeCommand;
import twinpad.cli.trace.CompareCommand;
import twinpad.cli.trace.SyncTestCommand;

/** The entry point: the list of commands, and how a failure becomes one line and an exit status. */
@Command(
    name = "twinpad",
    description = "A NES emulator for the browser, with rollback netplay.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Release.class,
    subcommands = {
      RunCommand.class,
      InfoCommand.class,
      ConformanceCommand.class,
      VerifyCommand.class,
      ConvertCommand.class,
      RenderCommand.class,
      SyncTestCommand.class,
      CompareCommand.class,
      ServeCommand.class,
      ExportCommand.class,
      DoctorCommand.class,
      HostCommand.class,
      JoinCommand.class,
      LoadtestCommand.class
    })
public final class Twinpad {
  private Twinpad() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  /** The whole command line, for running it inside another program. */
  public static CommandLine commandLine() {
    return new CommandLine(new Twinpad())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(Twinpad::wrongUsage)
        .setExecutionExceptionHandler(Twinpad::failed);
  }

  private static int wrongUsage(ParameterException error, String[] args) {
    CommandLine command = error.getCommandLine();
    String name = command.getCommandSpec().qualifiedName();
    return report(command, error.getMessage() + " (see '" + name + " --help')", ExitCode.USAGE);
  }

  /** A refused input is the user's to mend (2); a failure of the outside world is a failed run. */
  private static int failed(Exception error, CommandLine command, ParseResult parsed)
      throws Exception {
    if (error instanceof BadInputException refusal) {
      return report(command, refusal.getMessage(), ExitCode.USAGE);
    }
    if (error instanceof IOException) {
      return report(command, String.valueOf(error.getMessage()), ExitCode.SOFTWARE);
    }
    throw error;
  }

  private static int report(CommandLine command, String message, int status) {
    command.getErr().println("twinpad: " + Printing.oneLine(message));
    return status;
  }
}
