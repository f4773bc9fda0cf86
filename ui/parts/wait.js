// Waits that are staged. A click on the stage, or Enter, asks to cut one short.

import { controlAt, isDialogOpen } from "../app/input.js";

/** A press this soon after the last is the second half of a double click. */
const DOUBLE_CLICK_MS = 500;

let [lastPress, pressBefore] = [-Infinity, -Infinity];
window.addEventListener(
  "pointerdown",
  ({ timeStamp }) => {
    [lastPress, pressBefore] = [timeStamp, lastPress];
  },
  true,
);

/**
 * @param {() => boolean} skip Tells whether there was a wait.
 * @param {AbortSignal} signal
 */
export function onSkip(skip, signal) {
  /** @param {Event} event */
  const isFree = ({ target }) => !isDialogOpen() && !controlAt(target)?.matches(":enabled");
  // Pointer events, unlike clicks, also come from the disabled answers.
  document.addEventListener(
    "pointerup",
    (event) => isFree(event) && lastPress - pressBefore > DOUBLE_CLICK_MS && skip(),
    { signal },
  );
  document.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && isFree(event) && skip() && event.preventDefault(),
    { signal },
  );
}

/**
 * Resolves after so long and once `also` has, or as soon as `signal` is aborted.
 * @type {(milliseconds: number, signal: AbortSignal, also: Promise<unknown>) => Promise<unknown>}
 */
export const linger = (milliseconds, signal, also) =>
  new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    setTimeout(() => also.then(resolve), milliseconds);
  });
