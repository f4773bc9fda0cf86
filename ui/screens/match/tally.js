// How many have answered from their phones and, when only a few are missing, who.

import { fill } from "../../app/dom.js";
import { listed } from "../../app/format.js";

/** @import { MatchView } from "rust" */

const MOST_NAMED = 2;

/**
 * @param {HTMLElement} tally
 * @param {MatchView} view
 * @param {number[]} asked Seats with a device.
 * @param {number[]} answered
 */
export function drawTally(tally, { seats }, asked, answered) {
  const done = new Set(answered);
  const count = asked.filter((seat) => done.has(seat)).length;
  const missing = asked.filter((seat) => !done.has(seat) && seats[seat].connected);
  const total = count + missing.length;
  const isNamed = count > 0 && missing.length > 0 && missing.length <= MOST_NAMED;
  const names = listed(missing.slice(0, MOST_NAMED).map((seat) => seats[seat].name));
  fill(tally, {
    answered: total ? `${count} de ${total}` : "Sin móviles",
    missing: isNamed ? `${missing.length > 1 ? "Faltan" : "Falta"} ${names}` : "han respondido",
  });
  if (!total) fill(tally, { missing: "conectados" });
  tally.style.setProperty("--share", String(total && count / total));
}
