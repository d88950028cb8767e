/**
 * Everything on the felt is sized in em. This picks the largest em at which it all fits, so one
 * layout serves a small phone and a television, with two seats or with ten.
 */

const SMALLEST = 5;
const STEP = 1.04;

/**
 * @param {HTMLElement} felt
 * @param {HTMLElement} board
 */
export function fit(felt, board) {
  const { clientWidth: width, clientHeight: height } = felt;
  const largest = Math.min(5 + height / 38, width / 21);
  const top = Math.max(0, Math.floor(Math.log(largest / SMALLEST) / Math.log(STEP)));
  /** Offsets, unlike scroll sizes, ignore the cards that are in motion. @param {number} level */
  const fits = (level) => {
    board.style.fontSize = `${(SMALLEST * STEP ** level).toFixed(2)}px`;
    return board.offsetWidth <= width && board.offsetHeight <= height;
  };
  const room = `${width} ${height}`;
  const current = Number(board.dataset.level);
  // A table that changed size with every move would be hard to follow, so it grows only by much.
  const slack = board.dataset.room === room ? 3 : 1;
  const settled = current <= top && (current + slack > top || !fits(current + slack));
  board.dataset.room = room;
  if (settled && fits(current)) return;
  let [low, high] = [0, top];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  fits(low);
  board.dataset.level = String(low);
}
