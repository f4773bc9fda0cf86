// A seat with its place and score.

import { fill } from "../../app/dom.js";
import { amount, number, unitOf } from "../../app/format.js";
import { part, seatRow } from "./templates.js";

/** @import { MatchView, Placing } from "rust" */

/** @type {(view: MatchView, placing: Placing) => HTMLElement} */
export function placingRow(view, { seat, place, score }) {
  const row = seatRow(part("placing"), view, seat);
  row.dataset.place = String(place);
  return fill(row, {
    "seat-place": `${place}.º`,
    "seat-score": number(score),
    "seat-unit": unitOf(score, view.unit),
  });
}

/** In El programa the chair pays money, and the audience has points. @type {typeof placingRow} */
export const audienceRow = (view, placing) => placingRow({ ...view, unit: "puntos" }, placing);

/** What to say of the seats that tie with the last one shown. @param {MatchView} view */
export const alsoTied = ({ also_tied }) =>
  also_tied ? `Y ${also_tied} más con los mismos puntos.` : "";

/** @param {MatchView} view */
export const placingsInWords = ({ placings, seats, unit }) =>
  placings.map(({ seat, score }) => `${seats[seat].name}, ${amount(score, unit)}.`).join(" ");
