// Draws the Inspector's timeline and its two pictures.

// The marks of Java's Inspection.
const COMPARED = 1;
const DIFFERS = 2;
const KEPT = 4;

const KEPT_HEIGHT = 7;
const BAR_TOP = 10;

/** @param {string} id */
function contextOf(id) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById(id));
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/** @param {Int8Array} marks one for each stretch of frames */
export function drawMarks(marks) {
  const context = contextOf('marks');
  const { canvas } = context;
  const style = getComputedStyle(canvas);
  canvas.width = marks.length;
  marks.forEach((mark, x) => {
    context.fillStyle = style.getPropertyValue(mark & DIFFERS ? '--different' : mark & COMPARED ? '--same' : '--line');
    context.fillRect(x, BAR_TOP, 1, canvas.height);
    context.fillStyle = style.getPropertyValue('--three');
    if (mark & KEPT) context.fillRect(x, 0, 1, KEPT_HEIGHT);
  });
}

/** @param {import('../page/bind.js').Model} detail */
export function drawPictures(detail) {
  for (const id of /** @type {const} */ (['leftPicture', 'rightPicture'])) {
    const context = contextOf(id);
    if (detail[id]) context.putImageData(new ImageData(new Uint8ClampedArray(detail[id].buffer), context.canvas.width), 0, 0);
  }
}
