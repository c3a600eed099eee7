package twinpad.nes.debug;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.TextLines;
import twinpad.nes.NesGame;
import twinpad.nes.Places;

/**
 * A game's labels and source lines. They are kept by {@linkplain Places place}, so two banks may
 * use one address. A look-up takes an address and the place that it leads to at the time.
 */
public final class Symbols {
  /** Code is not named after a label that lies further back than this. */
  private static final int LONGEST_ROUTINE = 0x800;

  private final NavigableMap<Integer, Label> labels = new TreeMap<>();
  private final NavigableMap<Integer, Label> routines = new TreeMap<>();
  private final Map<String, List<Label>> byName = new HashMap<>();
  private final Set<String> sourceFiles = new LinkedHashSet<>();

  /** The lines of C, of assembly and of macros' bodies, which is the order of preference. */
  private final List<NavigableMap<Integer, SourceLine>> lines =
      List.of(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());

  /** A name for so many bytes. Its address is -1 if the file gave only an offset into ROM. */
  public record Label(String name, int place, int address, int size) {}

  /** A line, counted from 1, and the bytes that it became. */
  public record SourceLine(String file, int line, int place, int size) {
    @Override
    public String toString() {
      return file + ":" + line;
    }
  }

  /**
   * Adds a ca65 {@code .dbg}, an FCEUX {@code .nl} or a Mesen {@code .mlb}, told by its content.
   * The name of an {@code .nl} says which bank it is for.
   */
  public void read(String fileName, byte[] file, NesGame game) throws BadInputException {
    Iterable<String> text = TextLines.of(file);
    if (file.length > 0 && text.iterator().next().startsWith("version\t")) {
      new DbgReader(this, game).read(text);
    } else if (LabelFiles.read(fileName, text, this) == 0) {
      throw new BadInputException(
          "This file has no labels. Twinpad reads ld65's .dbg (from --dbgfile), FCEUX's .nl and Mesen's .mlb, saved as UTF-8.");
    }
  }

  public int labelCount() {
    return labels.size();
  }

  /** The source files that gave any bytes, named as the assembler was given them. */
  public List<String> sourceFiles() {
    return new ArrayList<>(sourceFiles);
  }

  /** The label of exactly this byte. */
  public @Nullable String labelAt(int address, int place) {
    return describe(labels, address, place, 1, false);
  }

  /** The label that covers a byte, as {@code score+1}. */
  public @Nullable String nameOf(int address, int place) {
    return describe(labels, address, place, 1, true);
  }

  /** The nearest label before an instruction that is not local, as {@code hurt+4}. */
  public @Nullable String routineOf(int address, int place) {
    return describe(routines, address, place, LONGEST_ROUTINE, true);
  }

  public @Nullable SourceLine lineOf(int address, int place) {
    for (NavigableMap<Integer, SourceLine> kind : lines) {
      for (int key : new int[] {place, address}) {
        Map.Entry<Integer, SourceLine> before = kind.floorEntry(key);
        if (before != null && key < before.getKey() + before.getValue().size()) {
          return before.getValue();
        }
      }
    }
    return null;
  }

  /** An instruction's address and what is known of it: {@code $C0F2 hurt+4 main.s:57}. */
  public String describeCode(int address, int place) {
    String routine = routineOf(address, place);
    SourceLine line = lineOf(address, place);
    return Spelling.address(address)
        + (routine == null ? "" : " " + routine)
        + (line == null ? "" : " " + line);
  }

  /** The label or constant of this name, with or without its scopes. */
  public @Nullable Label named(String name) throws BadInputException {
    List<Label> found = byName.getOrDefault(name, List.of());
    List<String> meanings = new ArrayList<>();
    for (Label label : found) {
      if (label.name().equals(name) || found.size() == 1) {
        return label;
      }
      meanings.add(label.name());
    }
    if (found.isEmpty()) {
      return null;
    }
    throw new BadInputException(
        "'"
            + name
            + "' could be "
            + String.join(" or ", meanings.subList(0, Math.min(4, meanings.size())))
            + ". Give the whole name.");
  }

