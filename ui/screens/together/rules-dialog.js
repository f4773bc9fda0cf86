// The rules of the match. Each change holds at once, and is put into words beside the controls.

import { field, fill, fillList, findAs, onActions, showOnlyAbout, stamp } from "../../app/dom.js";
import { tickOnEnter } from "../../parts/choices.js";
import { editCustomRules } from "../../parts/custom-rules/custom-rules.js";
import { closeDialog, openDialog } from "../../parts/dialogs.js";
import { drawClockList, secondsIn } from "./clock-list.js";

/** @import { MatchChoice, Order } from "rust" */
/** @import { Draft } from "./draft.js" */

const TICKS = /** @type {const} */ ([
  "rebounds",
  "show_of_hands",
  "whole_pack",
  "standings",
  "by_speed",
  "hide_text",
]);
/** The clock that comes with "Puntuar por rapidez", if there was none. */
const SPEED_SECONDS = "20";

/** @type {(holder: HTMLElement, draft: Draft) => void} */
export function drawRules(holder, draft) {
  fillList(field(holder, "sentences"), draft.checked.sentences);
  fill(holder, { "rules-fault": draft.faultAt("rules") });
}

/** @type {(root: HTMLElement, draft: Draft) => Promise<void>} */
export async function editRules(root, draft) {
  const { modes, settings } = draft.lobby;
  const dialog = stamp(root, "match-rules");
  /** @param {string} name */
  const input = (name) => findAs(dialog, `[name=${name}]`, HTMLInputElement);
  /** @param {string} name */
  const list = (name) => findAs(dialog, `[name=${name}]`, HTMLSelectElement);
  const modeOnShow = () => modes.find(({ id }) => id === list("mode").value);

  /** @param {MatchChoice} choice */
  function write(choice) {
    list("mode").append(...modes.map(({ id, title }) => new Option(title, id)));
    list("mode").value = choice.mode ?? "";
    list("rounds").value = String(choice.rounds);
    list("order").value = choice.order;
    drawClockList(list("seconds"), choice.seconds || null);
    input("length").value = choice.length;
    for (const name of TICKS) input(name).checked = choice[name];
  }

  /** @returns {Partial<MatchChoice>} */
  function read() {
    const mode = modeOnShow();
    const needsRules = mode !== undefined && !mode.rules;
    return {
      mode: mode?.id ?? null,
      custom: draft.choice.custom ?? (needsRules ? settings.custom : null),
      rounds: Number(list("rounds").value),
      order: /** @type {Order} */ (list("order").value),
      seconds: secondsIn(list("seconds")),
      length: input("length").value,
      ...Object.fromEntries(TICKS.map((name) => [name, input(name).checked])),
    };
  }

  function draw() {
    const { format, whole_pack } = draft.choice;
    const mode = modeOnShow();
    const play = mode ? (mode.rules ? "mode" : "custom") : "rounds";
    const hasPhones = draft.guests !== null || format === "programa";
    const withPhones = hasPhones ? ["phones", format === "todos" ? "speed" : ""] : [];
    showOnlyAbout(dialog, format, format === "turnos" ? play : format, ...withPhones);
    input("length").disabled = whole_pack;
    input("length").setAttribute("aria-invalid", String(draft.faultAt("rules") !== ""));
    drawRules(dialog, draft);
  }

  async function customise() {
    const { mode, packs, custom } = draft.choice;
    const edited =
      mode &&
      (await editCustomRules({ mode, packs, custom: custom ?? settings.custom }, modes, {
        forSeats: true,
      }));
    if (edited) await draft.change({ custom: edited });
  }

  write(draft.choice);
  draw();
  tickOnEnter(dialog);
  onActions(dialog, { "custom-rules": customise });
  input("by_speed").addEventListener("input", () => {
    if (input("by_speed").checked) list("seconds").value ||= SPEED_SECONDS;
  });
  dialog.addEventListener("input", () => draft.change(read()));
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    await draft.change(read());
    if (!draft.faultAt("rules")) closeDialog(dialog);
    else if (draft.choice.format === "todos") input("length").focus();
    else await customise();
  });
  draft.addEventListener("check", draw);
  await openDialog(dialog);
  draft.removeEventListener("check", draw);
}
