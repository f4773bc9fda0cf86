// The offer to undo a deletion. Once its notice has gone, Configuración still has it.

import * as backend from "../app/backend.js";
import { announce, notify } from "./notices.js";

/** For the question that is asked before deleting. */
export const CAN_BE_UNDONE = "Hasta que cierres el juego, se recupera en Configuración › Papelera.";

/**
 * @param {import("rust").Deletion["kind"]} kind Of what has just been deleted.
 * @param {string} message
 * @param {(deletion: import("rust").Deletion) => unknown} redraw Called once it is back, if the screen is still on show.
 */
export async function offerUndo(kind, message, redraw) {
  const screen = document.querySelector("main");
  const latest = (await backend.deleted()).find(({ deletion }) => deletion.kind === kind);
  if (!latest) return;
  const accept = async () => {
    await backend.undoDeletion(latest.deletion);
    announce(`Recuperado: ${latest.title}.`);
    if (screen?.isConnected) await redraw(latest.deletion);
  };
  notify(message, { offer: { label: "Deshacer", accept } });
}
