// The end of a match: the podium, the evening's total and the rematch.

import * as backend from "../../app/backend.js";
import { button, fill, find, onActions, stamp } from "../../app/dom.js";
import { amount, counted, isolated } from "../../app/format.js";
import { onKeys } from "../../app/input.js";
import { show } from "../../app/router.js";
import { playEffect, playMusic } from "../../app/sound.js";
import { chequeFor, saveCheque } from "../../parts/cheque.js";
import { shower } from "../../parts/confetti.js";
import { openDialog, promptName } from "../../parts/dialogs.js";
import { Emcee, read } from "../../parts/emcee.js";
import { alsoTied, placingRow, placingsInWords } from "../../parts/match/placings.js";
import { seatRow } from "../../parts/match/templates.js";
import { announce } from "../../parts/notices.js";
import { openReport } from "../report/visit.js";
import { forgetDraft } from "../together/draft.js";
import { holdCeremony } from "./ceremony.js";

/** @import { Cheque, Evening, MatchView, Placing } from "rust" */

const MOST_PLACES = 8;

/** The last match whose podium was revealed, so that coming back from its report holds no ceremony. */
let celebrated = "";

/** @type {import("../../app/router.js").Mount} */
export async function mount(root, signal) {
  const { view, evening, saved } = await backend.matchResult();
  const note = [alsoTied(view), saved ? "" : "La partida no se ha guardado."].join(" ").trim();
  fill(root, { headline: headline(view), "podium-note": note });
  const places = find(root, ".podium-places");
  places.append(...view.placings.slice(0, MOST_PLACES).map((placing) => placingRow(view, placing)));
  places.toggleAttribute("data-unwon", !hasWinner(view));
  places.dataset.count = String(places.children.length);
  if (view.programme) drawAudience(root, view, view.programme.audience);
  else drawEvening(root, view, evening);

  onActions(root, { rematch: backend.rematch, together: () => show("together") });
  onActions(root, { "next-group": nextGroup, report: () => openReport(view.id, "podium") });
  button(root, "report").hidden = !saved;
  onKeys({ escape: () => show("menu") }, signal);
  // The rematch may be asked for here or in the presenter's window.
  backend.on("match", (scene) => scene.view.id !== view.id && show("match"), signal);

  const { cheque } = view;
  button(root, "cheque").hidden = !cheque;
  onActions(root, { cheque: () => cheque && handOver(root, cheque, signal) });
  const emcee = new Emcee(find(root, ".emcee"), "match", signal);

  return async () => {
    const isFirstSight = celebrated !== view.id;
    celebrated = view.id;
    if (isFirstSight && hasWinner(view)) {
      await holdCeremony(root, signal);
      if (signal.aborted) return;
      shower(find(root, ".podium-body"));
    }
    if (isFirstSight) playEffect(hasWinner(view) ? "champion" : "farewell");
    playMusic("menu");
    announce(`${headline(view)} ${placingsInWords(view)}`);
    read(headline(view));
    emcee.follow({ key: [view.id] });
  };
}

/** @param {MatchView} view */
const hasWinner = ({ placings: [first] }) => first?.score > 0;

/** @type {(root: HTMLElement, cheque: Cheque, signal: AbortSignal) => Promise<void>} */
async function handOver(root, cheque, signal) {
  const dialog = stamp(root, "cheque");
  const drawn = await chequeFor(cheque, signal);
  find(dialog, ".cheque-room").append(drawn);
  onActions(dialog, { "save-cheque": () => saveCheque(cheque) });
  playEffect("cheque");
  await openDialog(dialog, signal);
}

async function nextGroup() {
  if (!(await promptName("Nombre del siguiente grupo", "", backend.nextGroup, "Seguir"))) return;
  forgetDraft();
  await show("together");
}

/** @param {MatchView} view */
function headline(view) {
  if (!hasWinner(view)) return "Fin de la partida";
  const [{ seats }, [first, second]] = [view, view.placings];
  if (second?.place === 1) return "¡Empate en cabeza!";
  const how = second?.score === first.score ? " a muerte súbita" : "";
  return `¡Gana ${isolated(seats[first.seat].name)}${how}!`;
}

/** @type {(root: HTMLElement, view: MatchView, evening: Evening) => void} */
function drawEvening(root, view, { matches, seats }) {
  if (matches < 2) return find(root, ".evening").remove();
  fill(root, { "evening-title": `La velada · ${matches} partidas` });
  // No more of the room is ranked here than on the podium.
  const rows = seats.slice(0, view.placings.length).map(({ seat, wins, scores }) =>
    fill(seatRow(stamp(root, "evening-seat"), view, seat), {
      wins: wins ? counted(wins, "victoria") : "",
      total: scores.map(([score, unit]) => amount(score, unit)).join(" + "),
    }),
  );
  return find(root, ".evening ol").append(...rows);
}

/** @type {(root: HTMLElement, view: MatchView, best: Placing[]) => void} */
function drawAudience(root, view, best) {
  if (best.length === 0) return find(root, ".evening").remove();
  fill(root, { "evening-title": "Lo mejor del público" });
  const rows = best.map(({ seat, score }) =>
    fill(seatRow(stamp(root, "evening-seat"), view, seat), { total: amount(score, "puntos") }),
  );
  return find(root, ".evening ol").append(...rows);
}
