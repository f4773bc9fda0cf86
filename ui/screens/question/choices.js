// The strip under the answers: what is at stake, "¿Respuesta definitiva?", or going on.

import { field, fill, find, press, stamp } from "../../app/dom.js";
import { amount, brief } from "../../app/format.js";
import { isDialogOpen } from "../../app/input.js";

/** @import { GameView } from "rust" */

/** @type {(root: HTMLElement, game: GameView) => void} */
export function drawChoices(root, game) {
  const strip = choicesFor(root, game);
  if (typeof game.outlook?.if_walking !== "number")
    strip?.querySelector("[data-action=walk-away]")?.remove();
  const old = find(root, ".play-choices");
  if (!strip) old.replaceChildren();
  else if (strip.textContent !== old.textContent) {
    old.replaceWith(strip);
    /** @type {HTMLElement | null} */ (strip.querySelector("[data-autofocus]"))?.focus();
  }
}

/** @param {HTMLElement} root */
export function clearChoices(root) {
  find(root, ".play-choices").replaceChildren();
}

/** @param {HTMLElement} root */
export function offerSkip(root) {
  if (!root.querySelector(".play-skip"))
    find(root, ".play-choices").replaceWith(stamp(root, "skippable"));
}

/** Enter goes on even when a click on the stage has taken the focus from the button. @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function goOnWithEnter(root, signal) {
  /** @param {KeyboardEvent} event */
  const goOn = ({ key, defaultPrevented, target }) => {
    const isTaken = defaultPrevented || target instanceof HTMLButtonElement || isDialogOpen();
    if (key === "Enter" && !isTaken) press(root, ".play-choices [data-autofocus]");
  };
  document.addEventListener("keydown", goOn, { signal });
}

/** @type {(root: HTMLElement, game: GameView) => HTMLElement | null} */
function choicesFor(root, game) {
  const chosen = game.answers.find(({ state }) => state === "chosen");
  if (chosen) return fill(stamp(root, "final-answer"), { final: `Sí, la ${chosen.letter}` });
  if (game.reveal && game.pace === "explained") return goingOn(root, game);
  return outlookOn(root, game);
}

/** @type {(root: HTMLElement, game: GameView) => HTMLElement} */
function goingOn(root, { outlook, unit }) {
  const strip = stamp(root, "going-on");
  if (!outlook || outlook.if_walking === null) {
    field(strip, "stakes").remove();
    return strip;
  }
  const [ifRight, ifMissed] = [brief(outlook.if_right, unit), brief(outlook.if_missed, unit)];
  return fill(strip, {
    walk: `Me llevo ${brief(outlook.if_walking, unit)}`,
    stakes: `Si acierto, ${ifRight} · Si fallo, ${ifMissed}`,
  });
}

/** @type {(root: HTMLElement, game: GameView) => HTMLElement | null} */
function outlookOn(root, { outlook, unit, pace, lifelines, lifeline_cost }) {
  const shown = {
    stakes: pace === "explained",
    cost: lifeline_cost > 0 && lifelines.some(({ used }) => !used),
  };
  if (!outlook || !(shown.stakes || shown.cost)) return null;
  const strip = fill(stamp(root, "outlook"), {
    "if-right": brief(outlook.if_right, unit),
    "if-missed": brief(outlook.if_missed, unit),
    cost: amount(lifeline_cost, unit),
    walk: outlook.if_walking ? `Plantarme con ${brief(outlook.if_walking, unit)}` : "Plantarme",
  });
  for (const [part, isShown] of Object.entries(shown)) {
    if (!isShown) for (const span of strip.querySelectorAll(`[data-part=${part}]`)) span.remove();
  }
  return strip;
}
