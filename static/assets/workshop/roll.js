// The piano roll's canvas. An empty box of the movie's length scrolls over it, and takes the input.
import { onView, send } from './link.js';

/** @typedef {import('./link.js').Command} Command */
/** @typedef {{ group: string, text: string }} Column */

const coarse = matchMedia('(pointer: coarse)').matches;
const ROW = coarse ? 28 : 20;
const CELL = coarse ? 26 : 22;
const GUTTER = 68;
const HEAD = 40;
const NOTES = 160;

/** Browsers lay out no taller box. A longer movie scrolls more than a pixel for each. */
const TALLEST = 16_000_000;

/** Further than any movie is long. */
const ALL_THE_WAY = 1 << 26;

const LAGGED = 1;
const RUN = 2;
const SEAT_COLOURS = ['--one', '--two', '--three', '--four'];

const box = /** @type {HTMLElement} */ (document.getElementById('roll'));
const spacer = /** @type {HTMLElement} */ (box.firstElementChild);
const canvas = /** @type {HTMLCanvasElement} */ (box.previousElementSibling);

/** @type {import('./link.js').Model} */
let roll = { columns: [], cells: [], markers: [], first: 0, end: 0, start: 0 };
let revealed = 0;
let asked = -1;
let drawing = 0;

const rowsInSight = () => (box.clientHeight - HEAD) / ROW;
const rowsPerPixel = () => Math.max(1 / ROW, (roll.end - roll.first - rowsInSight()) / Math.max(1, box.scrollHeight - box.clientHeight));
const topRow = () => roll.first + box.scrollTop * rowsPerPixel();

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string, alpha?: number) => void} ink
 * @param {number} frame
 * @param {number} y
 */
function drawRow(pen, ink, frame, y) {
  const { columns, cells, start, last } = roll;
  const width = box.clientWidth;
  const at = (frame - start) * (columns.length + 1);
  const left = GUTTER - box.scrollLeft;
  /** @type {(name: string, alpha: number) => void} */
  const tint = (name, alpha) => {
    ink(name, alpha);
    pen.fillRect(0, y, width, ROW);
  };
  if (frame < last) tint('--raised', 1);
  if (cells[at] & LAGGED) tint('--soft', 0.25);
  if (frame >= roll.from && frame < roll.to) tint('--two', 0.18);
  ink('--line', frame % 10 === 9 ? 1 : 0.4);
  pen.fillRect(0, y + ROW - 1, width, 1);

  pen.save();
  pen.clip(new Path2D(`M${GUTTER} ${y}H${width}v${ROW}H${GUTTER}z`));
  pen.textAlign = 'center';
  columns.forEach((/** @type {Column} */ { group, text }, /** @type {number} */ i) => {
    const x = left + i * CELL;
    ink(group === columns[i - 1]?.group ? '--line' : '--soft', 0.6);
    pen.fillRect(x, y, 1, ROW);
    if (cells[at + 1 + i]) {
      ink(group.startsWith('Pad') ? SEAT_COLOURS[i >> 3] : '--ink');
      pen.fillRect(x + 1, y, CELL - 1, ROW - 1);
      ink('--raised');
      pen.fillText(text, x + CELL / 2, y + ROW / 2);
    }
    if (frame === roll.cursor && i === roll.column) pen.strokeRect(x + 1, y + 1, CELL - 1, ROW - 3);
  });
  const marker = roll.markers.find((/** @type {{ id: string }} */ { id }) => Number(id) === frame);
  ink('--ink');
  pen.textAlign = 'left';
  if (marker) pen.fillText(marker.text, left + columns.length * CELL + 8, y + ROW / 2);
  pen.restore();

  ink('--three', marker ? 0.45 : 0);
  pen.fillRect(0, y, GUTTER, ROW - 1);
  ink(cells[at] & RUN ? '--ink' : '--soft');
  pen.textAlign = 'right';
  pen.fillText(String(frame), GUTTER - 6, y + ROW / 2);
  if (frame === roll.frame) {
    ink('--one');
    pen.fillRect(0, y - 1, width, 2);
    pen.fill(new Path2D(`M0 ${y - 6}l9 6l-9 6z`));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string, alpha?: number) => void} ink
 */
function drawHead(pen, ink) {
  ink('--surface');
  pen.fillRect(0, 0, box.clientWidth, HEAD);
  roll.columns.forEach((/** @type {Column} */ { group, text }, /** @type {number} */ i) => {
    const x = GUTTER - box.scrollLeft + i * CELL;
    if (x < GUTTER - CELL / 2) return;
    ink('--soft');
    pen.textAlign = 'left';
    if (group !== roll.columns[i - 1]?.group || x < GUTTER + CELL / 2) pen.fillText(group, x + 4, HEAD / 4);
    ink('--ink');
    pen.textAlign = 'center';
    pen.fillText(text, x + CELL / 2, (HEAD * 3) / 4);
  });
}

function draw() {
  drawing = 0;
  const pen = canvas.getContext('2d');
  if (!pen || box.clientHeight === 0) return;
  const { clientWidth: width, clientHeight: height } = box;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const style = getComputedStyle(box);
  const colours = new Map();
  const ink = (/** @type {string} */ name, alpha = 1) => {
    if (!colours.has(name)) colours.set(name, style.getPropertyValue(name));
    Object.assign(pen, { fillStyle: colours.get(name), globalAlpha: alpha });
  };
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font: `12px ${style.getPropertyValue('--mono')}`, textBaseline: 'middle', lineWidth: 2, strokeStyle: style.color });
  const top = topRow();
  for (let frame = Math.floor(top); frame < Math.min(roll.end, top + rowsInSight()); frame++) {
    drawRow(pen, ink, frame, Math.round(HEAD + (frame - top) * ROW));
  }
  drawHead(pen, ink);

  const rows = roll.cells.length / (roll.columns.length + 1);
  const middle = Math.round(top + rowsInSight() / 2);
  const wanted = Math.max(middle, roll.first + rows / 2);
  if (Math.abs(wanted - roll.start - rows / 2) > rows / 4 && asked !== middle) send('roll.look', (asked = middle));
}

