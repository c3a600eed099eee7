package twinpad.bytes;

/** A file or message that Twinpad refuses. The message is for the player: the cause, in a line. */
public class BadInputException extends Exception {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
