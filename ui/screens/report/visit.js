// Which report is to be shown, and the screen that it goes back to.

import * as backend from "../../app/backend.js";
import { show } from "../../app/router.js";

/** @typedef {{ report: import("rust").Report, from: "podium" | "ranking" }} Visit */

/** @type {Visit | undefined} */
let next;

/** @type {(game: string, from: Visit["from"]) => Promise<void>} */
export async function openReport(game, from) {
  next = { report: await backend.matchReport(game), from };
  await show("report");
}

/** Once only, so that no answers stay in the page after the lock has closed. */
export function takeVisit() {
  const visit = next;
  next = undefined;
  if (!visit) throw new Error("No report was asked for");
  return visit;
}
