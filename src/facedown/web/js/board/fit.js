/**
 * Everything on the felt is sized in em. This picks the largest em at which it all fits, so one
 * layout serves a small phone and a television, with two seats or with ten.
 */

const SMALLEST = 5;
const STEP = 1.025;
const SHALLOW_REM = 24;

/** For each board, the size that each of its shapes last had. @type {WeakMap<HTMLElement, Map<string, number>>} */
const remembered = new WeakMap();

/**
 * @param {HTMLElement} felt
 * @param {HTMLElement} board
 */
export function fit(felt, board) {
  const { clientWidth: width, clientHeight: height } = felt;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  felt.classList.toggle("shallow", height <= SHALLOW_REM * rem);
  felt.style.setProperty("--felt-width", `${width}px`);
  felt.style.setProperty("--felt-height", `${height}px`);
  const largest = Math.min(height / 21, width / 17);
  const top = Math.max(0, Math.floor(Math.log(largest / SMALLEST) / Math.log(STEP)));
  /** Offsets, unlike scroll sizes, ignore the cards that are in motion. @param {number} level */
  const fits = (level) => {
    board.style.fontSize = `${(SMALLEST * STEP ** level).toFixed(2)}px`;
    return board.offsetWidth <= width && board.offsetHeight <= height;
  };
  // Trying a size lays out the whole table again, and a table that changed size with every move
  // would be hard to follow. So the size stands until it is too big or the table has a new shape.
  const shape = [
    width,
    height,
    board.querySelectorAll(":scope > *, .hand-row, .hand, .near-side > *").length,
  ].join();
  if (board.dataset.shape === shape && board.offsetWidth <= width && board.offsetHeight <= height)
    return;
  const levels = remembered.get(board) ?? new Map();
  const current = Math.min(levels.get(shape) ?? levels.get(board.dataset.shape) ?? top, top);
  remembered.set(board, levels);
  board.dataset.shape = shape;
  if (levels.has(shape) && fits(current)) return;
  let [low, high] = [0, top];
  // The answer is usually near this shape's last one, so the search starts there with short steps.
  for (let [guess, stride] = [current, 1]; low < high; stride *= 2) {
    const fitted = fits(guess);
    if (fitted) low = guess;
    else high = Math.max(guess - 1, 0);
    const middle = Math.ceil((low + high) / 2);
    guess = fitted ? Math.min(guess + stride, middle) : Math.max(guess - stride, middle);
  }
  fits(low);
  levels.set(shape, low);
}
