// What an import found, one pane at a time, and the controls that change how the file is read.

import * as backend from "../../app/backend.js";
import { field, fill, find, findAs, onActions } from "../../app/dom.js";
import { number } from "../../app/format.js";
import { LongList } from "../../parts/long-list.js";
import { viewQuestion } from "./card.js";
import { drawColumn, drawKeyChoice, drawQuestion, drawRemark } from "./import-rows.js";

/** @import { ColumnRole, ImportOptions, ImportSummary, Letter, ListedQuestion, Novelty, Remark } from "rust" */

/** Taller than elsewhere, since the options are buttons. */
const ROW_REM = 4;

/**
 * @param {HTMLElement} root
 * @param {(index: number) => Novelty | undefined} noveltyOf
 * @param {object} changes
 * @param {(changed: ImportOptions) => unknown} changes.reread
 * @param {(question: ListedQuestion, answer: Letter) => Promise<unknown>} changes.correct
 * @param {(index: number, remark: Remark) => unknown} changes.mend
 */
export function setUpPreview(root, noveltyOf, { reread, correct, mend }) {
  const view = find(root, ".import");
  const sheet = findAs(view, "[name=sheet]", HTMLSelectElement);
  const columns = field(view, "columns");
  const tabs = [...find(view, ".import-tabs").querySelectorAll("button")];
  const pane = (/** @type {string} */ name) => find(view, `[data-pane=${name}]`);
  const remark = (/** @type {Remark} */ one) => drawRemark(root, one);
  const question = (/** @type {ListedQuestion} */ one) =>
    drawQuestion(root, one, noveltyOf(one.number - 1));
  const questions = new LongList(pane("questions"), backend.importQuestions, question, ROW_REM);
  const skipped = new LongList(pane("skipped"), backend.importSkipped, remark);
  const notes = new LongList(pane("notes"), backend.importNotes, remark);

  /** @param {string} [name] */
  function openPane(name) {
    for (const one of view.querySelectorAll("[data-pane]"))
      one.toggleAttribute("hidden", one.getAttribute("data-pane") !== name);
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
  }

  /** @param {ImportSummary} summary */
  async function draw(summary, { fromTop = true } = {}) {
    await Promise.all([questions, skipped, notes].map((list) => list.reload({ fromTop })));
    const sizes = sizesOf(summary);
    for (const tab of tabs) tab.hidden = sizes[tab.dataset.tab ?? ""] === 0;
    fill(view, {
      "import-format": `Leído como ${summary.read_as}`,
      "questions-count": number(summary.questions),
      "skipped-count": number(summary.skipped),
      "notes-count": number(summary.notes),
    });
    showWarning(warningOf(summary));
    field(view, "sheet-choice").hidden = summary.sheets.length < 2;
    sheet.replaceChildren(
      ...summary.sheets.map((name, at) => new Option(name, `${at}`, false, at === summary.sheet)),
    );
    field(view, "key-choices").replaceChildren(
      ...summary.key_candidates.map((one) => drawKeyChoice(root, one, one.key === summary.key)),
    );
    // Once for each sheet: drawing them again would undo a change made meanwhile.
    if (!columns.hasChildNodes())
      columns.replaceChildren(...summary.columns.map((column) => drawColumn(root, column)));
  }

  /** @param {string} warning */
  function showWarning(warning) {
    fill(view, { warning });
    find(view, ".import-warning").hidden = warning === "";
  }

  for (const tab of tabs) tab.addEventListener("click", () => openPane(tab.dataset.tab));
  sheet.addEventListener("change", () => {
    columns.replaceChildren();
    reread({ sheet: Number(sheet.value), columns: null, key: null, earlier_key: null });
  });
  columns.addEventListener("change", () => {
    const roles = [...columns.querySelectorAll("select")].map(({ value }) => value);
    // A key that was chosen stays as `earlier_key`, and Rust says whether it still fits.
    reread({ columns: /** @type {ColumnRole[]} */ (roles), key: null });
  });
  onActions(view, {
    "choose-key": ({ dataset }) => {
      // The key may change what a column is taken for.
      columns.replaceChildren();
      return reread(/** @type {ImportOptions} */ ({ key: dataset.key, earlier_key: dataset.key }));
    },
    "open-question": (pressed) => {
      const question = questions.rowAt(pressed);
      if (question) viewQuestion(root, question);
    },
    "correct-key": async (pressed) => {
      const question = questions.rowAt(pressed);
      const answer = /** @type {Letter} */ (pressed.dataset.answer);
      if (!question || answer === question.answer) return;
      await correct(question, answer);
      const redrawn = `[aria-posinset="${question.number}"] [data-answer=${answer}]`;
      /** @type {HTMLElement | null} */ (pane("questions").querySelector(redrawn))?.focus();
    },
    mend: (pressed) => {
      const [index, remark] = [skipped.indexOf(pressed), skipped.rowAt(pressed)];
      if (index !== undefined && remark) mend(index, remark);
    },
    "find-question": (pressed) => {
      openPane("questions");
      return questions.focus(notes.rowAt(pressed)?.question ?? 0);
    },
  });

  return {
    draw,
    redrawQuestions: () => questions.reload(),
    openPane,
    /** @param {number} index */
    focusSkipped: (index) => skipped.focus(index),
    /** @param {ImportSummary} summary */
    openFirstPane(summary) {
      const sizes = sizesOf(summary);
      const order = summary.needs_key ? ["key"] : ["questions", "skipped", "columns", "notes"];
      openPane(order.find((name) => sizes[name] > 0));
    },
    /** Empties it for a new source. @param {string} title */
    clear(title) {
      fill(view, { "import-title": title, "import-format": "" });
      field(view, "import-title").title = title;
      for (const part of [...tabs, field(view, "sheet-choice")]) part.hidden = true;
      columns.replaceChildren();
      showWarning("");
      openPane("reading");
    },
  };
}

/** How much each pane holds. @type {(summary: ImportSummary) => Record<string, number>} */
const sizesOf = ({ questions, skipped, notes, key_candidates, columns }) => ({
  questions,
  skipped,
  notes,
  key: key_candidates.length,
  columns: columns.length,
});

/** What must not go unseen, whichever pane is open. @param {ImportSummary} summary */
function warningOf({ questions, needs_key, first_warning, columns }) {
  if (needs_key) return "Antes de importar, di en «Respuesta correcta» cómo se indica.";
  if (questions === 0) {
    const advice = columns.length > 0 ? " Mira si cada columna es lo que parece." : "";
    return `No hay ninguna pregunta que se pueda jugar.${advice}`;
  }
  if (!first_warning) return "";
  const { place, message } = first_warning;
  return place ? `${place}. ${message}` : message;
}
