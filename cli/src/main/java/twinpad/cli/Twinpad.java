package twinpad.cli;

import java.io.IOException;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import twinpad.bytes.BadInputException;

/** The entry point: the list of commands, and how a failure becomes one line and an exit status. */
@Command(
    name = "twinpad",
    description = "A NES emulator for the browser, with rollback netplay.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Twinpad.Version.class,
    subcommands = {
      RunCommand.class,
      InfoCommand.class,
      ConformanceCommand.class,
      VerifyCommand.class,
      SyncTestCommand.class,
      CompareCommand.class,
      ServeCommand.class,
      ExportCommand.class,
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
    command.getErr().println("twinpad: " + oneLine(message));
    return status;
  }

  /** Users' text, such as a file's name, with nothing in it that a terminal would obey. */
  static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }

  static final class Version implements IVersionProvider {
    static String number() {
      return ResourceBundle.getBundle("twinpad.cli.version").getString("version");
    }

    @Override
    public String[] getVersion() {
      return new String[] {"twinpad " + number()};
    }
  }
}
