// The Papelera: all that has been deleted in this run, each with its way back.

import * as backend from "../../app/backend.js";
import { button, field, fill, find, onActions, setIcon, stamp } from "../../app/dom.js";
import { openDialog } from "../../parts/dialogs.js";
import { announce } from "../../parts/notices.js";

const KINDS = {
  pack: { what: "Paquete de preguntas", icon: "sheet" },
  games: { what: "Resultados", icon: "trophy" },
};

/** @param {HTMLElement} root */
export async function openBin(root) {
  const dialog = stamp(root, "bin");

  async function draw() {
    const rows = (await backend.deleted()).map(drawDeleted);
    find(dialog, "ul").replaceChildren(...rows);
    field(dialog, "nothing").hidden = rows.length > 0;
    find(dialog, "button").focus();
  }

  /** @param {import("rust").Deleted} deleted */
  function drawDeleted({ deletion, title }) {
    const { what, icon } = KINDS[deletion.kind];
    const row = fill(stamp(root, "deleted"), { title, what });
    setIcon(row, icon);
    button(row, "restore").setAttribute("aria-label", `Recuperar ${title}`);
    onActions(row, {
      restore: async () => {
        await backend.undoDeletion(deletion);
        announce(`Recuperado: ${title}.`);
        await draw();
      },
    });
    return row;
  }

  await draw();
  await openDialog(dialog);
}
