// Draws view models into the markup. An element with data-view holds the bindings of that view;
// each binding attribute names a value of the model.

/** @typedef {Partial<Record<import('../../types/contract.js').Key, any>>} Model */
/** @typedef {import('../../types/contract.js').View} View */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A setting that has not come back by then was refused. */
const ANSWER_MILLIS = 2000;

/** @type {Map<EventTarget | null, { undo?: () => void }>} the controls that wait for their setting to come back */
const unanswered = new Map();

/** @type {Record<string, (element: any, value: any) => void>} */
const BINDINGS = {
  list: (element, rows) => drawList(element, rows || []),
  if: (element, value) => element.toggleAttribute('hidden', !value),
  text(element, value) {
    if (element.textContent !== String(value)) element.textContent = value;
  },
  min: (element, value) => (element.min = value),
  max: (element, value) => (element.max = value),
  value(element, value) {
    const beingEdited = element.matches('[type=text]:not([readonly]):focus, [type=range]:active');
    if (element instanceof HTMLProgressElement && value < 0) element.removeAttribute('value');
    else if (!beingEdited) drawSetting(element, 'value', String(value));
  },
  checked: (element, value) => drawSetting(element, 'checked', Boolean(value)),
  flag: (element, value) => drawSetting(element, 'checked', Boolean(value)),
  open: (dialog, value) => (value ? dialog.open || dialog.showModal() : dialog.close()),
  enabled: (element, value) => (element.disabled = !value),
  pressed: (element, value) => element.setAttribute('aria-pressed', String(value)),
  state: (element, value) => (element.dataset.is = value),
  date: (element, value) => (element.textContent = DATE.format(value)),
  picture: drawPicture,
  spoken: (element, value) => element.setAttribute('aria-valuetext', value),
  label(element, value) {
    element.setAttribute('aria-label', value);
    element.title = value;
  },
};

/**
 * Keeps a control as the player has set it. The models that are on their way still have the old setting.
 * @param {Event} change
 */
export function awaitAnswer({ target }) {
  /** @type {{ undo?: () => void }} */
  const wait = {};
  unanswered.set(target, wait);
  setTimeout(() => unanswered.get(target) === wait && unanswered.delete(target) && wait.undo?.(), ANSWER_MILLIS);
}

/**
 * @param {any} control
 * @param {'value' | 'checked'} property
 * @param {string | boolean} value
 */
function drawSetting(control, property, value) {
  const wait = unanswered.get(control);
  const set = () => (control[property] = value);
  if (String(control[property]) === String(value)) unanswered.delete(control);
  else if (wait) wait.undo = set;
  else set();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Int8Array | ''} rgba of any size in the screen's shape
 */
function drawPicture(canvas, rgba) {
  const pixels = new Uint8ClampedArray(rgba === '' ? [] : new Uint8Array(rgba));
  const step = Math.sqrt(pixels.length / (16 * 15 * 4));
  canvas.hidden = step === 0 || !Number.isInteger(step);
  if (canvas.hidden) return;
  Object.assign(canvas, { width: 16 * step, height: 15 * step });
  canvas.getContext('2d')?.putImageData(new ImageData(pixels, canvas.width), 0, 0);
}

/**
 * Rows keep their elements from one model to the next, and with them the focus.
 * @param {HTMLElement} list
 * @param {Model[]} rows
 */
function drawList(list, rows) {
  const template = /** @type {HTMLTemplateElement} */ (list.firstElementChild);
  const elements = /** @type {HTMLElement[]} */ ([...list.children].slice(1));
  const old = new Map(elements.map((element) => [element.dataset.row, element]));
  const ids = new Set(rows.map((row) => row.id));
  for (const element of elements) if (!ids.has(element.dataset.row)) element.remove();
  /** @type {Element} */
  let previous = template;
  for (const row of rows) {
    const element = old.get(row.id) ?? /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
    element.dataset.row = row.id;
    draw(element, row);
    if (previous.nextElementSibling !== element) previous.after(element);
    previous = element;
  }
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Model} model
 */
function draw(element, model) {
  const { dataset } = element;
  for (const [binding, apply] of Object.entries(BINDINGS)) {
    const name = dataset[binding];
    const value = /** @type {Record<string, unknown>} */ (model)[name?.replace('!', '') ?? ''];
    if (name) apply(element, name.startsWith('!') ? !value : (value ?? ''));
  }
  if (dataset.bit) element.classList.toggle('held', ((model.held >> Number(dataset.bit)) & 1) === 1);
  if (dataset.list) return;
  for (const child of /** @type {Iterable<HTMLElement>} */ (element.children)) {
    if (!child.dataset.view) draw(child, model);
  }
}

/**
 * @param {View} view
 * @param {Model} model
 */
export function drawView(view, model) {
  for (const root of document.querySelectorAll(`[data-view="${view}"]`)) {
    draw(/** @type {HTMLElement} */ (root), model);
  }
}

/**
 * Draws one row of a list again, if the list has it.
 * @param {HTMLElement} list
 * @param {Model} row
 */
export function drawRow(list, row) {
  const element = /** @type {HTMLElement[]} */ ([...list.children]).find(({ dataset }) => dataset.row === row.id);
  if (element) draw(element, row);
}
