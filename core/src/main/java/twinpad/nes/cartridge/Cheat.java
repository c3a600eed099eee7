package twinpad.nes.cartridge;

/**
 * What a Game Genie does for one code: it answers a read of {@code address} ($8000-$FFFF) with
 * {@code value}, if the cartridge's own answer is {@code expected} or that is {@link #ALWAYS}.
 */
public record Cheat(int address, int value, int expected) {
  public static final int ALWAYS = -1;
}
