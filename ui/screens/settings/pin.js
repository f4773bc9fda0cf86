// Setting, changing and removing the teacher's PIN.

import * as backend from "../../app/backend.js";
import { button, fill, findAs, onActions, stamp } from "../../app/dom.js";
import { unlockFirst } from "../../app/lock.js";
import { confirm, prompt } from "../../parts/dialogs.js";
import { notify } from "../../parts/notices.js";

/** @type {Record<import("rust").LockState, string>} */
const HINTS = {
  no_pin: "Protege tus respuestas, los informes y los borrados",
  closed: "Bloqueado: se puede jugar, y lo demás pide el PIN",
  open: "Desbloqueado hasta que pulses «Bloquear» o salgas",
};

/** @type {(root: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function followPin(root, signal) {
  /** @param {import("rust").LockState} state */
  function draw(state) {
    fill(root, { "pin-hint": HINTS[state] });
    button(root, "set-pin").textContent = state === "no_pin" ? "Poner un PIN" : "Cambiar";
    button(root, "remove-pin").hidden = state === "no_pin";
  }

  async function choose() {
    if (!(await unlockFirst())) return;
    const dialog = stamp(root, "new-pin");
    const again = findAs(dialog, "#pin-again", HTMLInputElement);
    findAs(dialog, "input", HTMLInputElement).addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      again.select();
    });
    const isSet = await prompt(dialog, async (pin) => {
      if (pin !== again.value) throw { kind: "pin", message: "No coinciden: escríbelo otra vez." };
      await backend.setPin(pin);
    });
    if (isSet) notify("PIN guardado. El juego ya está bloqueado.");
  }

  async function remove() {
    const detail =
      "Cualquiera podrá ver las respuestas de tus paquetes y los informes, y borrarlos.";
    if (!(await unlockFirst())) return;
    if (!(await confirm({ title: "¿Quitar el PIN?", detail, yes: "Quitar" }))) return;
    await backend.setPin(null);
    button(root, "set-pin").focus();
  }

  backend.on("lock", draw, signal);
  onActions(root, { "set-pin": choose, "remove-pin": remove });
  draw(await backend.lockState());
}
