package twinpad.state;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field that is not state: a cache, a constant table, scratch space or output. On a class,
 * it marks every field. The state-completeness test fails on any other field that is not visited.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Derived {}
