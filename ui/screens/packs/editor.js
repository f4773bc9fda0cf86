// Writing and correcting questions. Saving never makes the writer wait: the next form opens at once.

import * as backend from "../../app/backend.js";
import { button, fill, find, findAs, onActions, showFault } from "../../app/dom.js";
import { number } from "../../app/format.js";
import { notify } from "../../parts/notices.js";
import { oneAtATime } from "./desk.js";
import { afterPicture, setUpPicture } from "./picture-field.js";
import {
  carriedOver,
  control,
  draftOf,
  pointAt,
  read,
  setUpFields,
  write,
} from "./question-form.js";
import { drawSample } from "./sample.js";
import { askToDiscard, markUnsaved, saveInTurn } from "./unsaved.js";

/** @import { DraftField, ListedQuestion, QuestionDraft } from "rust" */
/** @import { Desk } from "./desk.js" */

/**
 * The form on loan, for a question that is in no pack.
 * @typedef {object} Loan
 * @property {string} title
 * @property {string} reason What is wrong with the question.
 * @property {string} label That of the button that saves.
 * @property {QuestionDraft} draft
 * @property {(draft: QuestionDraft) => Promise<{ field: DraftField, message: string } | void>} save Resolves with the draft's fault, if any.
 * @property {() => unknown} cancel
 */

const NEW = { title: "¿Descartar esta pregunta?", detail: "Aún no se ha guardado." };
const CHANGED = { title: "¿Descartar los cambios?", detail: "Los cambios no se han guardado." };

/**
 * @param {Desk} desk
 * @param {(place: "same" | "last") => unknown} returnTo Which row the list should take the focus to.
 */
export function setUpEditor(desk, returnTo) {
  const form = findAs(desk.root, ".editor", HTMLFormElement);
  /** The stored question that the form replaces. @type {string | undefined} */
  let editedId;
  /** @type {QuestionDraft} */
  let untouched;
  let hasAdded = false;
  /** New questions on their way to the disk. */
  let sending = 0;
  /** What was being typed when an earlier question came back refused. @type {QuestionDraft[]} */
  let setAside = [];
  /** @type {Loan | undefined} */
  let loan;

  const isTouched = () => JSON.stringify(read(form)) !== JSON.stringify(untouched);
  function markWork() {
    // The lender's own work is unsaved throughout, and it says so.
    if (loan) return;
    markUnsaved(isTouched() || sending + setAside.length > 0 ? (editedId ? CHANGED : NEW) : null);
  }

  /** @type {(start: Partial<QuestionDraft>, typed?: QuestionDraft) => void} */
  function begin(start, typed) {
    write(form, start);
    untouched = read(form);
    if (typed) write(form, typed);
    follow();
    control(form, "text").focus();
  }

  function follow() {
    markWork();
    for (const faulty of form.querySelectorAll("[aria-invalid=true]"))
      showFault(/** @type {HTMLElement} */ (faulty));
    fill(form, { saved: "" });
    drawSample(desk.root, read(form));
  }

  async function suggestCategories() {
    const { categories } = await backend.packSummary(desk.pack.id);
    find(form, "datalist").replaceChildren(...categories.map((name) => new Option(name)));
  }

  async function close() {
    if (loan) {
      if (!isTouched() || (await askToDiscard(CHANGED))) await loan.cancel();
    } else if (await desk.leaveWork()) await returnTo(hasAdded ? "last" : "same");
  }

  /** @param {QuestionDraft} draft */
  function bringBack(draft) {
    if (isTouched()) setAside.unshift(read(form));
    begin({}, draft);
  }

  async function saveAndGoOn() {
    // A second click or key, which finds the next form already open.
    if (sending > 0 && !isTouched()) return;
    const draft = read(form);
    sending++;
    begin(carriedOver(draft), setAside.shift());
    await saveInTurn(async () => {
      try {
        const saving = await backend.saveQuestion(desk.pack.id, draft).catch((error) => {
          bringBack(draft);
          throw error;
        });
        if (saving.outcome === "faulty") {
          bringBack(draft);
          return pointAt(form, saving.field, saving.message);
        }
        hasAdded = true;
        await desk.refresh();
        fill(form, { saved: `Pregunta ${number(desk.pack.questions)} guardada` });
      } finally {
        sending--;
        markWork();
      }
    });
    await suggestCategories();
  }

  const saveAndClose = oneAtATime(async () => {
    const isSaved = await saveInTurn(async () => {
      if (setAside.length > 0) return void saveAndGoOn();
      const draft = read(form);
      const seen = editedId ? untouched : undefined;
      const saving = await backend.saveQuestion(desk.pack.id, { ...draft, id: editedId }, seen);
      if (saving.outcome === "faulty") return pointAt(form, saving.field, saving.message);
      if (saving.note) notify(saving.note, { lasting: true });
      hasAdded ||= !editedId;
      // Whatever was typed meanwhile is a change to the question just stored.
      [editedId, untouched] = [saving.id, draft];
      markWork();
      await desk.refresh();
      return true;
    });
    if (isSaved) await close();
  });

  const saveForLender = oneAtATime(async () => {
    const fault = await loan?.save(read(form));
    if (fault) pointAt(form, fault.field, fault.message);
  });

  /** @type {(title: string, label: string, reason?: string) => void} */
  function entitle(title, label, reason = "") {
    fill(form, { "editor-title": title, "save-label": label, "editor-reason": reason });
    find(form, ".editor-reason").hidden = reason === "";
  }

  setUpFields(
    form,
    afterPicture(() => (loan ? saveForLender() : editedId ? saveAndClose() : saveAndGoOn())),
  );
  setUpPicture(form, desk.signal);
  form.addEventListener("input", follow);
  onActions(form, { "save-and-close": afterPicture(saveAndClose) });

  return {
    close,
    /** @param {ListedQuestion | null} question Null for a new one. */
    open(question) {
      [editedId, hasAdded, setAside, loan] = [question?.id, false, [], undefined];
      const title = question ? `Pregunta ${number(question.number)}` : "Nueva pregunta";
      entitle(`${title} · ${desk.pack.name}`, question ? "Guardar" : "Guardar y seguir");
      button(form, "save-and-close").hidden = question !== null;
      desk.results.markEditor(find(form, ".measured"), question);
      desk.show("editor");
      begin(question ? draftOf(question) : {});
      return suggestCategories();
    },
    /** @param {Loan} terms */
    lend(terms) {
      loan = terms;
      entitle(terms.title, terms.label, terms.reason);
      button(form, "save-and-close").hidden = true;
      desk.show("editor", { hidesShelf: true });
      begin(terms.draft);
    },
  };
}
