// A game that won a cheque ends on it, and has its review on the other side.

import { field, fill, find, onActions } from "../../app/dom.js";
import { chequeFor, saveCheque } from "../../parts/cheque.js";

/** @type {(root: HTMLElement, cheque: import("rust").Cheque | null, onReview: () => unknown, signal: AbortSignal) => Promise<void>} */
export async function handOverCheque(root, cheque, onReview, signal) {
  const [result, room] = [find(root, ".result"), find(root, ".cheque-room")];
  if (!cheque) {
    for (const part of [room, field(root, "paid"), find(root, ".result-views")]) part.remove();
    return;
  }
  room.append(await chequeFor(cheque, signal));
  // The cheque has the prize in large, so its figure joins the others.
  find(field(root, "paid"), "dd").append(...find(root, ".result-prize").childNodes);
  find(root, ".result-hero .rail").remove();

  const review = find(root, ".result-won").hidden ? "Ver el repaso" : "Ver tus logros y el repaso";
  const turnOver = () => {
    const showsCheque = result.toggleAttribute("data-cheque");
    fill(root, { "other-view": showsCheque ? review : "Ver el cheque" });
    if (!showsCheque) onReview();
  };
  turnOver();
  onActions(root, { "turn-over": turnOver, "save-cheque": () => saveCheque(cheque) });
}
