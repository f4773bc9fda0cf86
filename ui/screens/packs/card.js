// The ways a question is drawn here: as a row of a list, and in the show's lozenges.

import { field, fill, find, stamp } from "../../app/dom.js";
import { number } from "../../app/format.js";
import { openDialog } from "../../parts/dialogs.js";
import { drawText, spoken } from "../../parts/markup.js";
import { addThumbnail } from "../../parts/question-picture.js";

/** @import { ListedQuestion, Picture, QuestionMarkup } from "rust" */

export const LETTERS = ["A", "B", "C", "D"];
/** Characters. A longer question may be cut short in its row, so it gets a tooltip. */
const SURE_TO_FIT = 55;

/** @param {ListedQuestion} question */
const levelOf = ({ level }) => (level ? `Nivel ${level}` : "");

/** @type {(root: HTMLElement, question: ListedQuestion, kind?: { template?: string, optionTag?: string }) => HTMLElement} */
export function drawRow(root, question, { template = "listed", optionTag = "span" } = {}) {
  const row = fill(stamp(root, template), {
    "listed-number": number(question.number),
    "listed-category": question.category ?? "",
    "listed-level": levelOf(question),
  });
  const { trees } = question;
  drawText(field(row, "listed-text"), question.text, trees?.text, { compact: true });
  for (const [index, text] of question.options.entries()) {
    const option = find(row, ".listed-options").appendChild(document.createElement(optionTag));
    drawText(option, text, trees?.options[index], { compact: true });
    if (LETTERS[index] === question.answer) markRight(root, option);
  }
  const whole = spoken(question.text, trees?.text);
  if (whole.length > SURE_TO_FIT) find(row, "button").title = whole;
  addThumbnail(find(row, ".listed-question"), question.picture);
  return row;
}

/**
 * @param {HTMLElement} root
 * @param {{ text: string, picture?: Picture | null, options: string[], answer?: string | null, trees?: QuestionMarkup | null }} question
 */
export function drawCard(root, { text, picture, options, answer, trees }) {
  const card = stamp(root, "sample");
  card.dataset.options = String(options.length);
  drawText(field(card, "sample-text"), text, trees?.text);
  for (const [index, letter] of LETTERS.entries()) {
    const option = find(card, `[data-letter=${letter}]`);
    if (index < options.length) drawText(find(option, "p"), options[index], trees?.options[index]);
    else option.remove();
    if (letter === answer) markRight(root, option);
  }
  // As on the board: with fewer than four, A and B share the first rail.
  if (options.length < LETTERS.length) {
    const [, first, second] = card.querySelectorAll(".rail");
    first.append(find(card, "[data-letter=B]"));
    second.replaceChildren(...card.querySelectorAll("[data-letter=C]"));
    if (!second.firstChild) second.remove();
  }
  addThumbnail(card, picture);
  return card;
}

/** Shows in full a question that cannot be edited. @type {(root: HTMLElement, question: ListedQuestion) => Promise<unknown>} */
export function viewQuestion(root, question) {
  const title = [`Pregunta ${number(question.number)}`, question.category, levelOf(question)];
  const withheld = "Para saber cuál es la correcta, pulsa «Ver respuestas» sobre la lista.";
  const dialog = fill(stamp(root, "viewer"), {
    "viewer-title": title.filter(Boolean).join(" · "),
    "viewer-note": withheld,
  });
  if (question.answer)
    drawText(field(dialog, "viewer-note"), question.explanation ?? "", question.trees?.explanation);
  field(dialog, "viewer-title").after(drawCard(root, question));
  return openDialog(dialog);
}

/** @type {(root: HTMLElement, option: Element) => void} */
function markRight(root, option) {
  option.setAttribute("data-right", "");
  option.prepend(stamp(root, "right-mark"));
}
