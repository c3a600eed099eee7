package twinpad.cli.io;

import java.util.List;
import picocli.CommandLine.ParseResult;

/** Options as the user spelled them, for messages. */
public final class Flags {
  private Flags() {}

  /** Which of its names an option was first given by. The option must have been given. */
  public static String asTyped(ParseResult typed, String flag) {
    List<String> names = List.of(typed.matchedOption(flag).names());
    return typed.expandedArgs().stream()
        .map(argument -> argument.split("=", 2)[0])
        .filter(names::contains)
        .findFirst()
        .orElse(flag);
  }
}
