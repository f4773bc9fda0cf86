// The word or sign beside a score.

import { field, setText } from "../app/dom.js";
import { unitOf } from "../app/format.js";

/**
 * A player's own unit can be long: its stylesheet shrinks it by `--letters`, to keep it on one line.
 * @type {(root: HTMLElement, game: { score: number, unit: string }) => void}
 */
export function drawUnit(root, { score, unit }) {
  const label = setText(field(root, "unit"), unitOf(score, unit));
  label.style.setProperty("--letters", String([...unit].length));
}