  /**
   * What a user means by a label, {@code label+N}, {@code FILE:LINE} or an address in hex. A label
   * wins over hex digits that spell it, unless they have a {@code $}.
   */
  public Label find(String typed) throws BadInputException {
    String text = typed.trim();
    Label label = named(text);
    if (label != null) {
      return label;
    }
    int plus = text.lastIndexOf('+');
    String addend = text.substring(plus + 1).trim();
    int offset = addend.startsWith("$") ? Spelling.hexNumber(addend) : Spelling.number(addend, 10);
    if (plus > 0 && offset >= 0 && offset <= 0xFFFF && text.indexOf('+') == plus) {
      Label base = find(text.substring(0, plus));
      if (base.address() + offset <= 0xFFFF) {
        return new Label(
            text, base.place() + offset, base.address() < 0 ? -1 : base.address() + offset, 1);
      }
    }
    int colon = text.lastIndexOf(':');
    int line = Spelling.number(text.substring(colon + 1), 10);
    if (colon > 0 && line > 0) {
      return new Label(text, placeOfLine(text.substring(0, colon), line), -1, 1);
    }
    int address = Spelling.hexNumber(text);
    if (address < 0 || address > 0xFFFF) {
      throw new BadInputException(
          "'"
              + text
              + "' is neither an address in hex, up to FFFF, nor a label"
              + (byName.isEmpty() ? ": no symbols are loaded." : " of these symbols."));
    }
    return new Label(Spelling.address(address), Places.unmirrored(address), address, 1);
  }

  private int placeOfLine(String file, int number) throws BadInputException {
    for (NavigableMap<Integer, SourceLine> kind : lines) {
      for (SourceLine line : kind.values()) {
        if (line.line() == number
            && (line.file().equals(file) || Spelling.baseName(line.file()).equals(file))) {
          return line.place();
        }
      }
    }
    throw new BadInputException(
        "The symbols have no code for line " + number + " of " + file + ".");
  }

  /** Adds a label that is shown at its place, unless an earlier one that is not local is. */
  void add(Label label) {
    addConstant(label);
    if (label.name().indexOf('@') < 0 && !routines.containsKey(label.place())) {
      routines.put(label.place(), label);
      labels.put(label.place(), label);
    } else {
      labels.putIfAbsent(label.place(), label);
    }
  }

  /** Adds a name that can be typed, but may be a mere number, and so is never shown. */
  void addConstant(Label label) {
    String name = label.name();
    int scope = name.lastIndexOf("::");
    for (String key : scope < 0 ? List.of(name) : List.of(name, name.substring(scope + 2))) {
      byName.computeIfAbsent(key, unused -> new ArrayList<>()).add(label);
    }
  }

  /** A lower rank is preferred: 0 for C, 1 for assembly and 2 for a macro's body. */
  void add(SourceLine line, int rank) {
    sourceFiles.add(line.file());
    SourceLine other = lines.get(rank).get(line.place());
    if (other == null || line.size() < other.size()) {
      lines.get(rank).put(line.place(), line);
    }
  }

  private static @Nullable String describe(
      NavigableMap<Integer, Label> from, int address, int place, int reach, boolean bySize) {
    for (int key : new int[] {place, address}) {
      Map.Entry<Integer, Label> before = from.floorEntry(key);
      if (before == null) {
        continue;
      }
      Label label = before.getValue();
      int offset = key - label.place();
      // A label of the bank before, which is meant for another window, is no neighbour.
      boolean sameWindow =
          label.address() < 0
              || offset == 0
              || ((label.address() + offset - address) & 0x1FFF) == 0;
      if (sameWindow && offset < Math.max(reach, bySize ? label.size() : 0)) {
        return offset == 0 ? label.name() : label.name() + "+" + offset;
      }
    }
    return null;
  }
}
