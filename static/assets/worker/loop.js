/** A player that sleeps this long has no frames to show. */
const IDLE_MILLIS = 100;

/**
 * Wakes the player when it asks to be woken, and while it plays also just before each picture that
 * the display takes. The timer keeps the game going in a hidden tab, where the display takes none.
 * @param {{ tick(): number, displayRefreshes(time: number): void }} player
 * @param {(idle: boolean) => void} idleChanged
 * @returns {() => void} wakes the player at once
 */
export function startLoop(player, idleChanged) {
  let timer = 0;
  let idle = false;
  let awaitsDisplay = false;

  function awaitDisplay() {
    if (idle || awaitsDisplay) return;
    awaitsDisplay = true;
    globalThis.requestAnimationFrame?.(refresh);
  }

  function wake() {
    clearTimeout(timer);
    const millis = player.tick();
    timer = setTimeout(wake, millis);
    if (idle !== millis >= IDLE_MILLIS) idleChanged((idle = !idle));
    awaitDisplay();
  }

  /** @param {number} time */
  function refresh(time) {
    awaitsDisplay = false;
    awaitDisplay();
    player.displayRefreshes(time);
  }

  wake();
  return wake;
}
