// The pieces are always drawn where they end up. These animations only bring them there.

const DROP_MS = 380;
const ROTATION_MS = 620;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * How long the player needs to see a move before the computer replies.
 * @param {string | undefined} move
 */
export const timeToWatch = (move) => (move?.startsWith("r") ? ROTATION_MS : DROP_MS);

/**
 * @param {Element[]} stack The pieces of one column after the change, from the bottom.
 * @param {number} rows
 * @param {boolean} isRotation
 * @param {boolean} backwards Whether the move was taken back.
 */
export function animate(stack, rows, isRotation, backwards) {
  for (const animation of stack.flatMap((piece) => piece.getAnimations())) animation.cancel();
  const carried = backwards ? stack[0] : stack.at(-1);
  if (reducedMotion.matches || !carried) return;
  const cell = carried.parentElement?.offsetHeight ?? 0;
  /** @type {(right: number, down: number) => string} */
  const moved = (right, down) => `${right * cell}px ${down * cell}px`;

  if (isRotation) {
    // One piece swings out of the column and passes in front of the rest, which shift by a cell.
    const down = backwards ? -1 : 1;
    // The last column swings inwards, to stay on a narrow screen.
    const out = carried.closest(".lane:last-of-type") ? -0.6 : 0.6;
    const far = down * (stack.length - 1);
    const swing = [
      { translate: moved(0, far), scale: 1, zIndex: 2, easing: "ease-out" },
      { translate: moved(out, far), scale: 1.12, offset: 0.2, easing: "ease-in-out" },
      { translate: moved(out, 0), scale: 1.12, offset: 0.8, easing: "ease-in" },
      { translate: moved(0, 0), scale: 1, zIndex: 2 },
    ];
    const shift = {
      translate: [moved(0, -down), moved(0, -down), "0 0", "0 0"],
      easing: "ease-in",
    };
    for (const piece of stack) piece.animate(piece === carried ? swing : shift, ROTATION_MS);
  } else if (!backwards) {
    const fall = [
      { translate: moved(0, stack.length - rows - 0.5), easing: "cubic-bezier(.5, 0, 1, .7)" },
      { translate: moved(0, 0), offset: 0.7, easing: "ease-out" },
      { translate: moved(0, -0.12), offset: 0.85, easing: "ease-in" },
      { translate: moved(0, 0) },
    ];
    carried.animate(fall, DROP_MS);
  }
}
