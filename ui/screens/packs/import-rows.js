// The rows of an import's preview.

import { field, fill, find, setIcon, stamp } from "../../app/dom.js";
import { counted } from "../../app/format.js";
import { drawRow, LETTERS } from "./card.js";

/** @import { ColumnRole, ImportColumn, KeyCandidate, ListedQuestion, Novelty, Remark } from "rust" */

/** @type {Record<ColumnRole, string>} */
const ROLES = {
  ignored: "No se usa",
  question: "Pregunta",
  passage: "Texto previo",
  code: "Código de programa",
  option: "Una opción",
  options: "Todas las opciones",
  key: "Cuál es la correcta",
  right_option: "La opción correcta",
  mark: "Sí o no de una opción",
  level: "Nivel",
  category: "Categoría",
  explanation: "Explicación",
  keep_order: "Orden fijo",
  markup: "Con formato",
  image: "Imagen",
  id: "Identificador",
};

/** @type {Record<Novelty, string>} */
const NOVELTIES = { new: "Nueva", changed: "Con cambios", known: "Ya está" };

/** @type {(root: HTMLElement, question: ListedQuestion, novelty?: Novelty) => HTMLElement} */
export function drawQuestion(root, question, novelty) {
  const row = drawRow(root, question, { template: "previewed", optionTag: "button" });
  for (const [index, option] of find(row, ".listed-options").querySelectorAll("button").entries()) {
    const isRight = LETTERS[index] === question.answer;
    Object.assign(option, { type: "button", title: isRight ? "" : "Marcar como correcta" });
    Object.assign(option.dataset, { action: "correct-key", answer: LETTERS[index] });
    option.setAttribute("aria-pressed", String(isRight));
  }
  if (novelty) {
    const tag = row.appendChild(stamp(root, "novelty"));
    tag.textContent = NOVELTIES[novelty];
    tag.dataset.novelty = novelty;
  }
  return row;
}

/** @type {(root: HTMLElement, remark: Remark) => HTMLElement} */
export function drawRemark(root, { place, excerpt, message, warning, question }) {
  const row = fill(stamp(root, "remark"), {
    "remark-place": place ?? "en general",
    excerpt: excerpt ?? "",
    remark: message,
  });
  row.title = message;
  row.toggleAttribute("data-warning", warning);
  if (warning) setIcon(row, "warning");
  if (excerpt !== null) row.append(stamp(root, "mend"));
  if (question !== null) row.append(stamp(root, "find-question"));
  return row;
}

/** @type {(root: HTMLElement, candidate: KeyCandidate, isChosen: boolean) => HTMLElement} */
export function drawKeyChoice(root, { key, label, playable, examples }, isChosen) {
  const choice = fill(stamp(root, "key-choice"), {
    "key-label": label,
    "key-playable": `Da ${counted(playable, "pregunta")}. Por ejemplo:`,
    "key-verb": isChosen ? "Elegida" : "Elegir esta",
  });
  Object.assign(choice.dataset, { action: "choose-key", key });
  choice.setAttribute("aria-pressed", String(isChosen));
  for (const { text, options, answer } of examples) {
    const texts = { "example-text": text, "example-answer": options[LETTERS.indexOf(answer)] };
    field(choice, "key-examples").append(fill(stamp(root, "key-example"), texts));
  }
  return choice;
}

/** @type {(root: HTMLElement, column: ImportColumn) => HTMLElement} */
export function drawColumn(root, { header, sample, role }) {
  const row = fill(stamp(root, "column"), { "column-header": header, "column-sample": sample });
  find(row, "select").append(
    ...Object.entries(ROLES).map(([value, name]) => new Option(name, value, false, value === role)),
  );
  return row;
}
