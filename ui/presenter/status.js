// The heading: how far the match has gone, and what it is waiting for.

import { field, fill } from "../app/dom.js";
import { brief, isolated } from "../app/format.js";
import { reboundOf } from "../parts/match/rebound.js";
import { seated } from "../parts/match/templates.js";
import { seatBadge } from "../parts/seats.js";
import { VERDICTS } from "../parts/verdicts.js";

/** @import { ClockView, MatchView, ProgrammeView, RoundView, TurnView } from "rust" */

/** @type {(root: HTMLElement, view: MatchView) => void} */
export function drawStatus(root, view) {
  const { turns, title, paused } = view;
  const seat = turns && (reboundOf(turns)?.seat ?? turns.seat);
  const [progress, status] = inWords(view);
  fill(root, {
    progress: [title, progress].filter(Boolean).join(" · "),
    status: paused ? "En pausa" : status,
  });
  field(root, "badge").replaceChildren(seat === null || paused ? "" : seatBadge(seat));
  drawClock(root, view.clock);
}

/** @type {(root: HTMLElement, clock: ClockView | null) => void} */
export function drawClock(root, clock) {
  const timer = field(root, "timer");
  timer.hidden = !clock;
  timer.textContent = String(clock?.seconds ?? "");
}

/** @type {(view: MatchView) => [string, string]} */
function inWords(view) {
  if (view.turns) return inTurns(view, view.turns);
  if (view.round) return allAtOnce(view, view.round);
  if (view.programme && view.beat !== "over") return inTheProgramme(view, view.programme);
  return ["", "Fin de la partida"];
}

/** @type {(view: MatchView, programme: ProgrammeView) => [string, string]} */
function inTheProgramme({ beat, seats }, { race, chair }) {
  /** @param {number} seat */
  const nameOf = (seat) => isolated(seats[seat].name);
  if (race) {
    const winner = race.result?.quickest[0];
    const outcome = winner ? `Se sienta ${nameOf(winner.seat)}` : "Nadie ha acertado";
    const count = `Han respondido ${race.answered.length} de ${race.competing.length}`;
    return ["El dedo más rápido", race.result ? outcome : count];
  }
  if (!chair) return ["", "¿Quién se sienta en la silla?"];
  const { game, friend, answered, audience } = chair;
  const [progress, name] = [`Pregunta ${game.number} de ${game.length}`, nameOf(chair.seat)];
  if (game.reveal) return [progress, `${name}: ${VERDICTS[game.reveal.verdict].headline}`];
  if (friend !== null) return [progress, `${name} llama a ${nameOf(friend)}`];
  const votes = `Han votado ${answered.length} de ${audience.length}`;
  return [progress, beat === "poll" ? votes : `Juega ${name}`];
}

/** @type {(view: MatchView, turns: TurnView) => [string, string]} */
function inTurns({ seats, unit }, turns) {
  const { seat, round, rounds, sudden_death, worth, game } = turns;
  const rebound = reboundOf(turns);
  const name = isolated(seats[rebound?.seat ?? seat].name);
  const verdict = rebound ? rebound.verdict : game?.reveal?.verdict;
  const prize = rebound?.worth ?? worth;
  const stakes = prize > 0 && !game?.reveal ? ` · Por ${brief(prize, unit)}` : "";
  const progress = `${sudden_death ? "Muerte súbita" : "Ronda"} ${round} de ${rounds}${stakes}`;
  if (verdict) return [progress, `${name}: ${VERDICTS[verdict].headline}`];
  return [progress, rebound ? `Rebote para ${name}` : `Turno de ${name}`];
}

/** @type {(view: MatchView, round: RoundView) => [string, string]} */
function allAtOnce(view, { number, length, answered, reveal }) {
  const { beat, has_phones } = view;
  const progress = `Pregunta ${number} de ${length}`;
  if (beat === "standings") return [progress, "El escenario muestra la clasificación"];
  if (reveal?.verdict === "annulled") return [progress, VERDICTS.annulled.headline];
  if (reveal) return [progress, "El escenario muestra la respuesta"];
  if (beat === "question" && !has_phones) return [progress, "Todos piensan su respuesta"];
  const counted = has_phones ? "Han respondido" : "Tarjetas anotadas:";
  return [progress, `${counted} ${answered.length} de ${seated(view).length}`];
}
