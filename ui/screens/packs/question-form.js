// The editor's fields: reading them, filling them in, and going through them by keyboard.

import { find, findAs, showFault } from "../../app/dom.js";
import { LETTERS } from "./card.js";
import { readPicture, writePicture } from "./picture-field.js";
import { setUpToolbar } from "./toolbar.js";

/** @import { DraftField, ListedQuestion, QuestionDraft } from "rust" */

const OPTIONS = LETTERS.map((_, index) => `option-${index}`);
/** Enter goes through these in turn, and anywhere else it saves. */
const REQUIRED = ["text", ...OPTIONS, "right"];
const TRUE_OR_FALSE = ["Verdadero", "Falso"];
/** How many lines a field grows to, before it scrolls. */
const MOST_ROWS = 5;
/** Less than a line: what overflows by this much is only padding. */
const SLACK_PX = 6;
/** @type {Record<number, string | undefined>} */
const LEVEL_NAMES = { 0: "Sin nivel", 1: "1 · fácil", 5: "5 · medio", 10: "10 · difícil" };

/** @type {(form: HTMLFormElement, save: () => void) => void} */
export function setUpFields(form, save) {
  const levels = Array.from({ length: 11 }, (_, level) => level);
  control(form, "level").append(
    ...levels.map((level) => new Option(LEVEL_NAMES[level] ?? `${level}`, `${level}`)),
  );
  setUpToolbar(form);
  setUpTrueOrFalse(form);
  form.addEventListener("input", () => growFields(form));
  new ResizeObserver(() => growFields(form)).observe(form);
  form.addEventListener("keydown", (event) => onKey(form, event, save));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save();
  });
}

/** @param {HTMLElement} form */
function setUpTrueOrFalse(form) {
  const box = control(form, "true_or_false");
  // What had been typed waits in each field, in case the tick was a mistake.
  box.addEventListener("input", () => {
    for (const [index, name] of OPTIONS.entries()) {
      const option = control(form, name);
      const typed = option.value;
      option.value = box.checked ? (TRUE_OR_FALSE[index] ?? "") : (option.dataset.typed ?? "");
      option.dataset.typed = typed;
    }
    control(form, "right").checked = control(form, "keep_order").checked = false;
    showOptions(form);
  });
}

/** @param {HTMLElement} form */
function showOptions(form) {
  const isFixed = control(form, "true_or_false").checked;
  for (const [index, name] of OPTIONS.entries()) {
    const isSpare = isFixed && index >= TRUE_OR_FALSE.length;
    control(form, name).readOnly = isFixed;
    find(form, `.editor-options > :nth-child(${index + 1})`).hidden = isSpare;
    find(form, `.editor-right > :nth-child(${index + 1})`).hidden = isSpare;
  }
}

/** @param {HTMLElement} form */
function growFields(form) {
  const fields = find(form, ".editor-fields");
  // Measuring shrinks them for an instant, which would scroll the form.
  const { scrollTop } = fields;
  for (const box of form.querySelectorAll("textarea")) {
    box.rows = OPTIONS.includes(box.name) ? 1 : 2;
    while (box.rows < MOST_ROWS && box.scrollHeight > box.clientHeight + SLACK_PX) box.rows++;
  }
  fields.scrollTop = scrollTop;
}

/** @type {(form: HTMLElement, event: KeyboardEvent, save: () => void) => void} */
function onKey(form, event, save) {
  const { target } = event;
  if (event.isComposing || event.defaultPrevented) return;
  if (!(target instanceof HTMLElement) || target.matches("button")) return;
  const isFixed = control(form, "true_or_false").checked;
  const name = target.getAttribute("name") ?? "";
  const isChord = event.ctrlKey || event.metaKey;
  const key = event.key.toUpperCase();
  const picked = isFixed
    ? Math.max(["A", "B"].indexOf(key), ["V", "F"].indexOf(key))
    : LETTERS.indexOf(key);
  const letter = name === "right" && !isChord ? picked : -1;
  if (letter >= 0) {
    const radio = find(form, `[name=right][value="${letter}"]`);
    radio.focus();
    radio.click();
  }
  // In these two, Enter may be picking from their list.
  const hasList = name === "level" || name === "category";
  if (event.key !== "Enter" || (hasList && !isChord)) return;
  event.preventDefault();
  const steps = isFixed ? ["true_or_false", "text", "right"] : REQUIRED;
  const next = steps.includes(name) && steps[steps.indexOf(name) + 1];
  if (next && !isChord) control(form, next).focus();
  else save();
}

/** @type {(question: ListedQuestion) => QuestionDraft} */
export const draftOf = ({
  text,
  trees,
  picture,
  options,
  answer,
  level,
  category,
  explanation,
  keep_order,
  refers_to_options,
}) => ({
  text,
  markup: trees !== undefined,
  picture,
  options,
  right: answer ? [LETTERS.indexOf(answer)] : [],
  level,
  category,
  explanation,
  // The tick stands for the writer's wish, so an order that an option imposes goes with that option.
  keep_order: keep_order && !refers_to_options,
});

/** @param {string[]} options */
const isTrueOrFalse = (options) => options.join("\n") === TRUE_OR_FALSE.join("\n");

/** What questions written in a row tend to share. @type {(draft: QuestionDraft) => Partial<QuestionDraft>} */
export const carriedOver = ({ level, category, options }) => ({
  level,
  category,
  options: isTrueOrFalse(options) ? options : [],
});

/** The field of that name; of the radio buttons, the one that is on. @type {(form: HTMLElement, name: string) => HTMLInputElement} */
export const control = (form, name) =>
  /** @type {HTMLInputElement} */ (
    form.querySelector(`[name=${name}]:checked`) ?? find(form, `[name=${name}]`)
  );

/** @type {(form: HTMLElement) => Required<Omit<QuestionDraft, "id">>} */
export function read(form) {
  const right = control(form, "right");
  const options = OPTIONS.map((name) => control(form, name).value);
  return {
    format: 2,
    text: control(form, "text").value,
    markup: control(form, "markup").checked,
    picture: readPicture(form),
    options: control(form, "true_or_false").checked ? TRUE_OR_FALSE : options,
    right: right.checked ? [Number(right.value)] : [],
    level: Number(control(form, "level").value) || null,
    category: control(form, "category").value,
    explanation: control(form, "explanation").value,
    keep_order: control(form, "keep_order").checked,
  };
}

/** @type {(form: HTMLFormElement, draft: Partial<QuestionDraft>) => void} */
export function write(
  form,
  { text, markup, picture, options, right, level, category, explanation, keep_order },
) {
  form.reset();
  writePicture(form, picture);
  control(form, "text").value = text ?? "";
  control(form, "markup").checked = markup ?? false;
  control(form, "true_or_false").checked = isTrueOrFalse(options ?? []);
  for (const [index, name] of OPTIONS.entries()) {
    control(form, name).value = options?.[index] ?? "";
    delete control(form, name).dataset.typed;
  }
  for (const index of right ?? [])
    findAs(form, `[name=right][value="${index}"]`, HTMLInputElement).checked = true;
  control(form, "level").value = String(level ?? 0);
  control(form, "category").value = category ?? "";
  control(form, "explanation").value = explanation ?? "";
  control(form, "keep_order").checked = keep_order ?? false;
  showOptions(form);
  growFields(form);
}

/** @type {(form: HTMLElement, part: DraftField, message: string) => void} */
export function pointAt(form, part, message) {
  const name = part.name === "option" ? OPTIONS[part.index] : part.name;
  showFault(control(form, name), message);
  control(form, name === "answer" ? "right" : name).focus();
}
