package twinpad.web.viewmodel;

/** A constant's name as JavaScript writes it: {@code CAN_UNDO} is {@code canUndo}. */
public final class WireName {
  private WireName() {}

  public static String of(Enum<?> constant) {
    StringBuilder camel = new StringBuilder();
    boolean startsWord = false;
    for (char letter : constant.name().toCharArray()) {
      if (letter != '_') {
        camel.append(startsWord ? letter : (char) (letter - 'A' + 'a'));
      }
      startsWord = letter == '_';
    }
    return camel.toString();
  }
}
