// The self-check's page.
import { examine, wording } from './examination.js';

/** @param {import('./examination.js').Finding} finding */
function row({ level, text }) {
  const item = document.createElement('li');
  item.className = { OK: 'right', Note: 'note', Fix: 'wrong' }[level];
  item.append(Object.assign(document.createElement('span'), { className: 'chip', textContent: level }), text);
  return item;
}

const status = document.querySelector('[role=status]');
status?.replaceChildren('Checking. It takes a few seconds…');
const findings = await examine();
const wrong = findings.filter(({ level }) => level === 'Fix').length;
const outcome = wrong ? 'fix' : findings.some(({ level }) => level === 'Note') ? 'note' : 'ok';
document.querySelector('ul')?.replaceChildren(...findings.map(row));
status?.replaceChildren(wording('summary', outcome, `${wrong} of ${findings.length}`).text);
