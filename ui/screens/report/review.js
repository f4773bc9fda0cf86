// "Repasar las falladas": which questions, and who answers them.

import * as backend from "../../app/backend.js";
import { field, fill, find, findAs, stamp } from "../../app/dom.js";
import { counted } from "../../app/format.js";
import { show } from "../../app/router.js";
import { fetchLobby } from "../../app/settings.js";
import { closeDialog, openDialog } from "../../parts/dialogs.js";
import { makeWayForGame, makeWayForMatch } from "../../parts/unfinished.js";
import { oneAtATime } from "../packs/desk.js";

/** @import { MissedBy, Report } from "rust" */

/** @type {(root: HTMLElement, report: Report) => Promise<unknown>} */
export function offerReview(root, { about, summary }) {
  const dialog = fill(stamp(root, "review-missed"), {
    "by-most": counted(summary.missed_by_most, "pregunta"),
    "by-any": counted(summary.missed_by_any, "pregunta"),
  });
  /** @param {string} selector */
  const input = (selector) => findAs(dialog, selector, HTMLInputElement);
  input("[value=most]").disabled = summary.missed_by_most === 0;
  input(summary.missed_by_most > 0 ? "[value=most]" : "[value=any]").checked = true;

  const start = oneAtATime(async () => {
    const missed = /** @type {MissedBy} */ (input("[name=missed]:checked").value);
    const isAlone = input("[value=alone]").checked;
    const lobby = await fetchLobby();
    const isFree = isAlone
      ? makeWayForGame(lobby.unfinished)
      : makeWayForMatch(lobby.unfinished_match);
    if (!(await isFree)) return;
    try {
      if (isAlone) await backend.reviewAlone(about.game, missed, about.group || "El grupo");
      else await backend.reviewTogether(about.game, missed);
    } catch (error) {
      if (!backend.isCommandError(error)) throw error;
      field(dialog, "fault").textContent = error.message;
      return;
    }
    closeDialog(dialog);
    await show(isAlone ? "question" : "match");
  });
  find(dialog, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  return openDialog(dialog);
}
