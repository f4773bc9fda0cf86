// The review of a finished game: each question, with its right answer and explanation.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, findAs, setIcon, stamp } from "../../app/dom.js";
import { isolated } from "../../app/format.js";
import { fetchMarkup } from "../../app/markup.js";
import { LazyList } from "../lazy-list.js";
import { drawMarkup, drawText } from "../markup.js";
import { addThumbnail } from "../question-picture.js";
import { VERDICTS } from "../verdicts.js";

/** @import { Reviewed } from "rust" */

export const templates = fetchMarkup("parts/review/review").then(({ content }) => content);

/** @typedef {Omit<Reviewed, "pack"> & { pack?: string, isAnothers?: boolean }} Row With no pack, it cannot be hidden. */

/** @type {(root: HTMLElement, review: Row[], signal: AbortSignal) => Promise<LazyList<Row>>} */
export async function drawReview(root, review, signal) {
  const rows = await templates;
  /** Kept here, since a row is drawn anew when it comes back into sight. @type {Set<Row>} */
  const hidden = new Set();
  const drawRow = (/** @type {Row} */ item) => drawReviewed(rows, item, hidden);
  return new LazyList(field(root, "review"), review, drawRow, signal);
}

/** @type {(rows: ParentNode, item: Row, hidden: Set<Row>) => HTMLElement} */
function drawReviewed(rows, item, hidden) {
  const { headline, icon } = VERDICTS[item.verdict];
  const said = item.isAnothers ? "Respondió: " : "Respondiste: ";
  const own = item.wrong_answer === null ? headline : said + isolated(item.wrong_answer);
  const row = fill(stamp(rows, "reviewed"), {
    number: item.number,
    "own-answer": item.verdict === "right" ? "" : own,
  });
  const { markup } = item;
  drawText(field(row, "reviewed-question"), item.question, markup?.question);
  drawText(field(row, "right-answer"), item.right_answer, markup?.right_answer);
  drawText(field(row, "explanation"), item.explanation ?? "", markup?.explanation);
  if (markup?.wrong_answer)
    field(row, "own-answer").replaceChildren(said, drawMarkup(markup.wrong_answer));
  addThumbnail(find(row, "div"), item.picture);
  row.dataset.verdict = item.verdict;
  setIcon(row, icon);
  findAs(row, "svg", SVGElement).setAttribute("aria-label", headline);

  const hide = button(row, "hide-question");
  const { pack } = item;
  if (pack === undefined) {
    hide.remove();
    return row;
  }
  const markHidden = () => {
    row.toggleAttribute("data-hidden", hidden.has(item));
    hide.textContent = hidden.has(item) ? "Oculta · Deshacer" : "No volver a mostrar";
  };
  hide.addEventListener("click", async () => {
    const isToHide = !hidden.has(item);
    await backend.setQuestionHidden(pack, item.id, isToHide);
    if (isToHide) hidden.add(item);
    else hidden.delete(item);
    markHidden();
  });
  markHidden();
  return row;
}
