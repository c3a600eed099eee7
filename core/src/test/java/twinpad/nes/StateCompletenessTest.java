package twinpad.nes;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twinpad.nes.controllers.Controllers;
import twinpad.state.Derived;
import twinpad.state.Snapshot;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * Walks every field of a console: changing it must change the hash, unless it is marked derived.
 */
class StateCompletenessTest {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<String> forgotten = new ArrayList<>();
  private Stateful root;
  private int checked;

  @ParameterizedTest
  @MethodSource("twinpad.nes.EnginesTest#mappers")
  void everyFieldIsVisitedOrMarkedAsDerived(int mapper) throws Exception {
    check(new TestRom(mapper, 1).set(6, 2).open().powerOn());
    assertThat(forgotten).isEmpty();
    assertThat(checked).isGreaterThan(150);
  }

  @Test
  void soIsEveryFieldOfTheDiskSystemAndTheOtherDevices() throws Exception {
    check(TestDisk.open().powerOn());
    check(VsSystemTest.rom(99, 0, 7).open().powerOn());
    for (Controllers controllers : Controllers.values()) {
      check(new TestRom(0, 0).open().withControllers(controllers).powerOn());
    }
    assertThat(forgotten).isEmpty();
  }

  @Test
  void aFieldThatIsLeftOutIsNamed() throws Exception {
    check(new Forgetful());
    assertThat(forgotten).containsExactly("Forgetful.lost");
  }

  private static final class Forgetful implements Stateful {
    int kept;
    int lost;

    @Override
    public void visit(StateVisitor state) {
      kept = state.i32("kept", kept);
    }

    @Override
    public String toString() {
      return kept + " " + lost;
    }
  }

  private void check(Stateful subject) throws IllegalAccessException {
    root = subject;
    walk(subject);
  }

  private void walk(Object object) throws IllegalAccessException {
    if (object instanceof Object[] elements) {
      for (Object element : elements) {
        walk(element);
      }
    }
    if (object == null || object instanceof Enum || object instanceof Record || !seen.add(object)) {
      return;
    }
    for (Class<?> type = object.getClass();
        type.getName().startsWith("twinpad.");
        type = type.getSuperclass()) {
      for (Field field :
          type.isAnnotationPresent(Derived.class) ? new Field[0] : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isAnnotationPresent(Derived.class)) {
          field.setAccessible(true);
          probe(object, field);
        }
      }
    }
  }

  private void probe(Object owner, Field field) throws IllegalAccessException {
    Object value = field.get(owner);
    Class<?> type = field.getType();
    boolean array = type.isArray() && type.getComponentType().isPrimitive();
    if (!type.isPrimitive() && !array) {
      walk(value);
    } else if (array ? Array.getLength(value) > 0 : !Modifier.isFinal(field.getModifiers())) {
      Snapshot before = Snapshot.of(root);
      if (array) {
        Array.set(value, 0, changed(Array.get(value, 0)));
      } else {
        field.set(owner, changed(value));
      }
      if (Snapshot.of(root).hash() == before.hash()) {
        forgotten.add(field.getDeclaringClass().getSimpleName() + "." + field.getName());
      }
      before.restore(root);
      checked++;
    }
  }

  private static Object changed(Object value) {
    if (value instanceof Boolean flag) {
      return !flag;
    }
    if (value instanceof Byte number) {
      return (byte) ~number;
    }
    return (int) value == 0 ? 0x7F : 0;
  }
}
