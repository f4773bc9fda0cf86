// The question card and its two to four answers.

import { button, field, fill, find, findAs, setIcon, stamp } from "../../app/dom.js";
import { isReading } from "../../parts/emcee.js";
import { fitText, overflows } from "../../parts/fit-text.js";
import { drawText, onFormulasReady } from "../../parts/markup.js";

/** @import { BoardView, Letter, Reveal } from "rust" */

/** Font sizes in rem: below the first, a box grows; below the second, it scrolls. */
const COMFORTABLE = { question: 1.25, answer: 1.05 };
const SMALLEST = 0.78;

/**
 * Puts up a new question. Its buttons are new too, so a double click cannot carry over to them.
 * @param {HTMLElement} root
 * @param {BoardView & { number: number, length: number }} game
 * @param {(letter: Letter) => void} answer
 */
export function dealBoard(root, game, answer) {
  const caption = [`Pregunta ${game.number} de ${game.length}`, game.category]
    .filter(Boolean)
    .join(" · ");
  const board = fill(stamp(root, "board"), { caption });
  board.dataset.options = String(game.answers.length);
  button(board, "read-again").hidden = !isReading();
  drawText(field(board, "question"), game.question, game.question_markup);
  for (const [place, { letter, text, markup }] of game.answers.entries()) {
    const choice = fill(stamp(root, "answer"), { letter });
    drawText(field(choice, "option"), text, markup);
    choice.dataset.answer = letter;
    choice.style.setProperty("--place", String(place));
    choice.addEventListener("click", () => answer(letter));
    find(board, ".answers").append(choice);
  }
  find(root, ".board").replaceWith(board);
  fitBoard(root);
  onFormulasReady(board, () => fitBoard(root));
}

/**
 * @param {HTMLElement} root
 * @param {BoardView & { reveal: Reveal | null }} game
 * @param {Letter | null} pending An answer already given, whose verdict is not yet shown.
 * @param {boolean} [isIdle] Whether none can be picked.
 */
export function drawAnswers(
  root,
  game,
  pending,
  isIdle = game.reveal !== null || pending !== null,
) {
  for (const { letter, state } of game.answers) {
    const choice = findAs(root, `[data-answer=${letter}]`, HTMLButtonElement);
    const isSuperseded = pending !== null && state === "chosen";
    choice.dataset.state = letter === pending ? "chosen" : isSuperseded ? "open" : state;
    choice.disabled = isIdle || state === "removed" || state === "wrong";
    if (state === "removed") choice.setAttribute("aria-label", `${letter}, eliminada`);
    if (state === "right" || state === "wrong") {
      setIcon(choice, state === "right" ? "check" : "cross");
      findAs(choice, "svg", SVGElement).setAttribute(
        "aria-label",
        state === "right" ? "correcta" : "incorrecta",
      );
    }
  }
}

/** @param {HTMLElement} root */
export function fitBoard(root) {
  const board = find(root, ".board");
  const question = field(board, "question");
  const options = [...board.querySelectorAll("[data-answer]")].map((choice) =>
    field(choice, "option"),
  );

  /** Each attribute gives the boxes more room. @type {(boxes: HTMLElement[], attributes: string[], comfortable: number) => void} */
  const fit = (boxes, attributes, comfortable) => {
    for (const attribute of attributes) board.removeAttribute(attribute);
    for (const attribute of attributes) {
      if (fitText(boxes, comfortable)) return;
      board.setAttribute(attribute, "");
    }
    fitText(boxes, SMALLEST);
  };
  fit(options, ["data-long-answers"], COMFORTABLE.answer);
  fit([question], ["data-long-question", "data-tall-question"], COMFORTABLE.question);
  // A question that scrolls must be within reach of the keyboard.
  question.tabIndex = overflows(question) ? 0 : -1;
}
