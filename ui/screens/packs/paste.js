// Questions from the clipboard: in a text area, or with Ctrl+V straight on the list.

import * as backend from "../../app/backend.js";
import { find, findAs, onActions, showFault } from "../../app/dom.js";
import { isDialogOpen, isTextField } from "../../app/input.js";
import { markUnsaved } from "./unsaved.js";

/** @import { ImportOrigin } from "rust" */
/** @import { Desk } from "./desk.js" */

const UNSAVED = { title: "¿Descartar este texto?", detail: "Sus preguntas no se han importado." };
const STYLES_KEPT = "Se leerá con su formato (negritas, colores, fórmulas), aunque aquí no se vea.";
const STYLES_LOST =
  "Al cambiar el texto, su formato ya no cuenta. Para recuperarlo, pégalo de nuevo.";

/** Half of a surrogate pair, as a cut-off emoji leaves, would not cross to Rust. @param {string} text */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "");

/** A text area changes line ends, and no spacing changes a style. @param {string} text */
const withoutSpacing = (text) => text.replace(/\s/g, "");

/**
 * @param {Desk} desk
 * @param {(origin: ImportOrigin) => Promise<void>} startImport Rejects if the text cannot be read.
 */
export function setUpPaste(desk, startImport) {
  const form = find(desk.root, ".paste");
  const area = findAs(form, "textarea", HTMLTextAreaElement);
  const markWork = () => markUnsaved(area.value.trim() === "" ? null : UNSAVED);
  const styles = find(form, "[data-field=pasted-styles]");
  /** The latest paste that had styles. Its HTML goes to Rust, and never into this page. */
  let styled = { words: "", html: "" };

  /** The styles hold only while the text is the one that they came with. @param {string} text */
  const htmlOf = (text) =>
    styled.html && withoutSpacing(text) === styled.words ? styled.html : "";

  function showStyles() {
    const isShown = styled.html !== "" && area.value.trim() !== "";
    styles.textContent = isShown ? (htmlOf(area.value) ? STYLES_KEPT : STYLES_LOST) : "";
  }

  /** Shows the text area as it was left. */
  function resume(fault = "") {
    desk.show("paste");
    markWork();
    showStyles();
    showFault(area, fault);
    area.focus();
  }

  /** @param {string} text */
  async function review(text) {
    if (text.trim() === "") return resume("Pega o escribe al menos una pregunta.");
    try {
      const html = wellFormed(htmlOf(text));
      await startImport({ kind: "pasted", text: wellFormed(text), ...(html && { html }) });
    } catch (error) {
      if (!backend.isCommandError(error, "import")) throw error;
      area.value = text;
      resume(error.message.replace(/^El archivo/, "El texto"));
    }
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // In the search field, a single line is something to search for.
    const isSearch = isTextField(event.target) && !/[\t\n]/.test(text.trim());
    const isOnList = desk.view === "questions" && !isDialogOpen() && !isSearch;
    if (isOnList || event.target === area) {
      styled = {
        words: withoutSpacing(text),
        html: event.clipboardData?.getData("text/html") ?? "",
      };
    }
    if (!isOnList) return;
    event.preventDefault();
    area.value = "";
    review(text);
  }

  area.addEventListener("input", () => {
    showFault(area);
    showStyles();
    markWork();
  });
  area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) review(area.value);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    review(area.value);
  });
  document.addEventListener("paste", onPaste, { signal: desk.signal });
  onActions(desk.root, {
    paste: async () => {
      if (desk.view !== "paste") {
        if (!(await desk.leaveWork())) return;
        area.value = "";
        styled = { words: "", html: "" };
      }
      resume();
    },
  });
  return { resume };
}
