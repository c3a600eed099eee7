package twinpad.netplay;

import twinpad.bytes.Bytes;

/**
 * What one client keeps when the games differ.
 *
 * @param frame the first frame whose hashes were seen to differ
 * @param state a state file of that frame or, if it is long past, of the confirmed frame
 * @param agreedState a state file of the last frame that was known to be right
 */
public record Desync(int frame, Bytes state, Bytes agreedState) {}
