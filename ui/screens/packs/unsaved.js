// Typed work that is not stored yet, and the question that is asked before it is dropped.

import * as backend from "../../app/backend.js";
import { confirm } from "../../parts/dialogs.js";

/** @typedef {{ title: string, detail: string, no?: string }} Words */

/** @type {Words | null} */
let unsaved = null;
let isAsking = false;
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

export const hasUnsaved = () => unsaved !== null;

/** @param {Words | null} words How to ask about it; null once there is nothing to lose. */
export function markUnsaved(words) {
  if (hasUnsaved() !== (words !== null)) backend.guardClose(words !== null);
  unsaved = words;
}

/**
 * Runs a save after those before it. Nothing is left or closed until it has ended.
 * @template Outcome
 * @param {() => Promise<Outcome>} save
 */
export function saveInTurn(save) {
  const saved = saving.then(save);
  saving = Promise.allSettled([saved]);
  return saved;
}

export async function mayDiscard() {
  await saving;
  if (!unsaved) return true;
  const agreed = await askToDiscard(unsaved);
  if (agreed) markUnsaved(null);
  return agreed;
}

/** @param {Words} words */
export async function askToDiscard(words) {
  if (isAsking) return false;
  isAsking = true;
  const agreed = await confirm({ yes: "Descartar", no: "Seguir escribiendo", ...words });
  isAsking = false;
  return agreed;
}

backend.on("close_requested", async () => {
  // The guard holds for one request only.
  await backend.guardClose(hasUnsaved());
  if (await mayDiscard()) await backend.quit();
});
