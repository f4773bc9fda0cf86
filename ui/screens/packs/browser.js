// The open pack's questions: listing, filtering, deleting and bringing back.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, findAs, onActions, stamp } from "../../app/dom.js";
import { counted, number } from "../../app/format.js";
import { isDialogOpen, isTextField, onKeys } from "../../app/input.js";
import { LongList } from "../../parts/long-list.js";
import { announce, notify } from "../../parts/notices.js";
import { drawRow, viewQuestion } from "./card.js";
import { oneAtATime } from "./desk.js";

/** @import { ListedQuestion, PackSummary, QuestionFilter, RemovedQuestion, Rows } from "rust" */
/** @import { Desk } from "./desk.js" */
/** @typedef {(question: ListedQuestion) => Promise<unknown>} RowAction */

const UNFILTERED = { search: "", level: null, only_hidden: false };

/**
 * @param {Desk} desk
 * @param {(question: ListedQuestion | null) => unknown} edit Null for a new one.
 */
export function setUpBrowser(desk, edit) {
  const { root, signal } = desk;
  const view = find(root, ".browser");
  const search = findAs(view, "input", HTMLInputElement);
  /** @type {QuestionFilter} */
  let filter = { ...UNFILTERED, reveal: false };
  /** @type {PackSummary} */
  let summary;
  let listedPack = "";

  /** @param {Rows} wanted */
  async function fetchRows(wanted) {
    const pack = desk.pack.id;
    const { total, rows } = await backend.listQuestions(pack, filter, wanted);
    return { total, rows: rows.map((question) => ({ pack, question })) };
  }

  const list = new LongList(field(view, "question-list"), fetchRows, ({ question }) =>
    drawRowWithButtons(desk, question),
  );

  async function reload({ fromTop = false } = {}) {
    await list.reload({ fromTop });
    draw(desk, summary, filter, list.total);
  }

  /** @param {Partial<QuestionFilter>} changed */
  function narrow(changed) {
    filter = { ...filter, ...changed };
    if (search.value !== filter.search) search.value = filter.search;
    return reload({ fromTop: !("reveal" in changed) });
  }

  /** @param {number} index */
  const focusRow = (index) => (list.total > 0 ? list.focus(index) : desk.focusPack());

  // Rows stay on show for a moment after one is deleted, or another pack is opened.
  const actOnRow = oneAtATime(
    async (/** @type {Element} */ pressed, /** @type {RowAction} */ act) => {
      const row = list.rowAt(pressed);
      if (row?.pack === desk.pack.id) await act(row.question);
    },
  );

  /** Makes a handler for a row's buttons. @type {(act: RowAction) => (pressed: Element) => unknown} */
  const onRow = (act) => (pressed) => actOnRow(pressed, act);

  const remove = onRow(async ({ id }) => {
    const pack = desk.pack.id;
    const question = await backend.removeQuestion(pack, id);
    await desk.refresh();
    await focusRow(list.current);
    desk.undoable.offer(pack, "Pregunta borrada.", () => restore(pack, question));
  });

  /** @type {(pack: string, question: RemovedQuestion) => Promise<void>} */
  async function restore(pack, question) {
    await backend.restoreQuestion(pack, question);
    if (signal.aborted) return;
    await desk.refresh();
    announce(`Pregunta ${question.position + 1} recuperada.`);
    if (desk.view !== "questions" || desk.pack.id !== pack) return;
    await focusRow(isFiltering(filter) ? list.current : question.position);
  }

  const undo = oneAtATime(() => desk.undoable.undoLatest(desk.pack.id));

  const write = () => desk.view === "questions" && !desk.pack.built_in && edit(null);

  desk.watchers.push(async () => {
    const { id } = desk.pack;
    const [fetched] = await Promise.all([backend.packSummary(id), desk.results.refresh()]);
    if (id !== desk.pack.id) return;
    summary = fetched;
    const isAnother = id !== listedPack;
    listedPack = id;

    if (!isAnother) return reload();
    filter.reveal = false;
    return narrow(UNFILTERED);
  });
  search.addEventListener("input", () => narrow({ search: search.value }));
  search.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowDown") list.focus(0);
  });
  list.list.addEventListener("keydown", ({ key, metaKey, target }) => {
    // Backspace alone is someone who thinks they are still in the search field.
    const isDelete = key === "Delete" || (metaKey && key === "Backspace");
    if (isDelete && !desk.pack.built_in && target instanceof Element) remove(target);
  });
  onActions(view, {
    "new-question": write,
    "first-question": write,
    "open-question": onRow(async (one) =>
      desk.pack.built_in ? viewQuestion(root, one) : edit(one),
    ),
    "delete-question": remove,
    undo,
    "pack-results": () => desk.results.offerLevels(edit),
    unhide: onRow(async ({ id }) => {
      await backend.setQuestionHidden(desk.pack.id, id, false);
      if (summary.hidden === 1) filter.only_hidden = false;
      await desk.refresh();
      await focusRow(list.current);
      notify("La pregunta volverá a salir en las partidas.");
    }),
    level: ({ dataset }) => {
      const level = Number(dataset.level);
      return narrow({ level: level === filter.level ? null : level });
    },
    "only-hidden": () => narrow({ only_hidden: !filter.only_hidden }),
    reveal: () => narrow({ reveal: !filter.reveal }),
    "clear-filters": () => narrow(UNFILTERED).then(() => search.focus()),
  });
  onKeys({ n: write }, signal);
  /** @param {KeyboardEvent} event */
  const onChord = (event) => {
    const { ctrlKey, metaKey, key, target } = event;
    if (!(ctrlKey || metaKey) || desk.view !== "questions" || isDialogOpen()) return;
    if (key.toLowerCase() === "f") search.select();
    if (key.toLowerCase() !== "z" || isTextField(target)) return;
    // Chromium would also undo the last typing, even in a form that is out of sight.
    event.preventDefault();
    undo();
  };
  document.addEventListener("keydown", onChord, { signal });

  return {
    /** Whether there was a search to clear. */
    clearSearch() {
      if (filter.search === "") return false;
      narrow({ search: "" });
      return true;
    },
    /** Takes the focus back from the editor. @param {"same" | "last"} place */
    async returnTo(place) {
      if (place === "last") await narrow(UNFILTERED);
      await focusRow(place === "last" ? list.total : list.current);
    },
  };
}

