// Where elements lie from one another on screen.

/** @typedef {"left" | "right" | "up" | "down"} Direction */
/** @typedef {[start: number, end: number]} Span */

/** A step aside counts as this many steps ahead, so that a row or a column is followed. */
const ASIDE = 3;
/** Between controls that are equally near, the better centred wins. */
const OFF_CENTRE = 0.01;

/** @type {(from: Element, direction: Direction, others: HTMLElement[]) => HTMLElement | undefined} */
export function nearest(from, direction, others) {
  const isSideways = direction === "left" || direction === "right";
  const start = facing(from, direction);
  let [best, least] = [/** @type {HTMLElement | undefined} */ (undefined), Infinity];
  for (const other of others) {
    const { along, across } = facing(other, direction);
    if (middle(along) <= start.along[1] || along[0] <= middle(start.along)) continue;
    const [ahead, aside] = [gap(start.along, along), gap(start.across, across)];
    // Every row can be reached with ↑ and ↓, so ← and → need not stray from theirs.
    if (isSideways && aside > ahead) continue;
    const distance =
      ahead + ASIDE * aside + OFF_CENTRE * Math.abs(middle(across) - middle(start.across));
    if (distance < least) [best, least] = [other, distance];
  }
  return best;
}

/** @type {(one: Element, other: Element) => boolean} */
export function overlap(one, other) {
  return gap(facing(one, "down").along, facing(other, "down").along) === 0;
}

/**
 * A control's box, its label included, turned so that `along` grows in the direction of travel.
 * @type {(element: Element, direction: Direction) => { along: Span, across: Span }}
 */
function facing(element, direction) {
  const { left, right, top, bottom } = (
    element.closest("label") ?? element
  ).getBoundingClientRect();
  if (direction === "right") return { along: [left, right], across: [top, bottom] };
  if (direction === "left") return { along: [-right, -left], across: [top, bottom] };
  return { along: direction === "down" ? [top, bottom] : [-bottom, -top], across: [left, right] };
}

/** @param {Span} span */
const middle = ([start, end]) => (start + end) / 2;

/** @type {(one: Span, other: Span) => number} */
const gap = (one, other) => Math.max(0, other[0] - one[1], one[0] - other[1]);

export const remPixels = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
