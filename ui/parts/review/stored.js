// The review of an earlier game, over whichever screen lists it.

import * as backend from "../../app/backend.js";
import { field, fill, find, stamp } from "../../app/dom.js";
import { openDialog } from "../dialogs.js";
import { drawReview, templates } from "./review.js";

/** @typedef {{ title: string, detail: string }} Words */

/** @type {(id: number, words: Words) => Promise<void>} */
export const openStoredReview = async (id, words) =>
  openReview(await backend.gameReview(id), words);

/** @type {(review: import("./review.js").Row[], words: Words) => Promise<void>} */
export async function openReview(review, words) {
  const dialog = fill(stamp(await templates, "stored-review"), words);
  (review.length > 0 ? find(dialog, ".empty") : field(dialog, "review")).remove();
  const open = new AbortController();
  if (review.length > 0) await drawReview(dialog, review, open.signal);
  await openDialog(dialog);
  open.abort();
}
