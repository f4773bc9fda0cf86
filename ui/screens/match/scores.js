// The scores of a match in turns, always in view.

import { field, stamp } from "../../app/dom.js";
import { brief } from "../../app/format.js";
import { seated, seatRow } from "../../parts/match/templates.js";

/** @import { MatchView } from "rust" */

/**
 * Seats keep their order, which is that of their turns.
 * @type {(root: HTMLElement, list: HTMLElement, view: MatchView, active: number) => void}
 */
export function drawScores(root, list, view, active) {
  const seats = JSON.stringify(view.seats);
  if (list.dataset.drawn !== seats) {
    list.dataset.drawn = seats;
    list.replaceChildren(...seated(view).map((seat) => seatRow(stamp(root, "score"), view, seat)));
  }
  list.style.setProperty("--seats", String(list.children.length));
  for (const row of list.querySelectorAll("li")) {
    const seat = Number(row.dataset.seat);
    const total = brief(view.placings.find((one) => one.seat === seat)?.score ?? 0, view.unit);
    const shown = field(row, "seat-total");
    if (shown.textContent !== total) {
      // A new element plays its entrance.
      shown.replaceWith(Object.assign(shown.cloneNode(), { textContent: total }));
    }
    field(row, "seat-out").hidden = !view.turns?.out.includes(seat);
    if (seat === active) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
}
