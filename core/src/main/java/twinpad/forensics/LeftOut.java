package twinpad.forensics;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Machine;
import twinpad.state.Derived;
import twinpad.state.Snapshot;

/**
 * Names the fields that a machine's state leaves out, which no comparison of states can. It copies
 * the state to a fresh machine and looks, by reflection, for what did not come along. JVM only.
 */
public final class LeftOut {
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<String> names = new ArrayList<>();

  private LeftOut() {}

  /** Each as {@code Class.field}. One that happens to hold its power-on value is not found. */
  public static List<String> of(Machine machine) {
    Machine copy = machine.game().powerOn();
    Snapshot.of(machine).restore(copy);
    LeftOut search = new LeftOut();
    search.compare("", machine, copy);
    return search.names;
  }

  private void compare(String name, @Nullable Object original, @Nullable Object copy) {
    if (Objects.deepEquals(original, copy)) {
      return;
    }
    if (original instanceof Object[] items && copy instanceof Object[] copies) {
      for (int i = 0; i < Math.min(items.length, copies.length); i++) {
        compare(name, items[i], copies[i]);
      }
    } else if (original == null || copy == null || isValue(original, copy)) {
      names.add(name);
    } else if (seen.add(original)) {
      for (Class<?> type = original.getClass(); isComponent(type); type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          compareField(field, original, copy);
        }
      }
    }
  }

  private void compareField(Field field, Object original, Object copy) {
    if (!Modifier.isStatic(field.getModifiers()) && !field.isAnnotationPresent(Derived.class)) {
      field.setAccessible(true);
      try {
        String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
        compare(name, field.get(original), field.get(copy));
      } catch (IllegalAccessException impossible) {
        throw new LinkageError(field.toString(), impossible);
      }
    }
  }

  private static boolean isValue(Object original, Object copy) {
    Class<?> type = original.getClass();
    return type != copy.getClass() || type.isArray() || type.isEnum() || type.getModule().isNamed();
  }

  private static boolean isComponent(@Nullable Class<?> type) {
    return type != null && !type.getModule().isNamed() && !type.isAnnotationPresent(Derived.class);
  }
}
