// What the phone says and offers in El programa: in the race, in the chair and in the audience.

import { amount, isolated, seconds } from "../app/format.js";
import { LIFELINES } from "../parts/lifelines.js";
import { lifelines, lit, playingAlong } from "./scene.js";

/** @import { Letter, PhonePart, PhoneView } from "rust" */
/** @import { Hand, Scene } from "./scene.js" */
/**
 * @template {PhonePart["kind"]} Kind
 * @typedef {(view: PhoneView, hand: Hand, part: Extract<PhonePart, { kind: Kind }>) => Scene} Play
 */

const RACE = "El dedo más rápido";
const CONFIDENCES = { sure: "Lo tengo claro", likely: "Creo que sí", guessing: "Ni idea" };

/** @type {(view: PhoneView, hand: Hand) => Scene} */
export function inTheProgramme(view, hand) {
  const { part } = view;
  if (part?.kind === "racing") return { caption: RACE, ...racing(view, hand, part) };
  if (part?.kind === "raced") return { caption: RACE, ...raced(view, hand, part) };
  if (part?.kind === "contestant") return inTheChair(view, hand, part);
  if (part?.kind === "audience") return inTheAudience(view, hand, part);
  const detail = part?.prize == null ? "" : `Te llevas ${amount(part.prize, part.unit)}.`;
  if (view.phase === "end") return { headline: "Fin del programa", detail };
  return { headline: "La silla está libre", detail: detail || "Prepara el dedo…" };
}

/** @type {(view: PhoneView, order: Letter[]) => NonNullable<Scene["answers"]>} */
const numbered = (view, order) =>
  lit(view, order).map((one) => {
    const place = order.indexOf(one.letter) + 1;
    return { ...one, mark: place ? `${place}.º` : "" };
  });

/** @type {Play<"racing">} */
function racing(view, { picked, hold, send }, { competes, order }) {
  if (!competes) return { headline: "Esta vez compiten los demás" };
  if (order) return { headline: "Orden enviado", answers: numbered(view, order) };
  const isWhole = picked.length === view.answers.length;
  const press = isWhole ? () => send({ type: "order", order: picked }) : undefined;
  return {
    headline: "Tócalas en orden",
    answers: numbered(view, picked),
    tap: (letter) => picked.includes(letter) || hold({ picked: [...picked, letter] }),
    offers: [
      { id: "clear", label: "Borrar", press: () => hold({ picked: [] }) },
      { id: "send", label: "Enviar", press, isUsual: true },
    ],
  };
}

/** @type {Play<"raced">} */
function raced(view, _, { right_order, order, milliseconds, winner, has_won }) {
  const tone = view.result?.verdict;
  const own = tone === "right" ? `Correcto, en ${seconds(milliseconds ?? 0)}` : "Ese no era";
  const answers = numbered(view, right_order).sort((a, b) => (`${a.mark}` < `${b.mark}` ? -1 : 1));
  return {
    headline: has_won ? "¡A la silla!" : order ? own : "El orden correcto",
    detail: has_won ? own : winner ? `Se sienta ${isolated(winner)}.` : "Nadie ha acertado.",
    answers: answers.map((one) => ({ ...one, state: "right" })),
    tone,
  };
}

/** @type {Play<"contestant">} */
function inTheChair(view, hand, part) {
  const [{ send, hold }, { chosen, result }] = [hand, view];
  const { friends, awaiting, advice, audience, given_back, outlook, unit } = part;
  const back = { id: "reconsider", label: "No", press: () => send({ type: "reconsider" }) };
  if (result) return playingAlong(view, hand);
  if (friends) {
    const offers = friends.map(({ seat, name }) => ({
      id: "call",
      label: name,
      press: () => send({ type: "call", seat }),
    }));
    const cancel = { ...back, label: "A nadie", isUsual: true };
    return { headline: "¿A quién llamas?", answers: [], offers: [...offers, cancel] };
  }
  if (awaiting) return { headline: awaiting === "friend" ? "Llamando…" : "El público vota…" };
  if (!view.can_answer) return { headline: "Mira la pantalla…" };
  if (hand.isLeaving) {
    const stay = { ...back, press: () => hold({ isLeaving: false }) };
    const leave = { id: "leave", label: "Me planto", press: () => send({ type: "walk_away" }) };
    const headline = `¿Te plantas con ${amount(part.prize, unit)}?`;
    return { headline, offers: [{ ...leave, isUsual: true }, stay] };
  }

  const marks = audience?.map((share) => `${share}\u00a0%`);
  const yes = { id: "confirm", label: `Sí, la ${chosen}`, press: () => send({ type: "confirm" }) };
  const walk = { id: "walk-away", label: "Plantarme", press: () => hold({ isLeaving: true }) };
  const stakes = outlook ? `Juegas por ${amount(outlook.if_right, unit)}` : "";
  const help = advice ? `${isolated(advice.friend)}: «${advice.words}»` : "";
  return {
    headline: chosen ? "¿Respuesta definitiva?" : stakes,
    detail: given_back ? `Nadie responde: recuperas «${LIFELINES[given_back].short}».` : help,
    answers: view.answers.map((one, index) => ({ ...one, mark: marks?.[index] })),
    tap: (letter) => send({ type: "answer", letter }),
    offers: chosen ? [back, { ...yes, isUsual: true }] : [...lifelines(view, hand), walk],
  };
}

/** @type {Play<"audience">} */
function inTheAudience(view, hand, { contestant, is_called, is_polled }) {
  const who = isolated(contestant);
  if (!is_called) {
    const headline = is_polled ? `¡${who} pide tu voto!` : `Juega ${who}. ¿Y tú qué dices?`;
    return playingAlong(view, hand, headline);
  }
  const letter = hand.picked[0] ?? view.chosen;
  return {
    headline: `¡${who} te llama!`,
    detail: letter ? `¿Cuánto confías en la ${letter}?` : "¿Qué respuesta le dices?",
    answers: lit(view, [letter]),
    tap: (tapped) => hand.hold({ picked: [tapped] }),
    offers: Object.entries(CONFIDENCES).map(([confidence, label]) => ({
      id: confidence,
      label,
      press: letter && (() => hand.send({ type: "advise", letter, confidence })),
    })),
  };
}
