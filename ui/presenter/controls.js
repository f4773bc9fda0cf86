// The buttons that move the match on.

import { brief } from "../app/format.js";
import { gameOf } from "../parts/match/game.js";
import { withCards } from "../parts/match/templates.js";

/** @import { MatchView } from "rust" */

/** Its `data-action`, its label, and whether it is what usually comes next. @typedef {[string, string, boolean?]} Control */

/** The cues that a button gives by its `data-action` alone. */
export const CUES = /** @type {const} */ ([
  "ready",
  "confirm",
  "reconsider",
  "walk_away",
  "skip",
  "shown",
  "pass",
  "stop_clock",
  "reveal",
  "continue",
  "pause",
  "resume",
]);

/** @type {Control} */
const CONTINUE = ["continue", "Continuar", true];

/** @type {(view: MatchView, isCeremony: boolean) => Control[]} */
function controlsFor(view, isCeremony) {
  const { beat, paused, round, programme, unit } = view;
  if (paused) return [["resume", "Seguir jugando", true]];
  const game = gameOf(view);
  const prize = game?.outlook?.if_walking;
  const leaving = prize ? `Se planta con ${brief(prize, unit)}` : "Se planta";
  /** @type {Control[]} */
  const walking = typeof prize === "number" ? [["walk-away", leaving]] : [];
  const chosen = game?.answers.find(({ state }) => state === "chosen");
  switch (beat) {
    case "ready":
      if (!programme) return [["ready", "Mostrar la pregunta", true]];
      if (!programme.can_seat_another) return [["end-programme", "Terminar el programa", true]];
      return [
        ["pick-contestant", "Elegir a alguien"],
        ["ready", "El dedo más rápido", true],
      ];
    case "race":
      return [["reveal", "No esperar más"]];
    case "poll":
      return [["reveal", "Cerrar la votación"]];
    case "dialling":
      return [
        ["reconsider", "A nadie"],
        ["pick-friend", "Elegir a quién", true],
      ];
    case "call":
      return [["reveal", "Colgar"]];
    case "question":
      if (round && withCards(view).length === 0) return [["reveal", "Ver la respuesta", true]];
      if (round) return [["stop-clock", "Parar el reloj", true]];
      if (game?.entering) return [["shown", "Mostrarla ya", true]];
      if (!chosen) return walking;
      return [
        ["reconsider", "Se lo piensa"],
        ["confirm", `Definitiva: la ${chosen.letter}`, true],
      ];
    case "hands":
      return [];
    case "marking":
      return [["reveal", "Ver la respuesta", true]];
    case "suspense":
      return [["skip", "Ver la respuesta", true]];
    case "rebound":
      return [["pass", "Pasa el rebote"]];
    case "race_result":
    case "verdict":
    case "standings":
      return [...walking, CONTINUE];
    case "over":
      return isCeremony
        ? [["show-podium", "Mostrar el podio ya", true]]
        : [["rematch", "Revancha"]];
  }
}

/**
 * Each step has buttons of its own, so that a double click never reaches the next.
 * @type {(strip: HTMLElement, view: MatchView, isCeremony: boolean) => boolean} Whether they are new.
 */
export function drawControls(strip, view, isCeremony) {
  const controls = controlsFor(view, isCeremony);
  const drawn = JSON.stringify([view.id, view.turn, controls]);
  if (strip.dataset.drawn === drawn) return false;
  strip.dataset.drawn = drawn;
  strip.replaceChildren(...controls.map(buttonFor));
  return true;
}

/** @param {Control} control */
function buttonFor([action, label, isUsual]) {
  const className = isUsual ? "lozenge gold" : "lozenge";
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.dataset.action = action;
  button.textContent = label;
  return button;
}
