// Finds input that wins a match of Brink against the computer, and writes it as a movie.
// It tries random moves, and goes back in time whenever the computer has won a round.
// Usage: node bot.mjs ROM MOVIE
import { readFile, writeFile } from 'node:fs/promises';
import { createConsole, Pad } from 'twinpad';

// From the game's memory.s.
const OWN_WINS = 0x48;
const RIVAL_WINS = 0x49;
const ROUNDS_TO_WIN = 5;

const FRAMES_PER_MOVE = 12;
const MOST_MOVES_BACK = 12;
const DIRECTIONS = [0, Pad.UP, Pad.DOWN, Pad.LEFT, Pad.RIGHT];
const ACTIONS = [0, 0, Pad.A, Pad.B];

// The same seed finds the same movie.
let seed = 1;
/** @param {number} bound */
const random = (bound) => (seed = (seed * 48271) % 0x7fffffff) % bound;

const [rom, movie] = process.argv.slice(2);
const nes = await createConsole(await readFile(rom));

/** @param {number} pad */
function hold(pad) {
  for (let i = 0; i < FRAMES_PER_MOVE; i++) nes.skipFrame(pad);
}

hold(0);
hold(Pad.START);
const path = [nes.snapshot()];
let setbacks = 0;
while (nes.peek(OWN_WINS) < ROUNDS_TO_WIN) {
  hold(DIRECTIONS[random(DIRECTIONS.length)] | ACTIONS[random(ACTIONS.length)]);
  if (nes.peek(RIVAL_WINS) === 0) {
    path.push(nes.snapshot());
  } else {
    setbacks++;
    path.length = Math.max(1, path.length - 1 - random(MOST_MOVES_BACK));
    nes.restore(path[path.length - 1]);
  }
}

await writeFile(movie, nes.saveMovie());
console.log(`Won at frame ${nes.frame}, after going back ${setbacks} times.`);
