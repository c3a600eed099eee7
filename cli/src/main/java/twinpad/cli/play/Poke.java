package twinpad.cli.play;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import twinpad.machine.Machine;

/** One {@code --poke}: a RAM byte that changes at a frame, behind the timeline's back. */
public record Poke(int frame, int address, int value) {
  private static final Pattern SPEC =
      Pattern.compile(
          "(\\d{1,9}):(?:\\$|0x)?([01]?\\p{XDigit}{1,3})=(?:\\$|0x)?(\\p{XDigit}{1,2})");

  /** Call it after every frame, before the frame's hash is taken. */
  public void apply(Machine machine) {
    if (machine.frame() == frame) {
      machine.poke(address, value);
    }
  }

  @Override
  public String toString() {
    return "%d:%04x=%02x".formatted(frame, address, value);
  }

  public static final class Converter implements ITypeConverter<Poke> {
    @Override
    public Poke convert(String text) {
      Matcher spec = SPEC.matcher(text);
      if (!spec.matches()) {
        throw new TypeConversionException(
            "'"
                + text
                + "' is not like 120:0312=7f, with a RAM address below 2000 and a value in hex");
      }
      return new Poke(
          Integer.parseInt(spec.group(1)),
          Integer.parseInt(spec.group(2), 16),
          Integer.parseInt(spec.group(3), 16));
    }
  }
}
