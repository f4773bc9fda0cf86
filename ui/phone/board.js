// The question on the phone: its text, picture, answers and clock, and the review at the end.

import { field, fill, find, stamp } from "../app/dom.js";
import { drawText } from "../parts/markup.js";
import { VERDICTS } from "../parts/verdicts.js";

/** @import { ClockView, PhoneView, Picture, Reviewed } from "rust" */

/** @type {Record<string, string>} */
const MARKS = { right: "✓", wrong: "✕" };
const REVIEWED = /** @type {const} */ (["question", "wrong_answer", "right_answer", "explanation"]);

let ticking = 0;

/** Leaves what is the same in place, with its picture and its focus. @type {(box: HTMLElement, content: unknown) => boolean} */
function isStale(box, content) {
  const before = box.dataset.drawn;
  box.dataset.drawn = JSON.stringify(content ?? null);
  return box.dataset.drawn !== before;
}

/** @type {(root: HTMLElement, view: PhoneView | null, scene: import("./scene.js").Scene) => void} */
export function drawBoard(root, view, { caption, tap, answers = view?.answers ?? [] }) {
  const [card, list] = [find(root, ".card"), find(root, ".answers")];
  const count = view?.number ? `Pregunta ${view.number} de ${view.length}` : "";
  fill(root, { caption: caption ?? count });
  card.hidden = view?.question == null;
  if (isStale(card, [view?.question, view?.question_markup, view?.picture]) && view) {
    const question = field(card, "question");
    drawText(question, view.question ?? "", view.question_markup);
    card.replaceChildren(question, ...pictured(view.picture));
  }
  list.toggleAttribute("data-letters-only", card.hidden);
  if (isStale(list, [view?.number, answers.map(({ letter, text }) => letter + text)])) {
    const choices = answers.map(({ letter, text, markup }) => {
      const choice = fill(stamp(document, "answer"), { letter });
      drawText(field(choice, "option"), text, markup);
      choice.dataset.answer = letter;
      return choice;
    });
    list.replaceChildren(...choices);
  }
  for (const [index, choice] of list.querySelectorAll("button").entries()) {
    const { letter, state, mark } = /** @type {typeof answers[0] & { mark?: string }} */ (
      answers[index]
    );
    fill(choice, { mark: mark ?? MARKS[state] ?? "" }).dataset.state = state;
    choice.disabled = !tap || state === "removed";
    choice.onclick = () => tap?.(letter);
  }
}

/** @param {Picture | null} [picture] */
function pictured(picture) {
  if (!picture) return [];
  const image = Object.assign(new Image(), { alt: picture.alt ?? "Imagen de la pregunta" });
  image.src = `/pictures/${encodeURIComponent(picture.file)}`;
  image.onclick = () => image.toggleAttribute("data-enlarged");
  return [image];
}

/** It only shows the time: the deadline is the room's. @type {(root: HTMLElement, clock: ClockView | null) => void} */
export function drawClock(root, clock) {
  const end = performance.now() + (clock?.remaining_ms ?? 0);
  const tick = () => {
    const left = Math.max(0, end - performance.now());
    field(root, "timer").textContent = clock ? `${Math.ceil(left / 1000)} s` : "";
    find(root, ".clock").style.transform = `scaleX(${left / (clock?.allowed_ms ?? 1)})`;
  };
  clearInterval(ticking);
  if (clock?.running) ticking = setInterval(tick, 100);
  tick();
}

/** @type {(root: HTMLElement, review: Reviewed[]) => void} */
export function drawReview(root, review) {
  const list = find(root, ".review");
  if (!isStale(list, review)) return;
  const items = review.map((one) => {
    const verdict = `${one.number}. ${VERDICTS[one.verdict].headline}`;
    const item = fill(stamp(document, "reviewed"), { verdict });
    item.dataset.tone = one.verdict;
    for (const part of REVIEWED) drawText(field(item, part), one[part] ?? "", one.markup?.[part]);
    field(item, "question").after(...pictured(one.picture));
    return item;
  });
  list.replaceChildren(...items);
}
