package twinpad.nes;

/** A value for each {@link Setting}. */
public record SettingValues(long bits) {
  public static final SettingValues NONE = new SettingValues(0);

  public int get(Setting setting) {
    return (int) (bits >>> setting.shift) & setting.mask();
  }

  /** A value outside the setting's range becomes the nearest one inside. */
  public SettingValues with(Setting setting, int value) {
    long changed = get(setting) ^ Math.max(0, Math.min(value, setting.max()));
    return new SettingValues(bits ^ (changed << setting.shift));
  }

  /** Whether this release knows every setting and value. */
  boolean areKnown() {
    SettingValues known = NONE;
    for (Setting setting : Setting.values()) {
      known = known.with(setting, get(setting));
    }
    return known.bits == bits;
  }
}
