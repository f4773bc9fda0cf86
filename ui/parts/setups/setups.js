// Named set-ups, for a game or for a match: choosing one, saving the one on screen, and deleting.

import * as backend from "../../app/backend.js";
import { button, fill, find, onActions, setIcon, stamp } from "../../app/dom.js";
import { isolated, isSameName } from "../../app/format.js";
import { unlockFirst } from "../../app/lock.js";
import { fetchTemplate } from "../../app/markup.js";
import { closeDialog, confirm, openDialog, promptName } from "../dialogs.js";
import { announce, notify } from "../notices.js";

/** @import { NamedSetup, SetupChoice } from "rust" */

/** @type {Promise<HTMLTemplateElement> | undefined} */
let markup;

/**
 * @param {SetupChoice} current What is on screen.
 * @returns {Promise<SetupChoice | undefined>} The one chosen, which is of the same kind.
 */
export async function chooseSetup(current) {
  markup ??= fetchTemplate("parts/setups/setups");
  const { content } = await markup;
  const dialog = stamp(content, "setups");
  /** @type {NamedSetup[]} */
  let setups = [];

  /** @param {string} [focused] The name of the one to go to. */
  async function draw(focused = "") {
    setups = await backend.setups(current);
    const rows = setups.map((one) => drawSetup(content, one, dialog, () => remove(one)));
    find(dialog, "ul").replaceChildren(...rows);
    const place = setups.findIndex(({ name }) => isSameName(name, focused.trim()));
    button(rows[Math.max(place, 0)], "use-setup").focus();
  }

  /** @param {NamedSetup} setup */
  async function remove({ name }) {
    const detail = `Se borrará «${isolated(name)}». Sus paquetes y sus resultados se quedan.`;
    if (!(await confirm({ title: "¿Borrar esta partida preparada?", detail, yes: "Borrar" })))
      return;
    await backend.deleteSetup(current.kind, name);
    await draw();
  }

  async function save() {
    let saved = "";
    if (!(await unlockFirst())) return;
    await promptName("¿Con qué nombre la guardas?", "", async (name) => {
      const taken = setups.find((one) => !one.ready && isSameName(one.name, name.trim()));
      if (taken && !(await mayReplace(taken))) return;
      await backend.saveSetup(name, current);
      saved = name;
    });
    if (saved) await draw(saved);
  }

  await draw();
  onActions(dialog, { "save-setup": save });
  const name = await openDialog(dialog);
  const chosen = setups.find((one) => one.name === name);
  if (chosen?.lacks_packs) notify(`Algún paquete de «${isolated(name)}» ya no existe: revísalos.`);
  else if (chosen) announce(`Preparada: ${name}.`);
  return chosen?.setup;
}

/** @param {NamedSetup} taken */
const mayReplace = ({ name, summary }) =>
  confirm({ title: `¿Sustituir «${isolated(name)}»?`, detail: summary, yes: "Sustituir" });

/** @type {(templates: ParentNode, setup: NamedSetup, dialog: HTMLElement, remove: () => unknown) => HTMLElement} */
function drawSetup(templates, { name, summary, ready }, dialog, remove) {
  const row = fill(stamp(templates, "setup"), { "setup-name": name, summary });
  button(row, "use-setup").setAttribute("aria-label", `Usar ${name}`);
  button(row, "delete-setup").setAttribute("aria-label", `Borrar ${name}`);
  if (ready) {
    setIcon(row, "spark");
    button(row, "delete-setup").remove();
  }
  onActions(row, { "use-setup": () => closeDialog(dialog, name), "delete-setup": remove });
  return row;
}
