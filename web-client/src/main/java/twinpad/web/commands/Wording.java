package twinpad.web.commands;

/** Numbers in sentences. */
final class Wording {
  private Wording() {}

  static String count(int count, String thing) {
    return count + " " + thing + (count == 1 ? "" : "s");
  }
}
