// Modal dialogs. Each is in the document only while it is open.

import { isCommandError } from "../app/backend.js";
import { fill, find, findAs, onActions, showFault, stamp } from "../app/dom.js";

/**
 * Opens a `<dialog>`, and resolves with its return value once it has closed.
 * @param {HTMLElement} element
 * @param {AbortSignal} [signal] Closes it.
 * @returns {Promise<string>}
 */
export function openDialog(element, signal) {
  const dialog = /** @type {HTMLDialogElement} */ (element);
  const cancel = () => closeDialog(dialog);
  onActions(dialog, { cancel });
  signal?.addEventListener("abort", cancel);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      signal?.removeEventListener("abort", cancel);
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** @type {(dialog: HTMLElement, value?: string) => void} */
export function closeDialog(dialog, value = "") {
  /** @type {HTMLDialogElement} */ (dialog).close(value);
}

/**
 * Asks before something that cannot be undone. The focus starts on "no".
 * @param {{ title: string, detail: string, yes: string, no?: string }} words
 * @param {AbortSignal} [signal]
 */
export async function confirm({ no = "Cancelar", ...words }, signal) {
  const dialog = fill(stamp(document, "confirmation"), { no, ...words });
  onActions(dialog, { confirm: () => closeDialog(dialog, "yes") });
  return (await openDialog(dialog, signal)) === "yes";
}

/**
 * Asks for a name until `save` takes it, showing beside the field why it would not.
 * @param {string} title
 * @param {string} initial
 * @param {(name: string) => Promise<unknown>} save
 * @param {string} [yes]
 */
export async function promptName(title, initial, save, yes = "Guardar") {
  const dialog = fill(stamp(document, "prompt"), { title, yes });
  findAs(dialog, "input", HTMLInputElement).value = initial;
  return prompt(dialog, save);
}

/**
 * The same with any dialog whose form begins with the field. Resolves with whether it was taken.
 * @param {HTMLElement} dialog
 * @param {(typed: string) => Promise<unknown>} save
 */
export async function prompt(dialog, save) {
  const input = findAs(dialog, "input", HTMLInputElement);
  let isSaving = false;
  find(dialog, "form").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    try {
      await save(input.value);
      closeDialog(dialog, "saved");
    } catch (error) {
      if (!isCommandError(error)) throw error;
      showFault(input, error.message);
      input.focus();
      // What cannot be read cannot be corrected, only typed again.
      if (input.type === "password") input.select();
    } finally {
      isSaving = false;
    }
  });
  const closed = openDialog(dialog);
  input.select();
  return (await closed) === "saved";
}
