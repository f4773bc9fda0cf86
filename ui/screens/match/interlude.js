// Going from one moment of a match to the next.

import { find } from "../../app/dom.js";
import { isDialogOpen } from "../../app/input.js";
import { DEAF_MS } from "../../parts/match/cues.js";

/**
 * Keeps the buttons under the board disabled for a moment.
 * @param {HTMLElement} root
 * @param {HTMLElement} heading Has the focus meanwhile.
 */
export function offerShortly(root, heading) {
  const buttons = [...find(root, ".play-choices").querySelectorAll("button")];
  for (const button of buttons) button.disabled = true;
  if (!isDialogOpen()) heading.focus();
  setTimeout(() => {
    for (const button of buttons) button.disabled = false;
    if (document.activeElement === heading)
      buttons.find((one) => one.matches("[data-autofocus]"))?.focus();
  }, DEAF_MS);
}

/**
 * Clears the question away and shows `panel` or, with none, makes room for the next question.
 * @type {(root: HTMLElement, panel: HTMLElement | null) => void}
 */
export function setInterlude(root, panel) {
  root.querySelector(".interlude")?.remove();
  const [spot, board] = [find(root, ".spot"), find(root, ".board")];
  spot.hidden = board.hidden = panel !== null;
  if (!panel) return;
  board.replaceChildren();
  for (const old of spot.querySelectorAll(".panel")) old.remove();
  spot.before(panel);
}
