package twinpad.browser;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * What the tabs of a test, or of all in its class, must have. They go without the rest, which makes
 * up three quarters of what a tab costs while it plays.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@interface Needs {
  Feature[] value();

  enum Feature {
    /** Otherwise a tab has a {@link SlowDisplay}. */
    EVERY_PICTURE,
    SOUND,
    GAMEPADS,
    SERVICE_WORKER
  }
}
