package twinpad.netplay;

import twinpad.bytes.BadInputException;
import twinpad.protocol.Protocol;

/** The addresses of a lobby. Its secret sits in the fragment, which browsers send to no server. */
public final class InviteLink {
  private static final String MARK = "#join=";

  private InviteLink() {}

  public static String of(String pageUrl, String secret) {
    return onPage(folderOf(pageUrl), secret);
  }

  /** A link to exactly this page, which may be another site's with a player embedded in it. */
  public static String onPage(String pageUrl, String secret) {
    return pageUrl + MARK + secret;
  }

  /** The secret in a link or in its fragment alone, also with a full stop pasted after it. */
  public static String secretOf(String link) throws BadInputException {
    int mark = link.indexOf(MARK);
    if (mark < 0) {
      throw new BadInputException("This is not an invite link: it has no " + MARK + " part.");
    }
    int start = mark + MARK.length();
    int end = start;
    while (end < link.length() && isLetterOrDigit(link.charAt(end))) {
      end++;
    }
    String secret = link.substring(start, end);
    if (!Protocol.isSecret(secret)) {
      throw new BadInputException("This invite link is cut off or damaged. Ask for it again.");
    }
    return secret;
  }

  /** The WebSocket address beside a page or an invite link, which starts with http or https. */
  public static String socketOf(String pageUrl) {
    return "ws" + folderOf(pageUrl).substring("http".length()) + "socket";
  }

  /** Only ASCII's, which spares the browser Unicode's tables. */
  private static boolean isLetterOrDigit(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private static String folderOf(String pageUrl) {
    String page = before(before(pageUrl.trim(), '#'), '?');
    if (page.endsWith(".html")) {
      return page.substring(0, page.lastIndexOf('/') + 1);
    }
    return page.endsWith("/") ? page : page + "/";
  }

  private static String before(String text, char end) {
    int index = text.indexOf(end);
    return index < 0 ? text : text.substring(0, index);
  }
}
