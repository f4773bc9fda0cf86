// What the phone says and offers to someone who answers along with the room.

import { amount } from "../app/format.js";
import { LIFELINES } from "../parts/lifelines.js";
import { VERDICTS } from "../parts/verdicts.js";

/** @import { AnswerView, Letter, PhoneCue, PhoneView } from "rust" */

/**
 * What the player has begun, and the room has yet to know.
 * @typedef {object} Hand
 * @property {Letter[]} picked
 * @property {boolean} isLeaving
 * @property {PhoneCue | null} sent
 * @property {(held: Partial<Hand>) => void} hold
 * @property {(action: Pick<PhoneCue, "type"> & Record<string, unknown>) => void} send
 *
 * @typedef {{ id: string, label: string, press?: () => void, isUsual?: boolean }} Offer
 *
 * @typedef {object} Scene
 * @property {string} [caption]
 * @property {string} [headline]
 * @property {string} [detail]
 * @property {string} [tone]
 * @property {(AnswerView & { mark?: string })[]} [answers] If they are not the view's.
 * @property {(letter: Letter) => void} [tap] None while no answer can be tapped.
 * @property {Offer[]} [offers]
 */

/** @type {(view: PhoneView, hand: Hand, prompt?: string) => Scene} */
export function playingAlong(view, hand, prompt = "Elige tu respuesta") {
  const { phase, result, place, players, chosen } = view;
  const standing = place ? `${place}.º de ${players}` : "";
  if (phase === "lobby") return { headline: "¡Estás dentro!", detail: "Empezamos enseguida." };
  if (phase === "end")
    return { headline: place === 1 ? "¡Enhorabuena!" : "Fin de la partida", detail: standing };
  if (result) {
    const points = result.points ? `+${amount(result.points, view.unit)}` : "";
    const detail = [points, standing].filter(Boolean).join(" · ");
    return { headline: VERDICTS[result.verdict].headline, detail, tone: result.verdict };
  }
  if (chosen) return { headline: `Has respondido la ${chosen}` };
  if (hand.sent?.type === "answer")
    return { headline: "Enviando…", answers: lit(view, [hand.sent.letter]) };
  if (!view.can_answer) return { headline: "Ya no se admiten respuestas" };
  return {
    headline: prompt,
    tap: (letter) => hand.send({ type: "answer", letter }),
    offers: lifelines(view, hand),
  };
}

/** @type {(view: PhoneView, hand: Hand) => Offer[]} */
export function lifelines({ lifelines, part }, hand) {
  const offered = lifelines.filter(({ usable }) => part || usable);
  return offered.map(({ lifeline, usable }) => ({
    id: lifeline,
    label: part ? LIFELINES[lifeline].short : "50 % · por la mitad de puntos",
    press: usable ? () => hand.send({ type: "lifeline", lifeline }) : undefined,
  }));
}

/** @type {(view: PhoneView, letters: Letter[]) => AnswerView[]} */
export const lit = ({ answers }, letters) =>
  answers.map((one) => ({ ...one, state: letters.includes(one.letter) ? "chosen" : "open" }));
