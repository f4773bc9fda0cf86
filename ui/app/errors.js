// What the player is told of an error that nothing else has handled.

import { notify } from "../parts/notices.js";
import * as backend from "./backend.js";

export function reportErrors() {
  window.addEventListener("error", ({ error, message }) => {
    // Sent as an error, but it only says that a new size will be told in the next frame.
    if (!message.startsWith("ResizeObserver loop")) report(error ?? message);
  });
  window.addEventListener("unhandledrejection", (event) => report(event.reason));
}

/** @param {unknown} error */
function report(error) {
  if (backend.isCommandError(error)) {
    // A refusal is a click that came too late or twice; the screen already shows what holds.
    // What the lock stops gets here only once the player has declined to give the PIN.
    if (error.kind !== "refused" && error.kind !== "locked") notify(error.message);
    return;
  }
  backend
    .logPageError(error instanceof Error ? `${error}\n${error.stack}` : String(error))
    .catch(console.error);
  notify("Algo ha fallado en esta pantalla. Si se repite, cierra el juego y vuelve a abrirlo.");
}