/** @param {QuestionFilter} filter */
const isFiltering = ({ search, level, only_hidden }) =>
  search.trim() !== "" || level !== null || only_hidden;

/** @type {(desk: Desk, question: ListedQuestion) => HTMLElement} */
function drawRowWithButtons({ root, pack, results }, question) {
  const row = drawRow(root, question);
  results.markRow(row, question);
  row.toggleAttribute("data-hidden", question.hidden);
  if (question.hidden) row.append(stamp(root, "unhide"));
  if (!pack.built_in) {
    const remove = row.appendChild(stamp(root, "remove"));
    remove.setAttribute("aria-label", `Borrar la pregunta ${question.number}`);
  }
  return row;
}

/** @type {(desk: Desk, summary: PackSummary, filter: QuestionFilter, found: number) => void} */
function draw({ root, pack }, summary, filter, found) {
  const view = find(root, ".browser");
  const all = counted(pack.questions, "pregunta");
  const kind = pack.built_in ? " · solo lectura" : "";
  fill(view, {
    "pack-name": pack.name,
    "copy-label": pack.built_in ? "Copiar para editar" : "Copiar",
    found: isFiltering(filter) ? `${number(found)} de ${all}` : all + kind,
  });
  field(view, "pack-name").title = pack.name;
  for (const action of ["rename-pack", "delete-pack", "new-question"])
    button(view, action).hidden = pack.built_in;
  button(view, "reveal").hidden = !pack.built_in;
  button(view, "reveal").setAttribute("aria-pressed", String(filter.reveal));
  const onlyHidden = button(view, "only-hidden");
  onlyHidden.textContent = `Ocultas: ${number(summary.hidden)}`;
  onlyHidden.hidden = summary.hidden === 0 && !filter.only_hidden;
  onlyHidden.setAttribute("aria-pressed", String(filter.only_hidden));

  const isEmpty = pack.questions === 0;
  button(view, "play-pack").disabled = button(view, "export-pack").disabled = isEmpty;
  find(view, ".browser-tools").hidden = isEmpty;
  find(view, ".levels").hidden = summary.levels[0] === pack.questions && filter.level === null;
  field(view, "question-list").hidden = found === 0;
  field(view, "no-questions").hidden = !isEmpty;
  field(view, "no-matches").hidden = isEmpty || found > 0;
  drawLevels(root, summary.levels, filter.level);
}

/** @type {(root: HTMLElement, counts: number[], chosen: number | null) => void} */
function drawLevels(root, counts, chosen) {
  const row = find(root, ".levels");
  const most = Math.max(1, ...counts);
  for (const [level, count] of counts.entries()) {
    // The buttons are kept from one drawing to the next, and with them the focus.
    const bar = row.querySelectorAll("button")[level] ?? row.appendChild(stamp(root, "level"));
    fill(bar, { level: level || "Sin", "level-count": number(count) });
    Object.assign(bar.dataset, { action: "level", level });
    bar.style.setProperty("--share", String(count / most));
    bar.title = `${level ? `Nivel ${level}` : "Sin nivel"}: ${counted(count, "pregunta")}`;
    bar.setAttribute("aria-label", bar.title);
    bar.setAttribute("aria-pressed", String(level === chosen));
    bar.disabled = count === 0 && level !== chosen;
  }
}
