package twinpad.nes;

/**
 * How the last frame was run. It shows that the fast paths are taken.
 *
 * @param cycles the frame's length in CPU cycles
 * @param skippedCycles of those, how many passed in waiting loops that were skipped
 * @param singleDots how many of the PPU's dots were run one at a time
 */
public record Workload(int cycles, int skippedCycles, int singleDots) {}
