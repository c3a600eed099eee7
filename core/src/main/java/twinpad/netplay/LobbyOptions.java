package twinpad.netplay;

/**
 * What the host chooses for a new lobby.
 *
 * @param startWith play starts by itself when this many are seated and have the game
 * @param hostSeat counts from 0
 * @param sendsGame whether guests without a copy get the host's
 * @param key what the relay's operator asks of those who open lobbies; empty if nothing
 */
public record LobbyOptions(int seats, int startWith, int hostSeat, boolean sendsGame, String key) {}
