/**
 * Twinpad's declared Java API: load a game, run it frame by frame, read its memory, go back to
 * snapshots, and record and replay movies. Start with {@link twinpad.api.Emulator}.
 *
 * <p>This package and {@code twinpad.bytes.BadInputException} are all that a program needs.
 */
package twinpad.api;
