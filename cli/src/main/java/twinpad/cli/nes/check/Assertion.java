package twinpad.cli.nes.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.nes.Nes;
import twinpad.nes.NesProbe;
import twinpad.nes.debug.Expression;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;

/** An {@code --assert}: a condition in the debugger's language. */
final class Assertion extends Expectation {
  private static final Pattern READ = Pattern.compile("\\[[^\\[\\]{}]*]|\\{[^\\[\\]{}]*}");

  /** Few would mean the decimal address that this is. */
  private static final Pattern PADDED_ADDRESS = Pattern.compile("[\\[{]\\s*0\\d");

  private final Expression.Term condition;

  /** Each read of memory in it, to show what was there. */
  private final Map<String, Expression.Term> reads = new LinkedHashMap<>();

  Assertion(String typed, Symbols symbols) throws BadInputException {
    super("assert", "--assert", typed);
    if (!READ.matcher(subject).find() || PADDED_ADDRESS.matcher(subject).find()) {
      throw refusal("A byte of memory is written [lives] or [$0312], as in '300: [lives] == 3'.");
    }
    try {
      condition = Expression.parse(subject, symbols);
      for (Matcher read = READ.matcher(subject); read.find(); ) {
        reads.put(read.group(), Expression.parse(read.group(), symbols));
      }
    } catch (BadInputException cause) {
      throw refusal(
          cause.getMessage() + (symbols.labelCount() == 0 ? " Labels need --symbols." : ""));
    }
  }

  @Override
  @Nullable String fault(Machine machine, @Nullable Machine drawn) {
    NesProbe probe = new NesProbe((Nes) machine);
    if (condition.of(probe, 0, 0) != 0) {
      return null;
    }
    List<String> values = new ArrayList<>();
    reads.forEach(
        (text, read) -> {
          int value = read.of(probe, 0, 0);
          values.add(
              text
                  + " is "
                  + value
                  + " ($"
                  + Spelling.hex(value, text.startsWith("[") ? 2 : 4)
                  + ")");
        });
    return String.join(", ", values);
  }
}
