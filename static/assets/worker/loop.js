/**
 * Wakes the player when it asks to be woken, and also just before each picture that the display
 * takes. The timer keeps the game going in a hidden tab, where the display takes none.
 * @param {{ tick(): number, displayRefreshes(time: number): void }} player
 * @returns {() => void} wakes the player at once
 */
export function startLoop(player) {
  let timer = 0;

  function wake() {
    clearTimeout(timer);
    timer = setTimeout(wake, player.tick());
  }

  /** @param {number} time */
  function refresh(time) {
    requestAnimationFrame(refresh);
    player.displayRefreshes(time);
  }

  globalThis.requestAnimationFrame?.(refresh);
  wake();
  return wake;
}
