// A question as only the presenter sees it: with its right answer and its explanation.

import { field, fill, find, stamp } from "../app/dom.js";
import { counted } from "../app/format.js";
import { drawText } from "../parts/markup.js";
import { gameOf } from "../parts/match/game.js";
import { addThumbnail } from "../parts/question-picture.js";

/** @import { AnswerState, KeyView, MatchView, PresenterView } from "rust" */

/** @type {Partial<Record<AnswerState, string>>} */
const NOTES = { removed: "Eliminada", chosen: "Elegida", wrong: "Fallada" };

/**
 * Leaves the same question as it is, so that its scroll and its focus last.
 * @param {HTMLElement} box
 * @param {KeyView | null} key
 * @param {string} otherwise What to say when there is no question.
 */
export function drawKey(box, key, otherwise) {
  const drawn = JSON.stringify(key ?? otherwise);
  if (box.dataset.drawn === drawn) return;
  box.dataset.drawn = drawn;
  const empty = { className: "hint", textContent: otherwise };
  box.replaceChildren(key ? cardOf(key) : Object.assign(document.createElement("p"), empty));
  box.closest(".scrolls")?.scrollTo(0, 0);
}

/** The things to order, in their right order. @type {(view: PresenterView) => KeyView | null} */
export function raceKey({ stage, right_order }) {
  const race = stage.programme?.race;
  if (!race || !right_order) return null;
  const { category, question, picture } = race;
  const answers = right_order.flatMap((wanted, place) =>
    race.answers
      .filter(({ letter }) => letter === wanted)
      .map((answer) => ({ ...answer, text: `${place + 1}.º ${answer.text}` })),
  );
  const explanation = race.result?.explanation ?? null;
  const reveal = { verdict: /** @type {const} */ ("right"), explanation, won_net: false };
  return { category, question, picture, answers, reveal };
}

/** @param {KeyView} key */
function cardOf({ question, question_markup, picture, answers, reveal }) {
  const card = stamp(document, "key");
  drawText(field(card, "question"), question, question_markup);
  addThumbnail(find(card, ".key-question"), picture);
  drawText(field(card, "explanation"), reveal.explanation ?? "", reveal.explanation_markup);
  for (const { letter, text, markup, state } of answers) {
    const isRight = state === "right";
    const answer = fill(stamp(document, "key-answer"), { letter, note: isRight ? "Correcta" : "" });
    answer.dataset.answer = letter;
    answer.toggleAttribute("data-right", isRight);
    drawText(field(answer, "text"), text, markup);
    find(card, ".key-answers").append(answer);
  }
  return card;
}

/** Adds what the room has done with each answer. @type {(box: HTMLElement, view: MatchView) => void} */
export function drawPlay(box, view) {
  const [{ round, programme, beat, paused }, game] = [view, gameOf(view)];
  const isAsking = !paused && (beat === "question" || beat === "rebound");
  for (const [index, answer] of box.querySelectorAll("button").entries()) {
    const state = game?.answers[index].state ?? "open";
    const [votes, share] = [(round ?? programme?.chair)?.votes?.[index], game?.audience?.[index]];
    const notes = [
      answer.hasAttribute("data-right") && "Correcta",
      NOTES[state],
      votes !== undefined && counted(votes, "voto"),
      share !== undefined && state !== "removed" && `Público: ${share}\u00a0%`,
      game?.friend?.suggestion === answer.dataset.answer && "Llamada",
    ];
    fill(answer, { note: notes.filter(Boolean).join(" · ") });
    answer.dataset.state = state;
    answer.disabled = !(game && isAsking && (state === "open" || state === "chosen"));
  }
}
