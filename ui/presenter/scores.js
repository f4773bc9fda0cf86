// Every seat's score, even where the room is shown only the leaders, and what its phone has done.

import { findAs, setIcon, stamp } from "../app/dom.js";
import { placingRow } from "../parts/match/placings.js";

/** By icon. @type {Record<string, string>} */
const STATES = { check: "Ha respondido", offline: "Sin conexión", blank: "Sin responder" };

/** @type {(list: HTMLElement, view: import("rust").PresenterView) => void} */
export function drawScores(list, { placings, stage }) {
  const { turns, round, programme, seats, has_phones } = stage;
  const drawn = JSON.stringify([stage.id, placings, seats.map(({ name }) => name)]);
  if (list.dataset.drawn !== drawn) {
    list.dataset.drawn = drawn;
    list.replaceChildren(...placings.map((placing) => placingRow(stage, placing)));
    if (has_phones) for (const row of list.children) row.append(stamp(document, "seat-state"));
  }
  const active = turns?.seat ?? programme?.chair?.seat;
  const answered = new Set((round ?? programme?.chair ?? programme?.race)?.answered);
  for (const row of list.querySelectorAll("li")) {
    const seat = Number(row.dataset.seat);
    row.setAttribute("aria-current", String(seat === active));
    row.toggleAttribute("data-out", turns?.out.includes(seat) ?? false);
    const isAway = seats[seat].guest !== null && !seats[seat].connected;
    const state = answered.has(seat) ? "check" : isAway ? "offline" : "blank";
    if (!has_phones || row.dataset.state === state) continue;
    row.dataset.state = state;
    const icon = findAs(row, ".seat-state", HTMLElement);
    setIcon(icon, state);
    icon.setAttribute("aria-label", STATES[state]);
  }
}
