package twinpad.nes.cartridge;

/**
 * What is on a cartridge's circuit board. Sizes are in bytes.
 *
 * @param mirroring as soldered; a board with a mirroring register overrules it
 * @param battery whether the board keeps something while the power is off
 */
public record BoardSpec(
    int mapper,
    int submapper,
    Mirroring mirroring,
    int prgRomSize,
    int chrRomSize,
    int prgRamSize,
    int chrRamSize,
    boolean battery) {}