const redraw = () => (drawing ||= requestAnimationFrame(draw));

/** @param {number} frame */
function reveal(frame) {
  const [top, rows] = [topRow(), rowsInSight()];
  const far = frame < top - rows / 2 || frame > top + rows * 1.5;
  const wanted = far ? frame - rows / 2 : Math.min(frame - 1, Math.max(top, frame + 3 - rows));
  box.scrollTop = (wanted - roll.first) / rowsPerPixel();
}

/** @param {MouseEvent} event */
function cellAt({ clientX, clientY }) {
  const { left, top } = box.getBoundingClientRect();
  const column = clientX - left < GUTTER ? -1 : Math.floor((clientX - left + box.scrollLeft - GUTTER) / CELL);
  return { frame: Math.floor(topRow() + (clientY - top - HEAD) / ROW), column: column < roll.columns.length ? column : -1, inHead: clientY - top < HEAD };
}

/** A mouse or a pen paints by dragging. A finger scrolls, so it taps. */
function watchPointer() {
  /** @type {{ frame: number, column: number } | null} */
  let stroke = null;
  let touched = false;
  /** @param {MouseEvent} event */
  const press = (event) => {
    const cell = cellAt(event);
    if (cell.inHead) return;
    stroke = cell;
    send('roll.press', cell.frame, cell.column, event.shiftKey);
  };
  const release = () => {
    if (stroke) send('roll.release');
    stroke = null;
  };
  spacer.onpointerdown = (event) => {
    touched = event.pointerType === 'touch';
    if (touched || event.button !== 0) return;
    spacer.setPointerCapture(event.pointerId);
    press(event);
  };
  spacer.onpointermove = (event) => {
    if (!stroke) return;
    const { top, bottom } = box.getBoundingClientRect();
    box.scrollTop += Math.min(0, event.clientY - top - HEAD) + Math.max(0, event.clientY - bottom);
    const { frame } = cellAt(event);
    if (frame !== stroke.frame) send('roll.drag', (stroke.frame = frame), stroke.column);
  };
  spacer.onlostpointercapture = release;
  spacer.onclick = (event) => {
    if (touched) press(event);
    release();
  };
}

/**
 * @param {KeyboardEvent} event
 * @returns {[Command, ...unknown[]] | undefined}
 */
function commandFor({ key, shiftKey, ctrlKey, metaKey }) {
  const page = Math.floor(rowsInSight()) - 1;
  /** @type {(rows: number, columns?: number) => [Command, ...unknown[]]} */
  const move = (rows, columns = 0) => ['roll.move', rows, columns, shiftKey];
  /** @type {Record<string, [Command, ...unknown[]]>} */
  const commands = ctrlKey || metaKey
    ? { a: ['roll.selectAll'], c: ['roll.copy'], x: ['roll.cut'], v: ['roll.paste', Number(shiftKey)], y: ['roll.redo'], z: [shiftKey ? 'roll.redo' : 'roll.undo'] }
    : {
        arrowup: move(-1),
        arrowdown: move(1),
        arrowleft: move(0, -1),
        arrowright: move(0, 1),
        pageup: move(-page),
        pagedown: move(page),
        home: move(-ALL_THE_WAY),
        end: move(ALL_THE_WAY),
        ' ': ['roll.toggle'],
        enter: ['roll.goThere'],
        insert: ['roll.insert'],
        '+': ['roll.insert'],
        backspace: ['roll.delete'],
        '-': ['roll.delete'],
        delete: ['roll.clear'],
      };
  return commands[key.toLowerCase()];
}

export function watchRoll() {
  onView('roll', (model) => {
    const moved = model.column !== roll.column;
    roll = model;
    asked = -1;
    spacer.style.height = `${Math.min(TALLEST, HEAD + (roll.end - roll.first) * ROW)}px`;
    spacer.style.width = `${GUTTER + roll.columns.length * CELL + (roll.markers.length > 0 ? NOTES : CELL)}px`;
    if (revealed !== roll.reveals && box.clientHeight > 0) {
      revealed = roll.reveals;
      reveal(roll.revealed);
    }
    if (moved) box.scrollLeft = Math.min(roll.column * CELL, Math.max(box.scrollLeft, GUTTER + (roll.column + 1) * CELL - box.clientWidth));
    redraw();
  });
  box.onscroll = redraw;
  new ResizeObserver(redraw).observe(box);
  matchMedia('(prefers-color-scheme: dark)').onchange = redraw;
  watchPointer();

  addEventListener('keydown', (event) => {
    // After a click on one of the roll's buttons, the shortcuts with Ctrl still work.
    const typing = document.querySelector('[type=text]:focus, dialog[open]');
    if (event.target !== box && (typing || box.clientHeight === 0 || !(event.ctrlKey || event.metaKey))) return;
    const command = commandFor(event);
    if (command) send(...command);
    else if (event.key === 'm') document.getElementById('marker')?.focus();
    else return;
    event.preventDefault();
  });
  document.getElementById('marker')?.closest('form')?.addEventListener('submit', () => box.focus({ preventScroll: true }));
}
