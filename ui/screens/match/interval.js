// El programa between two contestants: what the last one won, and how the evening stands.

import { button, field, fill, find, stamp } from "../../app/dom.js";
import { amount, isolated } from "../../app/format.js";
import { playEffect } from "../../app/sound.js";
import { chequeFor } from "../../parts/cheque.js";
import { shower } from "../../parts/confetti.js";
import { tell } from "../../parts/emcee.js";
import { audienceRow, placingRow } from "../../parts/match/placings.js";
import { setInterlude } from "./interlude.js";

/** @import { MatchView } from "rust" */

const MOST_PRIZES = 5;

/** Gives its heading. @type {(root: HTMLElement, view: MatchView, isNew: boolean, signal: AbortSignal) => HTMLElement} */
export function drawInterval(root, view, isNew, signal) {
  const { sittings = [], audience = [], can_seat_another } = view.programme ?? {};
  const last = sittings.at(-1);
  const name = last ? isolated(view.seats[last.seat].name) : "";
  const won = last?.prize ? `¡${name} se lleva ${amount(last.prize, view.unit)}!` : "";
  const headline = won || (last ? `${name} se va sin premio` : "¿Quién se sienta en la silla?");
  const detail = can_seat_another
    ? "Móviles a punto: se sienta quien antes ordene bien cuatro respuestas."
    : "No quedan preguntas para otro concursante.";

  if (isNew) {
    setInterlude(root, stamp(root, "interval"));
    const strip = stamp(root, can_seat_another ? "next-contestant" : "last-contestant");
    if (!last) button(strip, "end-programme").remove();
    find(root, ".play-choices").replaceWith(strip);
    if (view.cheque) {
      const room = find(root, ".cheque-room");
      chequeFor(view.cheque, signal).then((cheque) => room.append(cheque));
      strip.append(stamp(root, "save-cheque"));
      shower(find(root, ".interval"));
    }
    if (last) playEffect(view.cheque ? "cheque" : "farewell");
    tell(headline);
  }
  const panel = fill(find(root, ".interval"), { headline, "interval-detail": detail });
  const prizes = view.placings.slice(0, MOST_PRIZES).map((one) => placingRow(view, one));
  const lists = { prizes, "best-audience": audience.map((one) => audienceRow(view, one)) };
  for (const [list, rows] of Object.entries(lists)) {
    find(field(panel, list), "ol").replaceChildren(...rows);
    field(panel, list).hidden = rows.length === 0;
  }
  return field(panel, "headline");
}
