// The header of "Jugar juntos": the group that the match is filed under, and the saved set-ups.

import * as backend from "../../app/backend.js";
import { button, field, fill, onActions } from "../../app/dom.js";
import { promptName } from "../../parts/dialogs.js";
import { tickPacks } from "../../parts/pack-picker.js";
import { chooseSetup } from "../../parts/setups/setups.js";

/** @import { Draft } from "./draft.js" */

/** @type {(root: HTMLElement, draft: Draft) => void} */
export function followSetups(root, draft) {
  async function useSetup() {
    const setup = await chooseSetup({ kind: "match", choice: draft.choice });
    if (setup?.kind !== "match") return;
    const packs = tickPacks(field(root, "packs"), setup.choice.packs);
    await draft.adopt({ ...setup.choice, packs });
    (draft.isShort ? field(root, "name") : button(root, "start")).focus();
  }

  const nameGroup = () =>
    promptName("Grupo o clase, para el informe", draft.choice.group, async (typed) => {
      const group = typed.trim();
      const { faults } = await backend.checkMatch({ ...draft.choice, group });
      const fault = faults.find((one) => one.field === "group");
      if (fault) throw { kind: "name", message: fault.message };
      await draft.change({ group });
    });

  draft.addEventListener("change", () => {
    const { group } = draft.choice;
    fill(root, { group: group || "Grupo" });
    const chip = button(root, "group");
    chip.toggleAttribute("data-named", group !== "");
    chip.title = group ? `Grupo: ${group}` : "Grupo o clase, para el informe";
    chip.setAttribute("aria-label", chip.title);
  });
  onActions(root, { setups: useSetup, group: nameGroup });
}
