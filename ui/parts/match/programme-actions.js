// What only El programa asks of its host: picking a contestant or a friend, and ending the evening.

import { fill, find, onActions, setText } from "../../app/dom.js";
import { closeDialog, confirm, openDialog } from "../dialogs.js";
import { part, seated } from "./templates.js";

/** @import { MatchCue, MatchView } from "rust" */

const ENDING = {
  title: "¿Terminar el programa?",
  detail: "Se pasa al podio con los premios y lo mejor del público.",
  yes: "Terminar",
};

/**
 * @param {HTMLElement} root Holds the buttons.
 * @param {(cue: MatchCue, seen: MatchView) => unknown} send
 * @param {AbortSignal} signal
 * @returns {(view: MatchView) => void} To be given every view.
 */
export function programmeActions(root, send, signal) {
  /** @type {MatchView} */
  let view;
  /** Closes a list that a phone, or the other window, has overtaken. */
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());

  /** @type {(kind: "pick" | "call", title: string, seats: number[]) => Promise<void>} */
  async function choose(kind, title, seats) {
    const seen = view;
    asking = new AbortController();
    const seat = await chooseSeat(seen, title, seats, asking.signal);
    if (seat !== "") await send({ kind, seat: Number(seat) }, seen);
  }

  const actions = {
    "pick-contestant": () => choose("pick", "¿Quién se sienta?", seated(view)),
    "pick-friend": () => choose("call", "¿A quién llama?", view.programme?.chair?.audience ?? []),
    "end-programme": async () => (await confirm(ENDING)) && send({ kind: "end" }, view),
  };
  onActions(root, actions, signal);
  return (next) => {
    if (next.beat !== view?.beat) asking.abort();
    view = next;
  };
}

/** @type {(view: MatchView, title: string, seats: number[], signal: AbortSignal) => Promise<string>} */
function chooseSeat(view, title, seats, signal) {
  const dialog = fill(part("seat-choice"), { title });
  /** @param {number} seat */
  const nameOf = (seat) => view.seats[seat].name;
  for (const seat of [...seats].sort((a, b) => nameOf(a).localeCompare(nameOf(b), "es"))) {
    const offer = setText(part("seat-offer"), nameOf(seat));
    offer.addEventListener("click", () => closeDialog(dialog, String(seat)));
    find(dialog, ".seat-offers").append(offer);
  }
  return openDialog(dialog, signal);
}
