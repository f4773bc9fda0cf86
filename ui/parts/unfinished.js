// The question that is asked before a new game or match replaces an unfinished one.

import * as backend from "../app/backend.js";
import { isolated, listed } from "../app/format.js";
import { confirm } from "./dialogs.js";

const AFTERWARDS = {
  contest: " y pasará al ranking",
  practice: "",
  challenge: " y contará como su intento en el reto del día",
};

/**
 * Ends the unfinished game, if there is one and the player agrees.
 * @param {import("rust").UnfinishedGame | null} unfinished
 * @returns {Promise<boolean>} Whether a new game can start.
 */
export async function makeWayForGame(unfinished) {
  if (!unfinished) return true;
  const words = {
    title: "¿Empezar otra partida?",
    detail: `La partida de ${isolated(unfinished.player)} terminará como si la abandonara${AFTERWARDS[unfinished.purpose.kind]}.`,
    yes: "Empezar otra",
  };
  if (!(await confirm(words))) return false;
  await backend.abandonGame();
  return true;
}

/**
 * The same for a match.
 * @param {import("rust").UnfinishedMatch | null} unfinished
 */
export async function makeWayForMatch(unfinished) {
  if (!unfinished) return true;
  const words = {
    title: "¿Empezar otra partida?",
    detail: `La partida de ${listed(unfinished.players)} está a medias: terminará con el marcador como está.`,
    yes: "Empezar otra",
  };
  if (!(await confirm(words))) return false;
  await backend.cueMatch({ id: unfinished.id, turn: 0 }, { kind: "end" });
  return true;
}
