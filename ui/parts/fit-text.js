// Shrinks text to fit its box.

const STEP = 0.93;
const LEAST_PIXELS = 12;

/**
 * Gives all the boxes the same font size: the largest, between their stylesheet's and `smallest`,
 * at which every one fits.
 * @param {HTMLElement[]} boxes Each with a limited height.
 * @param {number} smallest In rem.
 * @returns {boolean} Whether they fit.
 */
export function fitText(boxes, smallest) {
  for (const box of boxes) box.style.fontSize = "";
  const rem = pixels(document.documentElement);
  let size = pixels(boxes[0]) / rem;
  const least = Math.max(smallest, LEAST_PIXELS / rem);
  while (boxes.some(overflows) && size > least) {
    size = Math.max(least, size * STEP);
    for (const box of boxes) box.style.fontSize = `max(${LEAST_PIXELS}px, ${size}rem)`;
  }
  return !boxes.some(overflows);
}

/** @param {HTMLElement} box */
export const overflows = (box) =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/** @param {HTMLElement} element */
const pixels = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
