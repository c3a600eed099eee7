// The library: its search, its order, and as many of its games as have been scrolled to.
import { drawRow, drawView } from './bind.js';
import { onView, send } from './worker-link.js';

/** @typedef {import('./bind.js').Model} Model */

const PAGE_SIZE = 36;
const search = /** @type {HTMLInputElement} */ (document.getElementById('search'));
const order = /** @type {HTMLSelectElement} */ (document.getElementById('library-order'));
const shelf = /** @type {HTMLElement} */ (document.querySelector('.covers'));
const more = /** @type {HTMLElement} */ (document.getElementById('more-games'));
const { compare } = new Intl.Collator(undefined, { numeric: true });

/** @type {Record<string, (one: Model, other: Model) => number>} Games that tie go by title. */
const ORDERS = {
  played: (one, other) => other.playedAt - one.playedAt,
  added: (one, other) => other.date - one.date,
  title: () => 0,
};

/** @type {Model[]} */
let games = [];
/** @type {Model[]} */
let cards = [];
let limit = PAGE_SIZE;
/** @type {Map<string, Int8Array | undefined>} the pictures that have been asked for */
const covers = new Map();

/** @param {string} text in which case, accents and punctuation then no longer count */
const plain = (text) => text.normalize('NFKD').toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, '');

function sort() {
  const chosen = ORDERS[order.value] ?? ORDERS.played;
  games.sort((one, other) => other.favourite - one.favourite || chosen(one, other) || compare(one.title, other.title));
}

/** @param {Model} game */
const row = (game) => ({
  ...game,
  picture: covers.get(game.id),
  favouriteLabel: `${game.title} is a favourite`,
  renameLabel: `Rename ${game.title}`,
  deleteLabel: `Delete ${game.title}`,
});

function draw() {
  const words = plain(search.value).split(/\s+/);
  const matches = (/** @type {string} */ text) => words.every((word) => text.includes(word));
  const found = games.filter(({ text }) => matches(text));
  const shown = found.slice(0, limit);
  const continued = cards.filter(({ title }) => matches(plain(title)));
  drawView('listing', {
    cards: continued,
    hasCards: continued.length > 0,
    games: shown.map(row),
    count: found.length < games.length ? `${found.length} of ${games.length}` : games.length,
    hasPages: found.length > limit,
  });
  let anyServed = false;
  for (const served of document.querySelectorAll('.served li')) {
    anyServed = !served.toggleAttribute('data-unmatched', !matches(plain(served.textContent ?? ''))) || anyServed;
  }
  document.getElementById('no-match')?.replaceChildren(found.length > 0 || anyServed ? '' : 'No game here has that name.');
  for (const { id } of shown.filter((game) => !covers.has(game.id))) {
    covers.set(id, undefined);
    send('home.showCover', id);
  }
}

/** @param {HTMLElement} button */
export function askForName(button) {
  const id = button.closest('li')?.dataset.row;
  const form = /** @type {HTMLElement} */ (document.querySelector('#rename form'));
  form.dataset.row = id;
  drawView('renaming', { open: true, title: games.find((game) => game.id === id)?.title });
  form.querySelector('input')?.select();
}

export function watchHome() {
  search.oninput = order.oninput = () => {
    limit = PAGE_SIZE;
    sort();
    draw();
  };
  search.onkeydown = ({ key }) => {
    if (key === 'Enter' && search.value) /** @type {HTMLElement | null} */ (shelf.querySelector('.cover'))?.click();
  };
  more.onclick = () => {
    limit += PAGE_SIZE;
    draw();
  };
  new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && more.click()).observe(more);
  onView('home', (model) => {
    games = model.games.map((/** @type {Model} */ game) => ({ ...game, text: plain(game.text) }));
    cards = model.cards;
    sort();
    draw();
  });
  onView('cover', ({ id, picture }) => {
    covers.set(id, picture);
    const game = games.find((each) => each.id === id);
    if (game) drawRow(shelf, row(game));
  });
  onView('browsing', ({ open }) => {
    if (document.body.classList.toggle('browsing', open)) {
      document.body.classList.remove('sheet-open');
      // On a phone the focus would bring up the keyboard over the games.
      if (matchMedia('(pointer: fine)').matches) search.focus();
    } else {
      search.value = '';
      limit = PAGE_SIZE;
      covers.clear();
    }
  });
  addEventListener('keydown', ({ code }) => code === 'Escape' && !document.querySelector('dialog[open]') && send('home.close'));
}
