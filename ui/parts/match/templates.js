// The markup of the parts that the stage and the presenter's window share.

import { fill, stamp } from "../../app/dom.js";
import { fetchMarkup } from "../../app/markup.js";
import { seatBadge, seatColour } from "../seats.js";

/** @import { MatchView } from "rust" */

const { content } = await fetchMarkup("parts/match/parts");

/** @param {string} name */
export const part = (name) => stamp(content, name);

/** Gives a row a seat's badge, colour and name. @type {(row: HTMLElement, view: MatchView, seat: number) => HTMLElement} */
export function seatRow(row, view, seat) {
  row.dataset.seat = String(seat);
  row.style.setProperty("--seat", seatColour(seat));
  row.style.setProperty("--letters", String(view.seats[seat].name.length));
  row.querySelector("[data-field=seat-name]")?.before(seatBadge(seat));
  return fill(row, { "seat-name": view.seats[seat].name });
}

/** The seats that have not been removed. @param {MatchView} view */
export const seated = ({ seats }) => [...seats.keys()].filter((seat) => !seats[seat].removed);

/** @param {MatchView} view */
export const withCards = (view) => seated(view).filter((seat) => view.seats[seat].guest === null);

/** @param {MatchView} view */
export const withDevices = (view) => seated(view).filter((seat) => view.seats[seat].guest !== null);
