package twinpad.tests.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each message of the page claims, checked at the moment when it appears. */
final class Messages {
  /** Refusals and news that follow from the command itself, and claim nothing about storage. */
  private static final Pattern PLAIN =
      Pattern.compile(
          String.join(
              "|",
              "Loaded .*",
              "Restarted .*",
              "The rest was cut off.",
              "The movie has ended.",
              "The take .*",
              "You are only watching.",
              "You have left the lobby.",
              "This is the first frame.*",
              "There is no quick save.*",
              "There is nothing to go back to.",
              "A movie has one set.*",
              "Everyone in a lobby runs.*",
              "Leave the shared game .*",
              "The shared game has no.*",
              "This is for Game.*",
              "You play on .*",
              "You are back in your own game.",
              "You last played .*",
              "Your copy of .*",
              "Game. goes on .*",
              "Added .*",
              ".* came with several games.*",
              "Imported: .*",
              "Everything in this archive.*",
              "Each save that came.*",
              "That save has been replaced or deleted.",
              "This game is being played.*",
              "This save has changed since.*",
              "Game. is not stored here.*",
              "This .* is for another game.*",
              "That part of the game is still being indexed.*"));

  private static final Pattern SAVED = Pattern.compile("Saved as “(.*)”.");

  private Messages() {}

  static void check(SimulatedTab tab, String text) {
    Matcher saved = SAVED.matcher(text);
    if (text.toLowerCase(Locale.ROOT).contains("another tab")) {
      assertThat(tab.metAnotherTab).as(text).isTrue();
    } else if (text.startsWith("Another device") || text.startsWith("This browser now syncs")) {
      assertThat(tab.profile.libraries).as(text).isNotNull();
    } else if (text.contains(Profile.FAILURE)) {
      assertThat(tab.writeHasFailed).as(text).isTrue();
    } else if (saved.matches()) {
      String name = HexFormat.of().formatHex(saved.group(1).getBytes(UTF_8));
      assertThat(tab.profile.entries.keySet())
          .as(text)
          .anyMatch(key -> key.endsWith("/0/" + name + "/"));
    } else if (!tab.isInLobby()) {
      // In a lobby the relay's own notices come too, which its tests check.
      assertThat(text).matches(PLAIN);
    }
  }
}
