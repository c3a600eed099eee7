package twinpad.nes.debug;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesProbe;

/**
 * A breakpoint's condition, such as {@code x == 3 && [lives] < $10}. It has C's operators but for
 * division, the registers, {@code [byte]} and <code>{word}</code>. A label stands for its address.
 */
public final class Expression {
  private static final int LONGEST = 200;

  /** From the loosest binding to the tightest. Unlike in C, comparisons bind looser than bits. */
  private static final List<List<String>> OPERATORS =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("==", "!=", "<=", ">=", "<", ">", "="),
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("<<", ">>"),
          List.of("+", "-"),
          List.of("*"));

  /** Something that has a value, given a console and the access that is being asked about. */
  public interface Term {
    int of(NesProbe probe, int address, int value);
  }

  private final List<String> tokens = new ArrayList<>();
  private final Symbols symbols;
  private int next;

  private Expression(String text, Symbols symbols) {
    this.symbols = symbols;
    for (int at = 0, end; at < text.length(); at = end) {
      end = at + 1;
      if (isWordLetter(text.charAt(at))) {
        while (end < text.length() && isWordLetter(text.charAt(end))) {
          end++;
        }
      } else if (end < text.length() && isOperator(text.substring(at, end + 1))) {
        end++;
      }
      if (text.charAt(at) > ' ') {
        tokens.add(text.substring(at, end));
      }
    }
  }

  public static Term parse(String text, Symbols symbols) throws BadInputException {
    if (text.length() > LONGEST) {
      throw new BadInputException("A condition can have at most " + LONGEST + " characters.");
    }
    Expression parser = new Expression(text, symbols);
    Term term = parser.binary(0);
    parser.expect("");
    return term;
  }

  private Term binary(int level) throws BadInputException {
    if (level == OPERATORS.size()) {
      return operand();
    }
    Term term = binary(level + 1);
    while (OPERATORS.get(level).contains(ahead())) {
      String operator = tokens.get(next++);
      Term left = term;
      Term right = binary(level + 1);
      term =
          (probe, address, value) ->
              apply(operator, left.of(probe, address, value), right.of(probe, address, value));
    }
    return term;
  }

  private static int apply(String operator, int left, int right) {
    return switch (operator) {
      case "||" -> truth(left != 0 || right != 0);
      case "&&" -> truth(left != 0 && right != 0);
      case "!=" -> truth(left != right);
      case "<=" -> truth(left <= right);
      case ">=" -> truth(left >= right);
      case "<" -> truth(left < right);
      case ">" -> truth(left > right);
      case "|" -> left | right;
      case "^" -> left ^ right;
      case "&" -> left & right;
      case "<<" -> left << right;
      case ">>" -> left >> right;
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      default -> truth(left == right);
    };
  }

  private Term operand() throws BadInputException {
    String token = ahead();
    next++;
    if (token.equals("!") || token.equals("-")) {
      Term inner = operand();
      return (probe, address, value) ->
          apply(token.equals("!") ? "==" : "-", 0, inner.of(probe, address, value));
    }
    int bracket = token.length() == 1 ? "([{".indexOf(token) : -1;
    if (bracket < 0) {
      return word(token);
    }
    Term inner = binary(0);
    expect(")]}".substring(bracket, bracket + 1));
    return switch (bracket) {
      case 0 -> inner;
      case 1 -> (probe, address, value) -> probe.peek(inner.of(probe, address, value));
      default -> (probe, address, value) -> probe.peekWord(inner.of(probe, address, value));
    };
  }

  /** A label wins over a register's name, unless that is typed in another case than the label. */
  private Term word(String token) throws BadInputException {
    Symbols.Label label = symbols.named(token);
    if (label != null) {
      return (probe, address, value) ->
          label.address() >= 0 ? label.address() : probe.addressOf(label.place());
    }
    return switch (Spelling.upper(token)) {
      case "A" -> (probe, address, value) -> probe.cpu().accumulator();
      case "X" -> (probe, address, value) -> probe.cpu().indexX();
      case "Y" -> (probe, address, value) -> probe.cpu().indexY();
      case "S", "SP" -> (probe, address, value) -> probe.cpu().stackPointer();
      case "P" -> (probe, address, value) -> probe.cpu().statusRegister();
      case "PC" -> (probe, address, value) -> probe.cpu().programCounter();
      case "SCANLINE" -> (probe, address, value) -> probe.ppu().line();
      case "DOT" -> (probe, address, value) -> probe.ppu().dot();
      case "FRAME" -> (probe, address, value) -> probe.machine().frame();
      case "ADDRESS" -> (probe, address, value) -> address;
      case "VALUE" -> (probe, address, value) -> value;
      default -> number(token);
    };
  }

  private static Term number(String token) throws BadInputException {
    boolean hex = token.startsWith("$") || token.startsWith("0x");
    int number =
        hex
            ? Spelling.hexNumber(token)
            : token.startsWith("%")
                ? Spelling.number(token.substring(1), 2)
                : Spelling.number(token, 10);
    if (number < 0) {
      throw new BadInputException(
          token.isEmpty()
              ? "The condition ends too soon."
              : "'" + token + "' is no number, register or label. Hex needs a $.");
    }
    return (probe, address, value) -> number;
  }

  private String ahead() {
    return next < tokens.size() ? tokens.get(next) : "";
  }

  private void expect(String token) throws BadInputException {
    if (!ahead().equals(token)) {
      throw new BadInputException(
          token.isEmpty()
              ? "The condition needs an operator before '" + ahead() + "'."
              : "The condition lacks a '" + token + "'.");
    }
    next++;
  }

  private static boolean isOperator(String text) {
    for (List<String> level : OPERATORS) {
      if (level.contains(text)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z')
        || (letter >= '@' && letter <= 'Z')
        || (letter >= '0' && letter <= ':')
        || "_$%".indexOf(letter) >= 0;
  }

  private static int truth(boolean holds) {
    return holds ? 1 : 0;
  }
}
