// A row of buttons, one for each mode.

import { stamp } from "../app/dom.js";

/** @import { Mode, ModeInfo } from "rust" */

/**
 * @param {HTMLElement} row
 * @param {ModeInfo[]} modes
 * @param {(mode: ModeInfo) => unknown} choose
 */
export function drawModeTabs(row, modes, choose) {
  for (const mode of modes) {
    const tab = Object.assign(stamp(document, "mode-tab"), { textContent: mode.title });
    tab.dataset.mode = mode.id;
    tab.addEventListener("click", () => choose(mode));
    row.append(tab);
  }
}

/** @type {(root: ParentNode, chosen: Mode | null) => void} */
export function markMode(root, chosen) {
  for (const choice of root.querySelectorAll("[data-mode]")) {
    choice.setAttribute("aria-pressed", String(choice.getAttribute("data-mode") === chosen));
  }
}
