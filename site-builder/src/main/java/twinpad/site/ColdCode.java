package twinpad.site;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Keeps TeaVM from inlining code that is not the console's. Full optimisation, which the console
 * needs, would copy every byte reader and string builder into each of its callers and make the
 * download much larger. TeaVM has no setting for this, but it leaves alone methods of more than 20
 * instructions, so these are padded with unused constants, which a later pass removes.
 */
public final class ColdCode implements ClassHolderTransformer {
  private static final int PADDING = 24;

  /** A getter is smaller than a call to it. */
  private static final int TRIVIAL = 2;

  private static final List<String> COLD =
      List.of(
          "twinpad.",
          "java.util.",
          "java.io.",
          "java.nio.charset.",
          "java.lang.String",
          "java.lang.AbstractStringBuilder",
          "java.lang.Enum",
          "java.lang.Throwable",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Character",
          "java.lang.Iterable",
          "java.lang.Double",
          "java.lang.Boolean",
          "com.jcraft.");

  private static final List<String> HOT =
      List.of("twinpad.nes.", "twinpad.state.", "java.util.Arrays", "java.util.Objects");

  /** What runs only when a game or a file is opened, or a bank is switched. */
  private static final List<String> COLD_AMONG_HOT =
      List.of(
          "twinpad.nes.rom.",
          "twinpad.nes.revision.",
          "twinpad.nes.NesGame",
          "twinpad.nes.ModelGuess",
          "twinpad.nes.Setup",
          "twinpad.nes.PowerOnRam",
          "twinpad.nes.cartridge.Cheat",
          "twinpad.nes.cartridge.Mirroring",
          "twinpad.nes.boards.LatchBoard",
          "twinpad.nes.boards.Boards",
          "twinpad.nes.cartridge.Banks",
          "twinpad.state.Container",
          "twinpad.state.Fields",
          "twinpad.state.NamedState",
          "twinpad.state.Placement",
          "twinpad.state.StateLayout",
          "twinpad.state.StoredNamesVisitor");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    boolean cold = (isIn(COLD, type) && !isIn(HOT, type)) || isIn(COLD_AMONG_HOT, type);
    Map<MethodReference, Integer> calls = callsWithin(type);
    for (MethodHolder method : type.getMethods()) {
      // A running console builds nothing.
      boolean buildsAChip =
          type.getName().startsWith("twinpad.nes.") && method.getName().equals("<init>");
      if ((cold || buildsAChip)
          && method.getProgram() != null
          && size(method.getProgram()) > TRIVIAL
          && !hasOneCaller(method, calls)) {
        pad(method.getProgram());
      }
    }
  }

  /** Such a method is smaller inside its caller than on its own. */
  private static boolean hasOneCaller(MethodHolder method, Map<MethodReference, Integer> calls) {
    return method.getOwnerName().contains("$lambda$")
        || (method.getLevel() == AccessLevel.PRIVATE
            && !method.getName().equals("<init>")
            && calls.getOrDefault(method.getReference(), 0) <= 1);
  }

  private static Map<MethodReference, Integer> callsWithin(ClassHolder type) {
    Map<MethodReference, Integer> calls = new HashMap<>();
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call) {
              calls.merge(call.getMethod(), 1, Integer::sum);
            }
          }
        }
      }
    }
    return calls;
  }

  private static boolean isIn(List<String> prefixes, ClassHolder type) {
    return prefixes.stream().anyMatch(type.getName()::startsWith);
  }

  private static int size(Program program) {
    int instructions = 0;
    for (BasicBlock block : program.getBasicBlocks()) {
      instructions += block.instructionCount();
    }
    return instructions;
  }

  private static void pad(Program program) {
    for (int i = 0; i < PADDING; i++) {
      IntegerConstantInstruction unused = new IntegerConstantInstruction();
      unused.setReceiver(program.createVariable());
      program.basicBlockAt(0).addFirst(unused);
    }
  }
}
