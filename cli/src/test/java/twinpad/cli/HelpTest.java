package twinpad.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTest {
  @Test
  void everyCommandsHelpNamesItsOptionsAndHasNoPlaceholderLeft() {
    CommandLine twinpad = Twinpad.commandLine();

    assertThat(twinpad.getUsageMessage()).startsWith("Usage: twinpad [-hV] [COMMAND]");
    assertThat(twinpad.getSubcommands().values())
        .map(CommandLine::getUsageMessage)
        .isNotEmpty()
        .allSatisfy(help -> assertThat(help).contains("-h, --help").doesNotContain("${"));
    assertThat(twinpad.getSubcommands().get("serve").getUsageMessage())
        .contains("lobbies-per-address=");
  }
}
