// What the stored answers say of one's own questions: their share of right answers, a key that may
// be wrong, and the levels that they deserve.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, onActions, setIcon, stamp } from "../../app/dom.js";
import { counted, isolated, number, percent } from "../../app/format.js";
import { closeDialog, openDialog } from "../../parts/dialogs.js";
import { LazyList } from "../../parts/lazy-list.js";
import { drawText, spoken } from "../../parts/markup.js";

/** @import { ListedQuestion, MeasuredQuestion } from "rust" */
/** @import { Desk } from "./desk.js" */

/** @param {MeasuredQuestion} one */
const isDoubtful = ({ results }) => results.rival !== null;

/** @param {MeasuredQuestion} one */
const wouldMove = ({ question, results }) => question.level !== results.level;

export class PackResults {
  /** By question id. @type {Map<string, MeasuredQuestion>} */
  #measured = new Map();

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /** Reads those of the open pack, and sums them up over its list. */
  async refresh() {
    const { root, pack } = this.desk;
    const all = pack.built_in ? [] : await backend.packResults(pack.id);
    if (pack.id !== this.desk.pack.id) return;
    this.#measured = new Map(all.map((one) => [one.question.id, one]));
    const doubtful = all.filter(isDoubtful).length;
    const strip = find(root, ".measured");
    strip.hidden = all.length === 0;
    strip.toggleAttribute("data-doubtful", doubtful > 0);
    setIcon(strip, doubtful > 0 ? "warning" : "chart");
    const doubts = doubtful > 0 ? `, ${number(doubtful)} con solución dudosa` : "";
    fill(strip, { measured: `${counted(all.length, "pregunta")} con resultados${doubts}` });
  }

  /** @type {(row: HTMLElement, question: ListedQuestion) => void} */
  markRow(row, { id }) {
    const one = this.#measured.get(id);
    if (!one) return;
    const mark = fill(stamp(this.desk.root, "result-mark"), {
      "result-share": percent(one.results.percent),
      "result-word": isDoubtful(one) ? "dudosa" : "aciertos",
    });
    mark.toggleAttribute("data-doubtful", isDoubtful(one));
    mark.title = inWords(one);
    row.append(mark);
  }

  /** @type {(line: HTMLElement, question: ListedQuestion | null) => void} */
  markEditor(line, question) {
    const one = this.#measured.get(question?.id ?? "");
    line.hidden = !one;
    if (!one) return;
    line.toggleAttribute("data-doubtful", isDoubtful(one));
    setIcon(line, isDoubtful(one) ? "warning" : "chart");
    fill(line, { "own-results": inWords(one) });
  }

  /** Lists them, the doubtful first, and offers their levels. @param {(question: ListedQuestion) => unknown} edit */
  async offerLevels(edit) {
    const { desk } = this;
    const all = [...this.#measured.values()];
    // Until its key is checked, a doubtful question's share says nothing of its level.
    const sound = all.filter((one) => !isDoubtful(one));
    const moving = sound.filter(wouldMove);
    const dialog = fill(stamp(desk.root, "pack-results"), {
      "set-levels": moving.length
        ? `Ajustar ${counted(moving.length, "nivel", "niveles")}`
        : "Nada que ajustar",
    });
    button(dialog, "confirm").disabled = moving.length === 0;
    const open = new AbortController();
    const rows = [...all.filter(isDoubtful), ...sound];
    new LazyList(
      field(dialog, "measured-list"),
      rows,
      (one) => drawRow(desk.root, one),
      open.signal,
    );
    onActions(dialog, {
      confirm: () => closeDialog(dialog, "levels"),
      "check-key": ({ dataset }) => closeDialog(dialog, `edit:${dataset.id}`),
    });
    const chosen = await openDialog(dialog, desk.signal);
    open.abort();
    const toEdit = all.find(({ question }) => chosen === `edit:${question.id}`);
    if (toEdit) await edit(toEdit.question);
    if (chosen === "levels") await this.#setLevels(moving);
  }

  /** @param {MeasuredQuestion[]} moving */
  async #setLevels(moving) {
    const { desk } = this;
    const pack = desk.pack.id;
    const levels = moving.map(({ question, results }) => [question.id, results.level]);
    const before = await backend.setLevels(pack, Object.fromEntries(levels));
    await desk.refresh();
    desk.undoable.offer(
      pack,
      `Nivel cambiado en ${counted(moving.length, "pregunta")}.`,
      async () => {
        await backend.setLevels(pack, before);
        if (!desk.signal.aborted) await desk.refresh();
      },
    );
  }
}

/** @param {MeasuredQuestion} one */
function inWords({ question: { options, trees }, results: { percent: share, answers, rival } }) {
  const hits = `${percent(share)} de aciertos en ${number(answers)} respuestas.`;
  if (!rival) return hits;
  const option = isolated(spoken(options[rival.option], trees?.options[rival.option]));
  return `${hits} El ${percent(rival.percent)} eligió «${option}»: comprueba cuál es la correcta.`;
}

/** @type {(root: HTMLElement, one: MeasuredQuestion) => HTMLElement} */
function drawRow(root, one) {
  const { question, results } = one;
  const move = question.level ? `Del nivel ${question.level} al` : "Al nivel";
  const row = fill(stamp(root, "measured-row"), {
    words: inWords(one),
    move: wouldMove(one) ? `${move} ${results.level}` : `Sigue en el ${results.level}`,
  });
  drawText(field(row, "text"), question.text, question.trees?.text, { compact: true });
  row.toggleAttribute("data-doubtful", isDoubtful(one));
  setIcon(row, isDoubtful(one) ? "warning" : "chart");
  button(row, "check-key").dataset.id = question.id;
  (isDoubtful(one) ? field(row, "move") : button(row, "check-key")).remove();
  return row;
}
