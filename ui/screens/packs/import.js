// An import, from reading its source to storing it. import-preview.js draws what was found.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, findAs, showFault } from "../../app/dom.js";
import { counted } from "../../app/format.js";
import { notify } from "../../parts/notices.js";
import { oneAtATime } from "./desk.js";
import { setUpPreview } from "./import-preview.js";
import { Target } from "./import-target.js";
import { hasUnsaved, markUnsaved, mayDiscard } from "./unsaved.js";

/** @import { ImportOptions, ImportOrigin, ImportSummary, Letter, ListedQuestion, Remark } from "rust" */
/** @import { Loan } from "./editor.js" */
/** @import { Desk } from "./desk.js" */

const CHOICES = {
  title: "¿Descartar esta importación?",
  detail: "Se perderá lo que has elegido y corregido en la vista previa.",
  no: "Seguir aquí",
};

/**
 * @param {Desk} desk
 * @param {(loan: Loan) => void} borrowEditor
 */
export function setUpImport(desk, borrowEditor) {
  const { root, signal } = desk;
  const form = find(root, ".import");
  const target = new Target(desk, () => form.hasAttribute("aria-busy") || compare());
  const { name } = target;
  const progress = findAs(form, "progress", HTMLProgressElement);
  const accept = button(form, "accept-import");
  /** @type {ImportOptions} */
  let options = {};
  let hasChoices = false;
  let questions = 0;
  let readings = 0;
  /** Rust can take back only the latest import. */
  let undoLatest = async () => {};
  /** Whether the source is what the text area still holds. */
  let isTyped = false;

  const noveltyOf = (/** @type {number} */ index) => target.novelties[index];
  const preview = setUpPreview(root, noveltyOf, { reread, correct, mend });

  /** @param {ImportOptions} changed */
  async function reread(changed) {
    options = { ...options, ...changed };
    markChoices();
    const summary = await read().catch(showFailure);
    // Whoever is reassigning columns or trying sheets may have more to change, and keeps the focus.
    if (!summary || changed.columns) return;
    if (changed.key) showOutcome(summary);
    else preview.openFirstPane(summary);
  }

  function markChoices() {
    hasChoices = true;
    markUnsaved(CHOICES);
  }

  /** @type {(question: ListedQuestion, answer: Letter) => Promise<void>} */
  async function correct({ number }, answer) {
    await showAmended(await backend.correctImported(number - 1, answer));
  }

  /** Opens in the editor a question that was left out. @type {(index: number, remark: Remark) => Promise<void>} */
  async function mend(index, { place, message }) {
    const draft = await backend.skippedDraft(index);
    markUnsaved(CHOICES);
    borrowEditor({
      title: `Corregir · ${place}`,
      reason: message,
      label: "Añadir a la importación",
      draft,
      async save(mended) {
        const amending = await backend.mendSkipped(index, { ...mended, id: draft.id });
        if (amending.outcome === "faulty") return amending;
        desk.show("import");
        await showAmended(amending.summary);
        if (amending.summary.skipped > 0) await preview.focusSkipped(index);
        else showOutcome(amending.summary);
      },
      cancel() {
        if (!hasChoices && !isTyped) markUnsaved(null);
        desk.show("import");
        return preview.focusSkipped(index);
      },
    });
  }

  /** @param {ImportSummary} summary */
  async function showAmended(summary) {
    markChoices();
    questions = summary.questions;
    await preview.draw(summary, { fromTop: false });
    await compare();
  }

  /** Resolves with nothing if the reading was cancelled or overtaken. */
  async function read() {
    const reading = ++readings;
    const isWanted = () => reading === readings && desk.view === "import";
    accept.disabled = true;
    progress.value = 0;
    form.setAttribute("aria-busy", "true");
    try {
      const summary = await backend.previewImport({ ...options, format: 2 });
      if (!isWanted()) return;
      await preview.draw(summary);
      if (!isWanted()) return;
      questions = summary.questions;
      await compare();
      if (!isWanted()) return;
      find(form, ".import-target").hidden = accept.hidden = false;
      return summary;
    } catch (error) {
      if (isWanted() && !backend.isCommandError(error, "refused")) throw error;
    } finally {
      if (reading === readings) form.removeAttribute("aria-busy");
    }
  }

  /** Tells the preview's questions against the chosen pack, and offers to import what it lacks. @returns {Promise<void>} */
  async function compare() {
    const [reading, pack] = [readings, target.pack.value];
    accept.disabled = true;
    const novelties = await target.compare();
    if (reading !== readings) return;
    if (pack !== target.pack.value) return compare();
    target.show(novelties);
    await preview.redrawQuestions();
    if (reading !== readings) return;
    accept.disabled = taken() === 0;
    accept.textContent = taken() ? `Importar ${counted(taken(), "pregunta")}` : "Importar";
  }

  const taken = () => questions - target.count("known");

  /** @param {string} pack */
  function offerUndo(pack) {
    desk.undoable.withdraw(undoLatest);
    undoLatest = async () => {
      await backend.undoImport(pack);
      notify("Se ha deshecho la importación.");
      if (signal.aborted) return;
      await desk.refresh();
      if (desk.view === "questions") desk.focusPack();
    };
    const message = `${counted(taken(), "pregunta importada", "preguntas importadas")}.`;
    desk.undoable.offer(pack, message, undoLatest);
  }

  /** Opens the part that needs attention first. @param {ImportSummary} summary */
  function showOutcome(summary) {
    preview.openFirstPane(summary);
    (accept.disabled ? field(form, "import-title") : accept).focus();
  }

  /** @param {unknown} error */
  function showFailure(error) {
    if (!backend.isCommandError(error, "import")) throw error;
    preview.openPane("failed");
    fill(form, { failure: error.message });
  }

  /** A file's failure is shown here; that of pasted text is left to whoever holds the text. @param {ImportOrigin} origin */
  async function start(origin) {
    const title = await backend.beginImport(origin);
    if (title === null || signal.aborted) return;
    [options, hasChoices] = [{}, false];
    isTyped = origin.kind === "pasted" && hasUnsaved();
    preview.clear(title);
    target.reset();
    find(form, ".import-target").hidden = accept.hidden = true;
    desk.show("import");
    field(form, "import-title").focus();
    const summary = await (origin.kind === "pasted" ? read() : read().catch(showFailure));
    if (!summary) return;
    name.value = summary.name ?? "Mis preguntas";
    showOutcome(summary);
  }

  /** Gives the import up, unless the user would keep their choices. @param {() => void} resumeTyping */
  async function cancel(resumeTyping) {
    if (hasChoices && !(await mayDiscard())) return;
    await backend.cancelImport();
    await (isTyped ? resumeTyping() : desk.leaveWork());
  }

  const store = oneAtATime(async () => {
    const label = accept.textContent;
    accept.textContent = "Guardando…";
    // Storing is one step, which can no longer be cancelled.
    button(form, "back").disabled = true;
    try {
      const pack = await backend.acceptImport(target.chosen);
      markUnsaved(null);
      await desk.refresh(pack);
      desk.show("questions");
      button(root, "play-pack").focus();
      offerUndo(pack);
    } catch (error) {
      if (!backend.isCommandError(error, "pack")) throw error;
      showFault(name, error.message);
      name.focus();
    } finally {
      accept.textContent = label;
      button(form, "back").disabled = false;
    }
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    store();
  });
  const showProgress = (/** @type {number} */ percent) => {
    progress.value = percent;
  };
  backend.on("import_progress", showProgress, signal);
  signal.addEventListener("abort", backend.cancelImport);
  return { start, cancel };
}
