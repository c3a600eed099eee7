package twinpad.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import twinpad.cli.io.UserFiles;

/**
 * Reads {@code --turn-secret} from {@code TWINPAD_TURN_SECRET}, or from the file that {@code
 * TWINPAD_TURN_SECRET_FILE} names. An empty variable counts as unset.
 */
final class Variables implements IDefaultValueProvider {
  private static final int MOST_BYTES = 64 * 1024;

  @Override
  public @Nullable String defaultValue(ArgSpec argument) {
    if (!(argument instanceof OptionSpec option) || option.usageHelp() || option.versionHelp()) {
      return null;
    }
    String name =
        "TWINPAD" + option.longestName().substring(1).replace('-', '_').toUpperCase(Locale.ROOT);
    String value = variable(name);
    String file = variable(name + "_FILE");
    if (file != null && value != null) {
      throw refusal(option, "Set either " + name + " or " + name + "_FILE.");
    }
    String text = file == null ? value : read(option, name + "_FILE", Path.of(file));
    // A secret may hold "$$" or "${", which picocli would replace in a default.
    return text == null ? null : text.replace("$", "$$");
  }

  /** An empty file is refused, since a key that went missing would open the relay to everyone. */
  private static String read(OptionSpec option, String name, Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(MOST_BYTES), UTF_8).replace("\uFEFF", "").strip();
      if (text.isEmpty() || text.chars().anyMatch(Character::isISOControl)) {
        throw refusal(option, name + ": " + file + " must hold one line of UTF-8 text.");
      }
      return text;
    } catch (IOException error) {
      throw refusal(option, name + ": cannot read " + file + ": " + UserFiles.cause(error));
    }
  }

  private static ParameterException refusal(OptionSpec option, String message) {
    return new ParameterException(option.command().commandLine(), message);
  }

  private static @Nullable String variable(String name) {
    String value = System.getenv(name);
    return value == null || value.isEmpty() ? null : value;
  }
}
