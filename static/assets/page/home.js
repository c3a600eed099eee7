// The library's search, and where the keyboard goes when the library opens.
import { onView, send } from './worker-link.js';

const search = /** @type {HTMLInputElement} */ (document.getElementById('search'));

/** @param {string} text in which case, accents and punctuation then no longer count */
const plain = (text) => text.normalize('NFKD').toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, '');

function filter() {
  const words = plain(search.value).split(/\s+/);
  let found = false;
  for (const row of document.querySelectorAll('.home li')) {
    const title = plain(row.querySelector('strong')?.textContent ?? '');
    const unmatched = row.toggleAttribute('data-unmatched', !words.every((word) => title.includes(word)));
    found ||= !unmatched;
  }
  document.getElementById('no-match')?.replaceChildren(found ? '' : 'No game here has that name.');
}

export function watchHome() {
  search.oninput = filter;
  onView('home', filter);
  onView('browsing', ({ open }) => {
    if (document.body.classList.toggle('browsing', open)) {
      document.body.classList.remove('sheet-open');
      // On a phone the focus would bring up the keyboard over the games.
      if (matchMedia('(pointer: fine)').matches) search.focus();
    } else {
      search.value = '';
    }
  });
  addEventListener('keydown', ({ code }) => code === 'Escape' && !document.querySelector('dialog[open]') && send('home.close'));
}
